import type { Cell } from '../../engine/grid.ts';

export const MAX_TYPED_NUMBER = 999_999_999;

/** Numbers grow during play, so a save may hold far larger ones than a typed board. */
export const MAX_SAVED_NUMBER = Number.MAX_SAFE_INTEGER;

/** Writes a number that play can raise. It is capped, so that every save can be read back. */
export function writeNumber(value: number): string {
  return String(Math.min(value, MAX_SAVED_NUMBER));
}

export function writeCell({ row, column }: Cell): string {
  return `${row + 1} ${column + 1}`;
}
