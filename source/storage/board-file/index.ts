import { type LoadOptions, type Match, matchFrom } from '../../modes/modes.ts';
import { UnplayableError } from '../../modes/setup.ts';
import { BoardFileError } from './lines.ts';
import { parseBoardFile } from './parse.ts';

/** Gives a whole, playable match, or throws a `BoardFileError`. */
export function readBoardFile(bytes: Uint8Array, options: LoadOptions): Match {
  const { setup, lines } = parseBoardFile(bytes);
  try {
    return matchFrom(setup, options);
  } catch (error) {
    if (!(error instanceof UnplayableError)) throw error;
    throw new BoardFileError(error.message, lines.get(error.part)?.number);
  }
}
