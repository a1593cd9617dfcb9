import { isWholeCode } from '../storage/puzzle-code.ts';

/** These keep the search quick in any text. The longest code wraps to fewer lines than this. */
const MOST = { starts: 8, pieces: 1000 };

/** The prefix and the version, which may be typed as a letter that looks like 1. */
const CODE_START = /^z[\dil]/i;

export interface FoundCode {
  readonly code: string;
  /** The lines that follow the one on which the code ends. */
  readonly after: string;
}

/**
 * Finds a puzzle's code among other words, in lines that are joined by `;`. It may be broken into
 * pieces, and its checksum tells where it ends.
 */
export function findCode(text: string): FoundCode | undefined {
  const lines = text.split(';');
  const words = lines.flatMap((each, line) =>
    wordsOf(each).map((word, place) => ({ word, line, isFirst: place === 0 })),
  );
  for (const start of words.filter(({ word }) => CODE_START.test(word)).slice(-MOST.starts)) {
    const following = words.slice(words.indexOf(start) + 1);
    // A line that is copied from the game's log has some of the sidebar at its end.
    for (const pieces of [following, following.filter(({ isFirst }) => isFirst)]) {
      let code = '';
      for (const { word, line } of [start, ...pieces.slice(0, MOST.pieces)]) {
        code += word;
        if (isWholeCode(code)) return { code, after: lines.slice(line + 1).join(';') };
      }
    }
  }
  return undefined;
}

/** The word that was probably meant for a code, so that a refusal can name it. */
export function likelyCodeIn(text: string): string | undefined {
  return wordsOf(text).find((word) => CODE_START.test(word));
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}
