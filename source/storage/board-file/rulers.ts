// Finds digits around a board that could be row or column numbers. `drawing.ts` decides if they are.

import { SIDE_LIMITS } from '../../engine/board.ts';

/** The number that a ruler gives to each row from the top, or to each column from the left. */
export type Ruler = readonly number[];

export const BAR = /[|│┃║]/;
const SEPARATORS = /[\s,;:"“”+|\-\u2500-\u257f]+/;

/** The digits of a line that holds nothing else but separators. */
export function digitsOf(text: string): string | undefined {
  const digits = text.split(SEPARATORS).join('');
  return /^\d+$/.test(digits) ? digits : undefined;
}

/** Column numbers on one line, or on two with the tens above or below the units. */
export function columnRulerOf(texts: readonly string[]): Ruler | undefined {
  const lines = texts.map(digitsOf);
  if (lines.includes(undefined)) return undefined;
  const written = lines.join('\n');
  const fitting: Ruler[] = [];
  for (let length = SIDE_LIMITS.min; length <= Math.min(SIDE_LIMITS.max, written.length); length++)
    fitting.push(...rulersOf(length).filter((ruler) => spellingsOf(ruler).includes(written)));
  // 10987654321 may be 10 to 1, or the last digits of 11 to 1. A board's side is always odd.
  return fitting.find(({ length }) => length % 2 === 1) ?? fitting[0];
}

/** Row numbers at one end of every row, with what is left of the rows without them. */
export function rowRulerOf(
  texts: readonly string[],
  side: 'left' | 'right',
): { ruler: Ruler; rest: string[] } | undefined {
  if (texts.length < 2) return undefined;
  for (const ruler of rulersOf(texts.length)) {
    for (const labels of [ruler, unitsOf(ruler)]) {
      const patternAt = (row: number): RegExp =>
        side === 'left'
          ? new RegExp(`^${BAR.source}?\\s*0?${labels[row]}[.:)]?`)
          : new RegExp(`0?${labels[row]}\\s*${BAR.source}?$`);
      if (texts.every((text, row) => patternAt(row).test(text)))
        return { ruler, rest: texts.map((text, row) => text.replace(patternAt(row), '')) };
    }
  }
  return undefined;
}

/** Every way to number a side: from 1 or from 0, forwards or backwards. */
function rulersOf(length: number): Ruler[] {
  return [1, 0].flatMap((start) => {
    const ruler = Array.from({ length }, (_, index) => start + index);
    return [ruler, ruler.toReversed()];
  });
}

function unitsOf(ruler: Ruler): number[] {
  return ruler.map((number) => number % 10);
}

/** The digits of each way to write a ruler. */
function spellingsOf(ruler: Ruler): string[] {
  const units = unitsOf(ruler).join('');
  const tens = ruler.map((number) => Math.floor(number / 10)).join('');
  const padded = ruler.map((number) => String(number).padStart(2, '0')).join('');
  const stacked = [tens, tens.replaceAll('0', '')].flatMap((line) => [
    `${line}\n${units}`,
    `${units}\n${line}`,
  ]);
  return [ruler.join(''), padded, units, ...stacked];
}
