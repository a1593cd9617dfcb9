import { createRequire } from 'node:module';
import { isReplayHeader } from '../board-file/index.ts';
import { BoardFileError, FileLine, NewerFormatError } from '../board-file/lines.ts';
import { readRecording } from './read.ts';
import type { Recording } from './recording.ts';
import { replayLinesOf } from './words.ts';
import { REPLAY_HEADER, REPLAY_VERSION } from './write.ts';

export class NoReplayError extends BoardFileError {}

/** Reads a replay of any format. Throws a `BoardFileError`. */
export function readReplayFile(bytes: Uint8Array): Recording {
  const lines = replayLinesOf(inTodaysFormat(bytes));
  return readRecording(findHeader(lines), lines);
}

/** Converts a replay of format 1, and leaves others as they are. Throws a `BoardFileError`. */
export function inTodaysFormat(bytes: Uint8Array): Uint8Array {
  const header = findHeader(replayLinesOf(bytes));
  header.skip('replay');
  const version = header.integer('the format version', 1);
  if (version > REPLAY_VERSION)
    throw new NewerFormatError(
      `it has format version ${version}, and this game reads up to ${REPLAY_VERSION}. Update the game.`,
      header.number,
    );
  return version === 1 ? Buffer.from(migrateFormat1(bytes)) : bytes;
}

/** Reads up to the header. What stands above it is a title, or an autosave's own board. */
function findHeader(lines: Iterator<FileLine>): FileLine {
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const header = new FileLine(next.value.number, next.value.text);
    if (isReplayHeader(header)) return header;
  }
  throw new NoReplayError(`it is not a replay. The first line must be "${REPLAY_HEADER}".`);
}

/** Format 1 holds only actions, so converting it needs the rules that it was played under. */
function migrateFormat1(bytes: Uint8Array): string {
  const frozen: {
    migrate(bytes: Uint8Array): string | { message: string; line?: number };
  } = createRequire(import.meta.url)('./format-1.cjs');
  const migrated = frozen.migrate(bytes);
  if (typeof migrated === 'string') return migrated;
  throw new BoardFileError(migrated.message, migrated.line);
}
