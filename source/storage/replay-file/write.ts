import type { History } from '../../modes/history.ts';
import { newHistory } from '../../modes/history.ts';
import type { Match } from '../../modes/modes.ts';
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

/** A replay without its last line. */
export interface ReplayText {
  readonly history: History;
  readonly text: string;
  readonly check: string;
}

export function writeReplayFile(history: History): string {
  return withLastLine(replayTextOf(history));
}

/** A history grows by an action at a time, so the text of an `earlier` part of it is carried on. */
export function replayTextOf(history: History, earlier?: ReplayText): ReplayText {
  const from = earlier && leadsTo(earlier.history, history) ? earlier : startTextOf(history.start);
  let { text, check } = from;
  for (const { action, fingerprint } of history.entries.slice(from.history.entries.length)) {
    const words = writeAction(action) + (fingerprint ? ` gives ${fingerprint}` : '');
    check = checkAfter(check, words);
    text += fingerprint ? `${words} check ${check}\n` : `${words}\n`;
  }
  return { history, text, check };
}

export function withLastLine({ text, check }: ReplayText): string {
  return `${text}finish check ${checkAfter(check, 'finish')}\n`;
}

function startTextOf(start: Match): ReplayText {
  const snapshot = writeBoardFile(start);
  const check = checkOfStart(linesOf(Buffer.from(snapshot)));
  const text = `${SIGNATURE} replay ${REPLAY_VERSION}\n${snapshot}actions check ${check}\n`;
  return { history: newHistory(start), text, check };
}

function leadsTo(earlier: History, { start, entries }: History): boolean {
  return earlier.start === start && earlier.entries.every((entry, at) => entry === entries[at]);
}
