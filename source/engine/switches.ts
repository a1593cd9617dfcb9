import { objectAt, withObject } from './board.ts';
import type { Aim } from './definitions.ts';
import { type Cell, type Direction, includesCell, sameCell } from './grid.ts';
import { turnedArrow } from './objects.ts';
import type { Position } from './position.ts';

import { withAim } from './power.ts';

/** An order to point the arrow on a cell in a direction. */
export interface Switch {
  readonly cell: Cell;
  readonly direction: Direction;
}

/** Whether switches cost energy. */
export function hasEnergyLimit({ alien }: Position): boolean {
  return Number.isFinite(alien.energy);
}

export function switchesLeft(position: Position): number {
  return position.alien.energy - position.switched.length;
}

/** An arrow is paid for once a turn, however often it is turned. */
export function canSwitch(position: Position, cell: Cell): boolean {
  return switchesLeft(position) > 0 || position.switched.some((done) => sameCell(done.cell, cell));
}

/** Turns an arrow. Turning it back to where it pointed at the start of the turn is a refund. */
export function switchArrow(position: Position, { cell, direction }: Switch): Position {
  const arrow = objectAt(position.board, cell);
  const points = arrow?.points;
  if (!points || !canSwitch(position, cell)) return position;
  const from = position.switched.find((done) => sameCell(done.cell, cell))?.from ?? points;
  const switched = position.switched.filter((done) => !sameCell(done.cell, cell));
  if (direction !== from) switched.push({ cell, from });
  const board = withObject(position.board, cell, turnedArrow(arrow, direction));
  return { ...position, board, switched, armed: armedAfterSwitching(position, cell) };
}

/** Turning an arrow again, or back, takes it out of the switches that came before the power. */
function armedAfterSwitching({ armed, switched }: Position, cell: Cell): Position['armed'] {
  if (!armed) return undefined;
  const earlier = switched.slice(0, armed.switchesBefore);
  return { ...armed, switchesBefore: earlier.filter((done) => !sameCell(done.cell, cell)).length };
}

export function switchArrows(position: Position, switches: readonly Switch[]): Position {
  return switches.reduce(switchArrow, position);
}

/** The switches that take back this turn's, the latest first. */
export function undoSwitches(position: Position): Switch[] {
  return position.switched.map(({ cell, from }) => ({ cell, direction: from })).reverse();
}

/** The switches to take back and to make, to reach a plan made for the start of the turn. */
export function switchesTowards(
  position: Position,
  planned: readonly Switch[],
): { stray: Switch[]; missing: Switch[] } {
  const cells = planned.map(({ cell }) => cell);
  return {
    stray: undoSwitches(position).filter(({ cell }) => !includesCell(cells, cell)),
    missing: planned.filter(
      ({ cell, direction }) => objectAt(position.board, cell)?.points !== direction,
    ),
  };
}

/** The position as it was at the start of the turn. */
export function unswitched(position: Position): Position {
  return withAim(switchArrows(position, undoSwitches(position)), undefined);
}

/** The position with a plan's switches made, and its power armed or else taken back. */
export function withPlan(
  position: Position,
  { switches, aim }: { readonly switches: readonly Switch[]; readonly aim?: Aim },
): Position {
  return switchArrows(withAim(position, aim), switches);
}
