// A replay's lines are made of words, as a board file's are, and of texts in quotes.

import { checksumOf } from '../bits.ts';
import { FileLine, textLinesOf } from '../board-file/lines.ts';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|#.*|[^\s]+/gs;

/** Yields the lines with content one at a time, because a long replay has very many. */
export function* replayLinesOf(bytes: Uint8Array): Generator<FileLine> {
  for (const [index, text] of textLinesOf(bytes).entries()) {
    const words = (text.match(TOKEN) ?? [])
      .filter((token) => !token.startsWith('#') && !token.startsWith('```'))
      .map((token) => (token.startsWith('"') ? token : token.toLowerCase()));
    if (words.length > 0) yield new FileLine(index + 1, text, words);
  }
}

/** Quotes a text, and escapes any character that an editor or a terminal might act on. */
export function quoteText(text: string): string {
  const escaped = text
    .replace(/["\\]/g, '\\$&')
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
  return `"${escaped}"`;
}

export function unquoteText(word: string): string | undefined {
  return /^"(.*)"$/s
    .exec(word)?.[1]
    ?.replace(/\\(?:u\{((?:10|[0-9a-f])?[0-9a-f]{1,4})\}|(.))/gs, (_, number, mark) =>
      number ? String.fromCodePoint(Number.parseInt(number, 16)) : mark,
    );
}

/** Each check covers the one before it, so a reader can tell in which turn a file was changed. */
export function checkAfter(check: string, lines: readonly string[]): string {
  return checksumOf([check, ...lines].join('\n'), 4);
}
