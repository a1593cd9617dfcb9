import { isValidSide, SIDE_LIMITS, type Size } from '../../engine/board.ts';
import { MAX_ZOMBIES } from '../../engine/position.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface ClassicSettings extends Size {
  readonly zombies: number;
  readonly difficulty: Difficulty;
}

export const DEFAULT_SETTINGS: ClassicSettings = {
  rows: 5,
  columns: 9,
  zombies: 2,
  difficulty: 'normal',
};

export const SIDES: readonly number[] = Array.from(
  { length: SIDE_LIMITS.max + 1 },
  (_, side) => side,
).filter(isValidSide);

export function maxZombies({ rows, columns }: Size): number {
  return Math.min(MAX_ZOMBIES, Math.floor((rows * columns) / 2));
}
