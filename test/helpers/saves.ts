import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { saveText } from '../../source/storage/saves.ts';

export function saveMatch(name, match) {
  saveText(name, writeBoardFile(match));
}
