import type { History } from '../../modes/history.ts';
import { checksumOf } from '../bits.ts';
import { SIGNATURE } from '../board-file/document.ts';
import { type FileLine, linesOf } from '../board-file/lines.ts';
import { writeBoardFile } from '../board-file/write.ts';
import { writeAction } from './actions.ts';

export const REPLAY_VERSION = 1;

/** Each check is of all the words up to it, so a reader can tell in which turn a file was changed. */
export function checkAfter(check: string, words: string): string {
  return checksumOf(`${check} ${words}`, 4);
}

export function checkOfStart(lines: readonly FileLine[]): string {
  return lines.reduce((check, { words }) => checkAfter(check, words.join(' ')), '');
}

export function writeReplayFile({ start, entries }: History): string {
  const snapshot = writeBoardFile(start);
  let check = checkOfStart(linesOf(Buffer.from(snapshot)));
  const lines = [`${SIGNATURE} replay ${REPLAY_VERSION}`, `${snapshot}actions check ${check}`];
  for (const { action, fingerprint } of entries) {
    const words = writeAction(action) + (fingerprint ? ` gives ${fingerprint}` : '');
    check = checkAfter(check, words);
    lines.push(fingerprint ? `${words} check ${check}` : words);
  }
  return `${lines.join('\n')}\nfinish check ${checkAfter(check, 'finish')}\n`;
}
