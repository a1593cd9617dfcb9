import { objectAt } from '../engine/board.ts';
import { type Cell, DIRECTIONS, sameCell } from '../engine/grid.ts';
import { ARROW_ATTACK } from '../engine/objects.ts';
import type { Position } from '../engine/position.ts';
import type { Random } from '../engine/random.ts';
import { switchArrows, switchesLeft } from '../engine/switches.ts';
import { findBestPlan, worstValue } from './best-plan.ts';
import { branchesOfMove } from './branches.ts';
import { arrowsReached, type Plan } from './search.ts';

/** A bot sees only the position, as a player does. */
export type Bot = (position: Position) => Plan;

export function randomBot(random: Random): Bot {
  return () => ({ switches: [], direction: random.pick(DIRECTIONS) });
}

/** Looks one turn ahead. With no switches allowed, it only picks the best direction. */
export function planningBot(switches: number): Bot {
  return (position) => findBestPlan(position, { switches, work: 30_000 }).plan;
}

const LEARNER = { plans: 20, arrows: 3 };

/** A beginner: it weighs a few plans, always growing its most promising one at the last arrows of its route. */
export const learnerBot: Bot = (position) => {
  const weigh = (plan: Plan): { plan: Plan; value: number; arrows: Cell[] } => {
    const branchSet = branchesOfMove(switchArrows(position, plan.switches), plan.direction);
    return { plan, value: worstValue(branchSet), arrows: arrowsReached(position, branchSet, []) };
  };
  const weighed = DIRECTIONS.map((direction) => weigh({ switches: [], direction }));
  // A long route is promising even before it hits anything.
  const promise = ({ value, arrows }: (typeof weighed)[number]): number =>
    value + arrows.length * ARROW_ATTACK;
  const open = [...weighed];
  while (weighed.length < LEARNER.plans && open.length > 0) {
    const { plan, arrows } = open
      .sort((a, b) => promise(a) - promise(b))
      .pop() as (typeof open)[number];
    const fresh = arrows.filter(
      (arrow) => !plan.switches.some(({ cell }) => sameCell(cell, arrow)),
    );
    const cells =
      plan.switches.length < switchesLeft(position) ? fresh.slice(-LEARNER.arrows).reverse() : [];
    const grown = cells
      .flatMap((cell) =>
        DIRECTIONS.filter((way) => way !== objectAt(position.board, cell)?.points).map(
          (direction) => ({ cell, direction }),
        ),
      )
      .slice(0, LEARNER.plans - weighed.length)
      .map((order) => weigh({ ...plan, switches: [...plan.switches, order] }));
    weighed.push(...grown);
    open.push(...grown);
  }
  return weighed.reduce((best, each) => (each.value > best.value ? each : best)).plan;
};
