import { SIDE_LIMITS, type Size } from '../../engine/board.ts';
import type { Cell } from '../../engine/grid.ts';
import { isDate } from '../../modes/puzzle/daily.ts';
import { MAX_TYPED_NUMBER } from './numbers.ts';

/** A fault in a board file. The message continues "FILE, line N: ". */
export class BoardFileError extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** The file may be sound, but a later version of the game wrote it. */
export class NewerFormatError extends BoardFileError {}

/** A line that is neither blank nor a comment, read one word at a time. */
export class FileLine {
  readonly number: number;
  /** The line exactly as it was typed. */
  readonly text: string;
  /** The words in lower case, without punctuation or a comment at the end. */
  readonly words: readonly string[];
  private next = 1;

  constructor(number: number, text: string, words: readonly string[] = wordsOf(text)) {
    this.number = number;
    this.text = text;
    this.words = words;
  }

  get keyword(): string {
    return this.words[0] ?? '';
  }

  get hasMore(): boolean {
    return this.next < this.words.length;
  }

  fail(cause: string): never {
    throw new BoardFileError(cause, this.number);
  }

  word(what: string): string {
    return this.words[this.next++] ?? this.fail(`${what} is missing.`);
  }

  /** Passes over a word if it comes next, and returns whether it did. */
  skip(word: string): boolean {
    const isNext = this.words[this.next] === word;
    if (isNext) this.next += 1;
    return isNext;
  }

  integer(what: string, min = 0, max = MAX_TYPED_NUMBER): number {
    const word = this.word(what);
    const value = /^[+-]?\d+$/.test(word) ? Number(word) : Number.NaN;
    if (value >= min && value <= max) return value;
    return this.fail(`${what} must be a whole number from ${min} to ${max}, not ${quote(word)}.`);
  }

  /** A row and a column, counted from 1. */
  cell({ rows, columns }: Size = { rows: SIDE_LIMITS.max, columns: SIDE_LIMITS.max }): Cell {
    return {
      row: this.integer('the row', 1, rows) - 1,
      column: this.integer('the column', 1, columns) - 1,
    };
  }

  oneOf<T>(what: string, options: readonly T[], wordOf: (option: T) => string = String): T {
    const word = this.word(what);
    const found = options.find((option) => wordOf(option) === word);
    if (found !== undefined) return found;
    const words = `${options.length > 1 ? 'one of ' : ''}${options.map(wordOf).join(' ')}`;
    return this.fail(`${what} must be ${words}, not ${quote(word)}.`);
  }

  date(): string {
    const date = this.word('the date');
    return isDate(date) ? date : this.fail('the date must be written as in 2027-01-31.');
  }

  /** Reads the rest of the line as pairs such as "life 60", in any order. */
  pairs<Name extends string>(
    names: readonly Name[],
    max = MAX_TYPED_NUMBER,
  ): Partial<Record<Name, number>> {
    const values: Partial<Record<Name, number>> = {};
    while (this.hasMore) {
      const name = this.oneOf('the next word', names);
      if (name in values) this.fail(`${name} is given twice.`);
      values[name] = this.integer(name, 0, max);
    }
    return values;
  }

  /** All that follows the keyword, exactly as typed. */
  rest(): string {
    this.next = this.words.length;
    return this.text.replace(/^\p{L}+(?:\s*[:=]+\s|[:=]*)\s*/u, '');
  }
}

function wordsOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .replace(/\s#.*/s, '')
    .toLowerCase()
    .split(/[\s,;:=|"“”]+/)
    .filter(Boolean);
}

export function quote(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 30)}...` : text}"`;
}

/** The lines of a board file that are neither blank nor comments. */
export function linesOf(bytes: Uint8Array): FileLine[] {
  const texts = textLinesOf(bytes);
  if (texts.length > MAX_LINES) throw new BoardFileError(`it has more than ${MAX_LINES} lines.`);
  return texts
    .map((text, index) => new FileLine(index + 1, text))
    .filter(
      ({ text, words }) => (words.length > 0 || text.includes('|')) && !/^(#|```)/.test(text),
    );
}

/** Decodes a file as any editor may have saved it. */
export function textLinesOf(bytes: Uint8Array): string[] {
  return new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .split(/\r*\n|[\r\u0085\u2028\u2029]/)
    .map((text) => text.replaceAll(INVISIBLE, '').trim());
}

export const MAX_LINES = 50_000;

/** Byte-order marks, zero-width spaces, and the Ctrl-Z with which old editors end a file. */
const INVISIBLE = new RegExp(`[\uFEFF\u200B\u2060${String.fromCharCode(0x1a)}]`, 'g');

/** UTF-16 shows by its byte-order mark, or else by the zero byte in an ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
}
