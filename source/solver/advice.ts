import { distance } from '../engine/grid.ts';
import { isAlive, outcomeOf, type Position } from '../engine/position.ts';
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
  const searched = search(position, limits, (plan, ways) => {
    let worth = Infinity;
    for (const { turn } of ways.ways) worth = Math.min(worth, worthOf(turn.position));
    const wins = isSureWin(ways);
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
  if (Number.isFinite(alien.energy)) worth += alien.energy * WORTH.energy;
  let nearest = Infinity;
  for (const zombie of zombies) {
    if (!isAlive(zombie)) continue;
    worth -= zombie.life + WORTH.zombie + zombie.attack * WORTH.zombieAttack;
    nearest = Math.min(nearest, distance(zombie.cell, alien.cell));
  }
  // With nothing to hit, close in.
  return Number.isFinite(nearest) ? worth - nearest / 2 : worth;
}
