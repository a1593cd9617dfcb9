import { objectAt } from '../source/engine/board.ts';
import { type Direction, sameCell } from '../source/engine/grid.ts';
import type { Position } from '../source/engine/position.ts';
import { switchArrows } from '../source/engine/switches.ts';
import { forecastOf } from '../source/flow/text/forecast.ts';
import type { Plan } from '../source/solver/search.ts';

/** The keys that steer a plan: one for the Alien, one for each arrow up to the last switch, and Enter. */
export function keysFor(
  position: Position,
  { switches, direction }: Plan,
): (Direction | 'enter')[] {
  const planned = switchArrows(position, switches);
  const { arrows } = forecastOf(planned, direction);
  const last = arrows.findLastIndex((arrow) => switches.some(({ cell }) => sameCell(cell, arrow)));
  return [
    direction,
    ...arrows.slice(0, last + 1).map((cell) => objectAt(planned.board, cell)?.points as Direction),
    'enter',
  ];
}
