// What a screen may ask about a position. None of it touches a secret or changes anything.

import { objectAt } from '../engine/board.ts';
import type { Cell } from '../engine/grid.ts';
import { type Position, zombieAt } from '../engine/position.ts';
import { threatAt } from '../solver/threats.ts';

export { objectAt, sizeOf } from '../engine/board.ts';
export { ARROWS, EMPTY } from '../engine/objects.ts';
export { isAlive, isVacant, zombieAt } from '../engine/position.ts';
export { hasEnergyLimit, switchesLeft } from '../engine/switches.ts';

/** The most damage that the Alien could take by stopping on a cell; 0 where it cannot stop. */
export function shownThreatAt(position: Position, cell: Cell): number {
  const isBlocked = zombieAt(position, cell) || objectAt(position.board, cell)?.isSolid;
  return isBlocked ? 0 : threatAt(position, cell);
}

/** Whether the zombies announce their turns, as in the campaign. */
export function hasIntents({ zombies }: Position): boolean {
  return zombies.some(({ intent }) => intent);
}
