import { type LoadOptions, type Match, matchFrom } from '../../modes/modes.ts';
import { UnplayableError } from '../../modes/setup.ts';
import { SIGNATURE } from './document.ts';
import { BoardFileError, type FileLine, linesOf } from './lines.ts';
import { parseBoardFile } from './parse.ts';

/** Gives a whole, playable match, or throws a `BoardFileError`. */
export function readBoardFile(bytes: Uint8Array, options: LoadOptions): Match {
  const all = linesOf(bytes);
  // An autosave has its replay after its end.
  const replay = all.findIndex(isReplayHeader);
  const fileLines = replay === -1 ? all : all.slice(0, replay);
  if (replay !== -1 && !fileLines.some(({ keyword }) => keyword === 'end')) {
    throw new BoardFileError(`it is a replay. Watch it with "${SIGNATURE} replay FILE".`);
  }
  const { setup, lines } = parseBoardFile(fileLines);
  try {
    return matchFrom(setup, options);
  } catch (error) {
    if (!(error instanceof UnplayableError)) throw error;
    throw new BoardFileError(error.message, lines.get(error.part)?.number);
  }
}

export function isReplayHeader({ words }: FileLine): boolean {
  return words[0] === SIGNATURE && words[1] === 'replay' && /^\d+$/.test(words[2] ?? '');
}
