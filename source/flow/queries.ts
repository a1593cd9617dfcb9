// What a screen may ask about a position. None of it touches a secret or changes anything.

import { objectAt } from '../engine/board.ts';
import type { Cell } from '../engine/grid.ts';
import { type Position, zombieAt } from '../engine/position.ts';
import type { Forecast } from '../solver/forecast.ts';
import { threatMap } from '../solver/threat-map.ts';
import { canSurvive } from '../solver/threats.ts';
import { weaklyMemoized } from './memoized.ts';

export { isValidSide, objectAt, sizeOf } from '../engine/board.ts';
export { ARROWS, EMPTY } from '../engine/objects.ts';
export { isAlive, isVacant, outcomeOf, zombieAt, zombieWithDigit } from '../engine/position.ts';
export { canSwitch, hasEnergyLimit, switchArrow, switchesLeft } from '../engine/switches.ts';
export { DRAFT_LIMITS } from '../modes/draft/draft.ts';
export { turnedPiece } from '../modes/puzzle/edits.ts';
export { movesOf } from '../modes/puzzle/rules.ts';

/**
 * The most damage that the Alien could take by stopping on each cell, or 0 where it cannot stop. It
 * is cached because a screen asks about the same cells in every frame.
 */
export const shownThreatsIn = weaklyMemoized((position: Position) => {
  const threatOn = threatMap(position);
  const known: number[][] = position.board.map(() => []);
  return (cell: Cell): number => {
    const row = known[cell.row] ?? [];
    const threat =
      row[cell.column] ??
      (zombieAt(position, cell) || objectAt(position.board, cell)?.isSolid ? 0 : threatOn(cell));
    row[cell.column] = threat;
    return threat;
  };
});

export function shownThreatAt(position: Position, cell: Cell): number {
  return shownThreatsIn(position)(cell);
}

/** Whether a move surely loses the game, while some other might not. */
export function isNeedlessDefeat(position: Position, { dies, isComplete }: Forecast): boolean {
  return isComplete && dies === 'surely' && position.rules.zombiesAct && canSurvive(position);
}
