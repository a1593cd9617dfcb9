import type { Aim } from '../source/engine/definitions.ts';
import {
  type Cell,
  cellKey,
  DIRECTIONS,
  type Direction,
  includesCell,
  sameCell,
} from '../source/engine/grid.ts';
import type { Position } from '../source/engine/position.ts';
import { withAim } from '../source/engine/power.ts';
import { switchArrow, switchesTowards } from '../source/engine/switches.ts';
import { POWER_KEY } from '../source/flow/text/tutorial.ts';
import type { Plan } from '../source/solver/search.ts';
import { firstTarget, targetAfter, targetTowards } from '../source/ui/battle/aiming.ts';
import { planViewOf, pointsAt } from '../source/ui/battle/plan.ts';

export type SteeringKey = Direction | 'enter' | 'tab' | typeof POWER_KEY;

/**
 * The keys that enter a plan at the start of a turn: those that arm the power, one for the Alien, one
 * for each arrow up to the last switch, and Enter. It throws if the cursor cannot reach a switch.
 */
export function keysFor(start: Position, { switches, direction, aim }: Plan): SteeringKey[] {
  const keys: SteeringKey[] = [...(aim ? armingKeys(start, aim) : []), direction];
  let position = withAim(start, aim);
  let after = planViewOf({ turn: 0 }, position).places[0] as Cell;
  for (;;) {
    const { missing } = switchesTowards(position, switches);
    if (missing.length === 0) return [...keys, 'enter'];
    const { places, index } = planViewOf({ turn: 0, direction, after }, position);
    if (index === 0 || !missing.some(({ cell }) => includesCell(places.slice(index), cell)))
      throw new Error('The cursor cannot reach every switch of the plan.');
    after = places[index] as Cell;
    const order = missing.find(({ cell }) => sameCell(cell, after));
    keys.push(order?.direction ?? (pointsAt(position, after) as Direction));
    if (order) position = switchArrow(position, order);
  }
}

/** Takes the cursor to its tile by the fewest keys. */
function armingKeys(position: Position, { cell, direction }: Aim): SteeringKey[] {
  const first = firstTarget(position) as Cell;
  const ways = new Map([[cellKey(first), { at: first, keys: [] as SteeringKey[] }]]);
  for (const { at, keys } of ways.values()) {
    if (sameCell(at, cell)) return [POWER_KEY, ...keys, 'enter', ...(direction ? [direction] : [])];
    for (const key of [...DIRECTIONS, 'tab'] as const) {
      const to = key === 'tab' ? targetAfter(position, at, 1) : targetTowards(position, at, key);
      if (!ways.has(cellKey(to))) ways.set(cellKey(to), { at: to, keys: [...keys, key] });
    }
  }
  throw new Error('The power cannot be aimed there.');
}
