import { DIRECTIONS, type Direction } from '../engine/grid.ts';
import { ARROWS } from '../engine/objects.ts';
import { listWithOr, quoted, suggestion } from './text/phrases.ts';

/** An answer was refused. The message names the cause and what is allowed. */
export class InputError extends Error {}

export function refuse(message: string): never {
  throw new InputError(message);
}

/** Letter case, extra spaces and full-width characters do not matter. */
export function normalize(answer: string): string {
  return answer.normalize('NFKC').trim().toLowerCase().replaceAll(/\s+/g, ' ');
}

/** The first word of an answer, and what follows it. */
export function splitWord(answer: string): [word: string, rest: string] {
  const [, word = answer, rest = ''] = /^([^\s,]+)[\s,]*(.*)$/s.exec(answer) ?? [];
  return [word, rest];
}

export function toInteger(answer: string): number {
  const word = normalize(answer);
  return /^[+-]?\d+$/.test(word) ? Number(word) : Number.NaN;
}

export function parseNumber(answer: string, what: string, min: number, max: number): number {
  const value = toInteger(answer);
  if (value >= min && value <= max) return value;
  return refuse(
    `${quoted(answer)} will not do: ${what} must be a whole number from ${min} to ${max}.`,
  );
}

export function parseWord<Word extends string>(
  answer: string,
  what: string,
  words: readonly Word[],
): Word {
  const word = words.find((known) => known === normalize(answer));
  return (
    word ??
    refuse(
      `${quoted(answer)} will not do: ${what} must be ${listWithOr(words)}.${suggestion(answer, words)}`,
    )
  );
}

export function parseDirection(answer: string): Direction {
  const word = normalize(answer);
  const short = DIRECTIONS.find(
    (direction) => word === direction[0] || word === ARROWS[direction].glyph,
  );
  return short ?? parseWord(answer, 'the direction', DIRECTIONS);
}

export function toYesOrNo(answer: string): boolean | undefined {
  const word = normalize(answer);
  if (word === 'y' || word === 'yes') return true;
  return word === 'n' || word === 'no' ? false : undefined;
}

export function parseYesOrNo(answer: string): boolean {
  return (
    toYesOrNo(answer) ??
    refuse(answer ? `${quoted(answer)} will not do: answer y or n.` : 'Please answer y or n.')
  );
}
