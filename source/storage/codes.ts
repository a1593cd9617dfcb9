// A code is one word that a player shares: a letter for its kind, the version, a body, and a checksum.

import { checksumOf, strayLetterIn, withUsualLetters } from './bits.ts';

/** The message is the cause alone, in lower case. */
export class CodeError extends Error {}

export interface CodeKind {
  /** Also the subcommand that opens such a code. */
  readonly name: string;
  readonly prefix: string;
  /** Set if every code of the kind has this many characters. */
  readonly length?: number;
}

export const PUZZLE_CODE: CodeKind = { name: 'puzzle', prefix: 'z' };
/** With the command before it, this is as long as a window of 80 columns can show on one line. */
export const CHALLENGE_CODE = { name: 'challenge', prefix: 'x', length: 52 } satisfies CodeKind;
export const CODE_KINDS: readonly CodeKind[] = [PUZZLE_CODE, CHALLENGE_CODE];

const VERSION = '1';
export const CHECKSUM_LENGTH = 6;
/** Even the code of a 99x99 board is shorter than this. */
const MAX_CODE_LENGTH = 30_000;

/** Whether a word ends in the checksum of the rest of it. */
export function isWholeCode(word: string): boolean {
  if (word.length > MAX_CODE_LENGTH) return false;
  const code = withUsualLetters(word);
  const text = code.slice(0, -CHECKSUM_LENGTH);
  return code === text + checksumOf(text, CHECKSUM_LENGTH);
}

/** Makes a code of a body, by adding the prefix, the version and the checksum. */
export function sealed({ prefix }: CodeKind, body: string): string {
  const text = prefix + VERSION + body;
  return text + checksumOf(text, CHECKSUM_LENGTH);
}

/** What `sealed` was given. Throws a `CodeError`. */
export function bodyOf(kind: CodeKind, typed: string): string {
  if (typed.length > MAX_CODE_LENGTH) badCode('it is far too long.');
  const code = withUsualLetters(typed);
  const stray = strayLetterIn(code);
  if (stray) badCode(`no code has "${stray}" in it.`);
  if (!code.startsWith(kind.prefix)) badCode(whyNotOfKind(kind, code));
  if (!isWholeCode(code)) badCode(whyNotWhole(kind, code));
  const start = kind.prefix + VERSION;
  if (!code.startsWith(start)) badCode('a newer version of the game made it. Update the game.');
  return code.slice(start.length, -CHECKSUM_LENGTH);
}

function whyNotOfKind({ prefix }: CodeKind, code: string): string {
  const other = CODE_KINDS.find((kind) => code.startsWith(kind.prefix));
  return other && isWholeCode(code)
    ? `it is a ${other.name}'s code. Open it with "alien-vs-zombie ${other.name} CODE".`
    : `every code starts with "${prefix}", so its start may be cut off.`;
}

function whyNotWhole({ length }: CodeKind, code: string): string {
  if (length === undefined) return 'it is cut short or mistyped.';
  if (code.length === length) return 'it is mistyped.';
  return code.length < length
    ? `it is cut short, with only ${code.length} of its ${length} characters.`
    : `it is too long, with ${code.length} characters where a code has ${length}.`;
}

export function badCode(cause: string): never {
  throw new CodeError(cause);
}
