// What a screen may ask about a position. None of it touches a secret or changes anything.
import { itemAt } from '../engine/board.ts';
import type { Cell } from '../engine/grid.ts';
import { type Position, zombieAt } from '../engine/position.ts';
import { dangerAt } from '../solver/danger.ts';

export { itemAt, sizeOf } from '../engine/board.ts';
export { ARROWS, EMPTY } from '../engine/items.ts';
export { isAlive, isVacant, zombieAt } from '../engine/position.ts';
export { isRationed, switchesLeft } from '../engine/switches.ts';

/** The most damage that the Alien could take by stopping on a cell; 0 where it cannot stop. */
export function threatAt(position: Position, cell: Cell): number {
  const isBlocked = zombieAt(position, cell) || itemAt(position.board, cell)?.isSolid;
  return isBlocked ? 0 : dangerAt(position, cell);
}

/** Whether no zombie ever attacks, as in a puzzle. */
export function isPeaceful({ zombies }: Position): boolean {
  return zombies.every(({ attack }) => attack === 0);
}

/** Whether the zombies announce their turns, as in the campaign. */
export function hasIntents({ zombies }: Position): boolean {
  return zombies.some(({ intent }) => intent);
}
