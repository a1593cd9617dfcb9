import type { Position } from '../../engine/position.ts';
import { DRAFT_LIMITS, isValidSide, movesOf, sizeOf } from '../../flow/queries.ts';

export const LIFE_STEP = 10;

/** A number of the draft, with the commands that step it down and up, where it can go. */
interface Setting {
  readonly name: string;
  readonly value: number;
  readonly less: string | undefined;
  readonly more: string | undefined;
}

export function settingsOf(
  position: Position,
): Record<'rows' | 'columns' | 'life' | 'moves', Setting> {
  const { rows, columns } = sizeOf(position.board);
  const { life, cell } = position.alien;
  const isSide = (side: number): boolean => isValidSide(side) && side <= DRAFT_LIMITS.side;
  return {
    rows: setting('Rows', rows, 2, (to) => isSide(to) && `size ${to} ${columns}`),
    columns: setting('Columns', columns, 2, (to) => isSide(to) && `size ${rows} ${to}`),
    life: setting(
      'Your life',
      life,
      LIFE_STEP,
      (to) => to > 0 && to <= DRAFT_LIMITS.life && `life ${cell.row + 1} ${cell.column + 1} ${to}`,
    ),
    moves: setting('Moves', movesOf(position), 1, (to) => (to === 1 || to === 2) && `moves ${to}`),
  };
}

function setting(
  name: string,
  value: number,
  step: number,
  commandFor: (value: number) => string | false,
): Setting {
  return {
    name,
    value,
    less: commandFor(value - step) || undefined,
    more: commandFor(value + step) || undefined,
  };
}
