import { type LoadOptions, type Match, matchFrom } from '../../modes/modes.ts';
import { UnplayableError } from '../../modes/setup.ts';
import { SIGNATURE } from './document.ts';
import { BoardFileError, type FileLine, linesOf } from './lines.ts';
import { parseBoardFile } from './parse.ts';

/** Gives a whole, playable match, or throws a `BoardFileError`. */
export function readBoardFile(bytes: Uint8Array, options: LoadOptions): Match {
  const { snapshot, replay } = splitAtReplay(linesOf(bytes));
  if (replay.length > 0 && !snapshot.some(({ keyword }) => keyword === 'end')) {
    throw new BoardFileError(`it is a replay. Watch it with "${SIGNATURE} replay FILE".`);
  }
  return readBoardLines(snapshot, options);
}

/** An autosave has its replay after its end. */
export function splitAtReplay(
  lines: readonly FileLine[],
): Record<'snapshot' | 'replay', readonly FileLine[]> {
  const header = lines.findIndex(
    ({ words }) => words[0] === SIGNATURE && words[1] === 'replay' && /^\d+$/.test(words[2] ?? ''),
  );
  const at = header === -1 ? lines.length : header;
  return { snapshot: lines.slice(0, at), replay: lines.slice(at) };
}

export function readBoardLines(fileLines: readonly FileLine[], options: LoadOptions): Match {
  const { setup, lines } = parseBoardFile(fileLines);
  try {
    return matchFrom(setup, options);
  } catch (error) {
    if (!(error instanceof UnplayableError)) throw error;
    throw new BoardFileError(error.message, lines.get(error.part)?.number);
  }
}
