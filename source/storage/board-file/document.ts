import { BoardFileError, type FileLine, NewerFormatError, quote } from './lines.ts';
import { MAX_SAVED_NUMBER, MAX_TYPED_NUMBER } from './numbers.ts';

export const SIGNATURE = 'alien-vs-zombie';
export const FORMAT_VERSION = 3;

/** A board file split into its parts, before any of them is given a meaning. */
export class BoardDocument {
  readonly boardLine: FileLine;
  readonly rows: readonly FileLine[];
  /** False for a board that a person has typed. */
  readonly isSave: boolean;
  /** The largest life, turn or energy that it may hold. */
  readonly maxNumber: number;
  /** The lines between the header and the board. */
  readonly facts: readonly FileLine[];
  private readonly asked = new Set<string>();

  constructor(lines: readonly FileLine[]) {
    const start = findHeader(lines);
    const board = lines.findIndex((line, index) => index > start && line.keyword === 'board');
    const end = lines.findIndex((line, index) => index > start && line.keyword === 'end');
    const last = lines.at(-1) as FileLine;
    const endLine =
      lines[end] ?? last.fail('the file stops before its "end" line. It may have been cut short.');
    lines[end + 1]?.fail('nothing may follow the "end" line.');
    this.boardLine = lines[board] ?? endLine.fail('there is no "board" line before "end".');
    this.facts = lines.slice(start + 1, board).filter(({ keyword }) => keyword);
    this.rows = lines.slice(board + 1, end);
    // Every save has these lines, and few typed boards do.
    this.isSave = this.facts.some(({ keyword }) => keyword === 'start-life');
    this.maxNumber = this.isSave ? MAX_SAVED_NUMBER : MAX_TYPED_NUMBER;
    for (const line of [this.boardLine, endLine]) refuseMore(line);
  }

  all(keyword: string): FileLine[] {
    this.asked.add(keyword);
    return this.facts.filter((line) => line.keyword === keyword);
  }

  one(keyword: string): FileLine | undefined {
    const [first, second] = this.all(keyword);
    second?.fail(`"${keyword}" was already given on line ${first?.number}.`);
    return first;
  }

  required(keyword: string, example: string): FileLine {
    return (
      this.one(keyword) ??
      this.boardLine.fail(`a line such as "${example}" must come before the board.`)
    );
  }

  /** Refuses any line that was not read, so that a typo is reported and not ignored. */
  finish(): void {
    for (const line of this.facts) {
      if (!this.asked.has(line.keyword)) {
        line.fail(
          `${quote(line.keyword)} is not a keyword here. Use: ${[...this.asked].sort().join(', ')}.`,
        );
      }
      refuseMore(line);
    }
  }
}

function refuseMore(line: FileLine): void {
  if (line.hasMore) line.fail(`${quote(line.word('a word'))} is one word too many.`);
}

/** Whatever stands above the header is taken for a title. */
function findHeader(lines: readonly FileLine[]): number {
  const index = lines.findIndex(
    ({ keyword, words }) => keyword === SIGNATURE && /^\d+$/.test(words[1] ?? ''),
  );
  const header = lines[index];
  if (!header) {
    const cause =
      lines.length === 0 ? 'it is empty' : 'it is not a board file, or it was cut short';
    throw new BoardFileError(`${cause}. The first line must be "${SIGNATURE} ${FORMAT_VERSION}".`);
  }
  const version = header.integer('the format version', 1);
  if (version > FORMAT_VERSION) {
    const cause = `it has format version ${version}, and this game reads up to ${FORMAT_VERSION}. Update the game.`;
    throw new NewerFormatError(cause, header.number);
  }
  refuseMore(header);
  return index;
}
