import { isValidSide, SIDE, type Size } from '../../engine/board.ts';
import { MOST_ZOMBIES } from '../../engine/position.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Settings extends Size {
  readonly zombies: number;
  readonly difficulty: Difficulty;
}

export const DEFAULT_SETTINGS: Settings = { rows: 5, columns: 9, zombies: 2, difficulty: 'normal' };

export const SIDES: readonly number[] = Array.from(
  { length: SIDE.most + 1 },
  (_, side) => side,
).filter(isValidSide);

export function mostZombies({ rows, columns }: Size): number {
  return Math.min(MOST_ZOMBIES, Math.floor((rows * columns) / 2));
}
