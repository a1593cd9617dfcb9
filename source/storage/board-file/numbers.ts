import type { Cell } from '../../engine/grid.ts';

export const MAX_TYPED_NUMBER = 999_999_999;

/** Play carries numbers upwards, so a save has room far above what can be typed. */
export const MAX_SAVED_NUMBER = Number.MAX_SAFE_INTEGER;

/** For any number that play can raise. It stops at the limit, so that every save can be read. */
export function writeNumber(value: number): string {
  return String(Math.min(value, MAX_SAVED_NUMBER));
}

export function writeCell({ row, column }: Cell): string {
  return `${row + 1} ${column + 1}`;
}
