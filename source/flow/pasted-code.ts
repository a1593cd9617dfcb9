import { CODE_KINDS, CodeError, type CodeKind, isWholeCode } from '../storage/codes.ts';
import { refuse, toInteger } from './answers.ts';
import type { Dialogue } from './dialogue.ts';
import { quoted } from './text/phrases.ts';

/** These keep the search quick in any text. The longest code wraps to fewer lines than this. */
const MOST = { starts: 8, pieces: 1000 };

/** This much of the refused answers is kept. It is more than the longest code. */
const MAX_REFUSED_LENGTH = 40_000;

/** The prefix and the version, which may be typed as a letter that looks like 1. */
const CODE_START = new RegExp(`^[${CODE_KINDS.map(({ prefix }) => prefix).join('')}][\\dil]`, 'i');

interface FoundCode {
  readonly code: string;
  /** The lines that follow the one on which the code ends. */
  readonly after: string;
}

/** Reads the code in a text, or refuses it with the cause. `read` throws a `CodeError`. */
export function openCode<T>(text: string, kind: CodeKind, read: (code: string) => T): T {
  const code = findCode(text)?.code ?? likelyCodeIn(text, kind) ?? text;
  try {
    return read(code);
  } catch (error) {
    if (!(error instanceof CodeError)) throw error;
    return refuse(`${quoted(code)} will not do as a ${kind.name} code: ${error.message}`);
  }
}

/**
 * For a question that takes a word: gives the code in whatever was pasted with that word. Failing
 * that, it gives what was probably meant for a code, or else the answer itself.
 */
export function codeGatherer(dialogue: Dialogue, kind: CodeKind): (answer: string) => string {
  // In plain mode each line of a paste is an answer, so one may finish the code of those before.
  let refused = '';
  return (answer) => {
    if (findCode(answer)) return answer;
    const isNumber = !Number.isNaN(toInteger(answer));
    const typed = isNumber ? answer : `${answer} ${dialogue.restOfLine}`;
    const found = findCode(`${refused};${typed}`);
    refused = found ? '' : `${refused};${typed}`.slice(-MAX_REFUSED_LENGTH);
    // A fence of backticks may close the paste, and is no command.
    if (found && !isNumber) dialogue.queue(found.after.replaceAll('`', ''));
    return found?.code ?? likelyCodeIn(typed, kind) ?? answer;
  };
}

/**
 * Finds a code of any kind among other words, in lines that are joined by `;`. It may be broken into
 * pieces, and its checksum tells where it ends.
 */
function findCode(text: string): FoundCode | undefined {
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

/** What was probably meant for a code, so that a refusal can name it and its fault. */
function likelyCodeIn(text: string, { prefix, length = 0 }: CodeKind): string | undefined {
  const words = wordsOf(text);
  const starts = words.filter((word) => CODE_START.test(word));
  const start = starts.find((word) => word.toLowerCase().startsWith(prefix)) ?? starts[0];
  if (start === undefined) return undefined;
  // Pieces that add up to just the right length are one code with a wrong letter.
  let joined = '';
  for (const word of words.slice(words.indexOf(start))) if (joined.length < length) joined += word;
  return joined.length === length && length > 0 ? joined : start;
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}
