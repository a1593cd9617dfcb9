import { newClassic } from '../../source/modes/classic/classic.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';

/** A 99x99 board with nine zombies, on which nobody falls for as long as anyone cares to play. */
export function endlessBoard(): string {
  const match = newClassic({ rows: 99, columns: 99, zombies: 9, difficulty: 'normal' }, 'bench');
  return writeBoardFile(match).replaceAll(
    /^(alien life|zombie \d life|start-life \w+) \d+/gm,
    '$1 9000000',
  );
}
