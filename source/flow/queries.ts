// What a screen may ask about a position. None of it touches a secret or changes anything.

import { findCells, objectAt } from '../engine/board.ts';
import { type Cell, sameCell } from '../engine/grid.ts';
import { type Position, type Zombie, zombieAt } from '../engine/position.ts';
import { afterCast, allowsAim } from '../engine/power.ts';
import type { Forecast } from '../solver/forecast.ts';
import { threatMap } from '../solver/threat-map.ts';
import { canSurvive, threatAt } from '../solver/threats.ts';
import { memoized, weaklyMemoized } from './memoized.ts';

export { isValidSide, objectAt, sizeOf } from '../engine/board.ts';
export { ARROWS, EMPTY } from '../engine/objects.ts';
export { isAlive, isVacant, outcomeOf, zombieAt, zombieWithDigit } from '../engine/position.ts';
export { isPowerLatest, isPowerReady, withAim } from '../engine/power.ts';
export { canSwitch, hasEnergyLimit, switchArrow, switchesLeft } from '../engine/switches.ts';
export { DRAFT_LIMITS } from '../modes/draft/draft.ts';
export { turnedPiece } from '../modes/puzzle/edits.ts';
export { movesOf } from '../modes/puzzle/rules.ts';

/** The position as the Alien will find it when it sets off, which is after an armed power is cast. */
export const atDeparture = weaklyMemoized(afterCast);

/** Whether the power could be aimed at a cell, in some direction if it takes one. */
export function isPowerTarget(position: Position, cell: Cell): boolean {
  const direction = position.rules.power?.takesDirection ? 'up' : undefined;
  return allowsAim(position, { cell, direction });
}

export function powerTargets(position: Position): Cell[] {
  return findCells(position.board).filter((cell) => isPowerTarget(position, cell));
}

/** Whether the armed power lays an arrow on a cell. Pointing that arrow only aims the power anew. */
export function isLaidArrow(position: Position, cell: Cell): boolean {
  const { armed, board } = position;
  if (!armed || !sameCell(armed.cell, cell) || objectAt(board, cell)?.points) return false;
  return objectAt(atDeparture(position).board, cell)?.points !== undefined;
}

const knownThreats = weaklyMemoized((position: Position) =>
  memoized((digit: number | undefined) => {
    const threatOn = digit ? (cell: Cell) => threatAt(position, cell, digit) : threatMap(position);
    const known: number[][] = position.board.map(() => []);
    return (cell: Cell): number => {
      const row = known[cell.row] ?? [];
      const threat =
        row[cell.column] ??
        (zombieAt(position, cell) || objectAt(position.board, cell)?.isSolid ? 0 : threatOn(cell));
      row[cell.column] = threat;
      return threat;
    };
  }),
);

/**
 * The most damage that the Alien could take by stopping on a cell, from all or from one zombie. It
 * is 0 where the Alien cannot stop. It is cached because every frame asks about the same cells.
 */
export function shownThreatAt(position: Position, cell: Cell, digit?: number): number {
  return knownThreats(position)(digit)(cell);
}

/** A boss's phases have equal parts of its life, so the end of the present one tells their number. */
export function phaseCountOf(boss: Zombie): number {
  const share = 1 - (boss.kind.lifeFloor?.(boss) ?? 0) / boss.startLife;
  return Math.round(((boss.intent?.phase ?? 0) + 1) / share);
}

/** Whether a move surely loses the game, while some other might not. */
export function isNeedlessDefeat(position: Position, { dies, isComplete }: Forecast): boolean {
  return isComplete && dies === 'surely' && position.rules.zombiesAct && canSurvive(position);
}
