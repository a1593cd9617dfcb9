// A power is armed while planning, as a switch is made, and is cast as the Alien sets off.

import type { Aim } from './definitions.ts';
import { sameCell } from './grid.ts';
import type { Position } from './position.ts';
import { Turn } from './turn.ts';

export function isPowerReady({ rules, alien }: Position): boolean {
  return rules.power !== undefined && alien.recharge === 0;
}

/** Whether the power could be aimed there, if it is ready. */
export function allowsAim(position: Position, aim: Aim): boolean {
  const { power } = position.rules;
  return power?.takesDirection === (aim.direction !== undefined) && power.allows(position, aim);
}

/** Without an aim, it takes the power back. */
export function withAim(position: Position, aim: Aim | undefined): Position {
  if (!aim && !position.armed) return position;
  const switchesBefore = position.switched.length;
  return {
    ...position,
    armed: aim && { cell: aim.cell, direction: aim.direction, switchesBefore },
  };
}

/** Whether the power is armed, and no switch has been made since. */
export function isPowerLatest({ armed, switched }: Position): boolean {
  return armed !== undefined && switched.length <= armed.switchesBefore;
}

export function sameAim(a: Aim | undefined, b: Aim | undefined): boolean {
  return a && b ? sameCell(a.cell, b.cell) && a.direction === b.direction : a === b;
}

/** Uses the power, if it is armed. */
export function cast(turn: Turn): void {
  const { position } = turn;
  const { armed, rules, alien } = position;
  if (!armed || !rules.power) return;
  const { cell, direction } = armed;
  position.armed = undefined;
  alien.recharge = rules.power.recharge;
  turn.aim = { cell, direction };
  turn.emit({ type: 'power', power: rules.power, cell, direction });
  if (!turn.isOver) rules.power.cast?.(turn, turn.aim);
}

/** The board as the Alien will find it when it sets off. */
export function afterCast(position: Position): Position {
  if (!position.armed) return position;
  const turn = new Turn(position, ([first]) => first as never);
  cast(turn);
  return turn.position;
}
