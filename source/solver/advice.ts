import { itemAt } from '../engine/board.ts';
import { DIRECTIONS, type Direction, distance, neighbour } from '../engine/grid.ts';
import { TRAIL } from '../engine/items.ts';
import { isAlive, outcomeOf, type Position } from '../engine/position.ts';
import { isRationed } from '../engine/switches.ts';
import { dangerAt } from './danger.ts';
import { isSureWin, type Limits, type Plan, type Searched, search } from './search.ts';

export interface Advice extends Searched {
  readonly plan: Plan;
  readonly isSureWin: boolean;
}

/** What things are worth, in points of zombie life. */
const WORTH = {
  victory: 1e12,
  death: -1e12,
  zombie: 30,
  zombieAttack: 3,
  life: 2,
  lastLife: 4,
  energy: 9,
  opening: 10,
};

/** Below this much life, every point counts for more. */
const LOW_LIFE = 40;

/** A sure win with the fewest switches, or else the plan whose worst case is best. */
export function advise(position: Position, limits: Limits): Advice {
  let best: { plan: Plan; worth: number; isSureWin: boolean } = {
    plan: { switches: [], direction: 'up' },
    worth: -Infinity,
    isSureWin: false,
  };
  const searched = search(position, limits, (plan, luck) => {
    let worth = Infinity;
    for (const { turn } of luck.branches) worth = Math.min(worth, worthOf(turn.position));
    const wins = isSureWin(luck);
    if (wins || worth > best.worth) best = { plan, worth, isSureWin: wins };
    return wins;
  });
  return { ...searched, plan: best.plan, isSureWin: best.isSureWin };
}

function worthOf(position: Position): number {
  if (outcomeOf(position) === 'victory') return WORTH.victory;
  const { alien, zombies, rules } = position;
  const life = alien.life - (rules.isForetold ? 0 : dangerAt(position, alien.cell));
  let worth = life * WORTH.life + Math.min(life, LOW_LIFE) * WORTH.lastLife;
  if (life <= 0) worth += WORTH.death;
  if (isRationed(position)) worth += alien.energy * WORTH.energy;
  let nearest = Infinity;
  for (const zombie of zombies) {
    if (!isAlive(zombie)) continue;
    worth -= zombie.life + WORTH.zombie + zombie.attack * WORTH.zombieAttack;
    nearest = Math.min(nearest, distance(zombie.cell, alien.cell));
  }
  for (const way of DIRECTIONS) if (leadsToArrow(position, way)) worth += WORTH.opening;
  // With nothing to hit, close in.
  return Number.isFinite(nearest) ? worth - nearest / 2 : worth;
}

/** Whether the next move could start a route that way. A trail counts: arrows will grow on it. */
function leadsToArrow({ board, alien }: Position, way: Direction): boolean {
  for (let cell = neighbour(alien.cell, way); ; cell = neighbour(cell, way)) {
    const item = itemAt(board, cell);
    if (!item || item.isSolid) return false;
    if (item.points || item === TRAIL) return true;
  }
}
