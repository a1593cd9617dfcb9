// What a screen may ask about a position. None of it touches a secret or changes anything.

import { objectAt } from '../engine/board.ts';
import { type Cell, cellKey } from '../engine/grid.ts';
import { type Position, zombieAt } from '../engine/position.ts';
import type { Forecast } from '../solver/forecast.ts';
import { canSurvive, threatAt } from '../solver/threats.ts';

export { objectAt, sizeOf } from '../engine/board.ts';
export { ARROWS, EMPTY } from '../engine/objects.ts';
export { isAlive, isVacant, outcomeOf, zombieAt, zombieWithDigit } from '../engine/position.ts';
export { canSwitch, hasEnergyLimit, switchArrow, switchesLeft } from '../engine/switches.ts';

/** A screen asks about the same cells for every frame. */
const threats = new WeakMap<Position, Map<number, number>>();

/** The most damage that the Alien could take by stopping on a cell; 0 where it cannot stop. */
export function shownThreatAt(position: Position, cell: Cell): number {
  const known = threats.get(position) ?? new Map<number, number>();
  threats.set(position, known);
  const isBlocked = zombieAt(position, cell) || objectAt(position.board, cell)?.isSolid;
  const threat = known.get(cellKey(cell)) ?? (isBlocked ? 0 : threatAt(position, cell));
  known.set(cellKey(cell), threat);
  return threat;
}

/** Whether a move surely loses the game, while some other might not. */
export function isNeedlessDefeat(position: Position, { dies, isComplete }: Forecast): boolean {
  return isComplete && dies === 'surely' && position.rules.zombiesAct && canSurvive(position);
}
