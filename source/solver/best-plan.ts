import { objectAt } from '../engine/board.ts';
import { DIRECTIONS, type Direction, distance, neighbor } from '../engine/grid.ts';
import { TRAIL } from '../engine/objects.ts';
import { isAlive, outcomeOf, type Position } from '../engine/position.ts';
import { hasEnergyLimit } from '../engine/switches.ts';
import type { Turn } from '../engine/turn.ts';
import type { BranchSet } from './branches.ts';
import { isSureWin, type Plan, type SearchLimits, type SearchResult, search } from './search.ts';
import { threatAt } from './threats.ts';

export interface BestPlan extends SearchResult {
  readonly plan: Plan;
  readonly isSureWin: boolean;
}

/** What things are worth, in points of zombie life. */
const VALUE = {
  victory: 1e12,
  death: -1e12,
  zombie: 30,
  zombieAttack: 3,
  life: 2,
  lastLife: 4,
  energy: 9,
  source: 10,
  stall: 25,
};

/** Below this much life, every point counts for more. */
const LOW_LIFE = 40;

/** A sure win with the fewest switches, or else the plan whose worst case is best. */
export function findBestPlan(position: Position, limits: SearchLimits): BestPlan {
  let best: { plan: Plan; value: number; isSureWin: boolean } = {
    plan: { switches: [], direction: 'up' },
    value: -Infinity,
    isSureWin: false,
  };
  const searched = search(position, limits, (plan, branchSet) => {
    const value = worstValue(branchSet);
    const wins = isSureWin(branchSet);
    if (wins || value > best.value) best = { plan, value, isSureWin: wins };
    return wins;
  });
  return { ...searched, plan: best.plan, isSureWin: best.isSureWin };
}

/** How good a move is if luck is against it. */
export function worstValue({ branches }: BranchSet): number {
  let value = Infinity;
  for (const { turn } of branches)
    value = Math.min(value, evaluate(turn.position) - (isStall(turn) ? VALUE.stall : 0));
  return value;
}

/** Whether the Alien stays put in a mode with energy, where waiting only brings the miasma nearer. */
function isStall({ position, events }: Turn): boolean {
  return hasEnergyLimit(position) && !events.some(({ type }) => type === 'slide');
}

function evaluate(position: Position): number {
  if (outcomeOf(position) === 'victory') return VALUE.victory;
  const { alien, zombies, rules } = position;
  const life = alien.life - (rules.hasDeterministicReply ? 0 : threatAt(position, alien.cell));
  let value = life * VALUE.life + Math.min(life, LOW_LIFE) * VALUE.lastLife;
  if (life <= 0) value += VALUE.death;
  if (hasEnergyLimit(position)) value += alien.energy * VALUE.energy;
  value -= rules.objective.remaining?.(position) ?? 0;
  let nearest = Infinity;
  for (const zombie of zombies) {
    if (!isAlive(zombie)) continue;
    value -= zombie.life + VALUE.zombie + zombie.attack * VALUE.zombieAttack;
    nearest = Math.min(nearest, distance(zombie.cell, alien.cell));
  }
  for (const way of DIRECTIONS) if (leadsToArrow(position, way)) value += VALUE.source;
  // Prefer cells near a zombie, so that the Alien closes in when it has nothing to hit.
  return Number.isFinite(nearest) ? value - nearest / 2 : value;
}

/** Whether the next move could start a route that way. A trail counts: arrows will grow on it. */
function leadsToArrow({ board, alien }: Position, way: Direction): boolean {
  for (let cell = neighbor(alien.cell, way); ; cell = neighbor(cell, way)) {
    const object = objectAt(board, cell);
    if (!object || object.isSolid) return false;
    if (object.points || object === TRAIL) return true;
  }
}
