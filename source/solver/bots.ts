import { type Cell, DIRECTIONS, sameCell } from '../engine/grid.ts';
import { ARROW_ATTACK } from '../engine/objects.ts';
import type { Position } from '../engine/position.ts';
import { isPowerReady } from '../engine/power.ts';
import type { Random } from '../engine/random.ts';
import { switchesLeft, withPlan } from '../engine/switches.ts';
import { aimsFor, findBestPlan } from './best-plan.ts';
import { branchesOfMove } from './branches.ts';
import { arrowsReached, type Plan, switchesAt } from './search.ts';
import { worstValue } from './value.ts';

/** A bot sees only the position, as a player does. */
export type Bot = (position: Position) => Plan;

export const PLANNER_WORK = 30_000;

export function randomBot(random: Random): Bot {
  return () => ({ switches: [], direction: random.pick(DIRECTIONS) });
}

/** Looks one turn ahead. With no switches allowed, it only picks the best direction. */
export function planningBot(switches: number): Bot {
  return (position) => findBestPlan(position, { switches, work: PLANNER_WORK }).plan;
}

/** A plan with its value, and the arrows on its route that it has not switched. */
interface WeighedPlan {
  readonly plan: Plan;
  readonly value: number;
  readonly arrows: readonly Cell[];
  readonly unswitched: readonly Cell[];
}

function weigh(position: Position, plan: Plan): WeighedPlan {
  const branchSet = branchesOfMove(withPlan(position, plan), plan.direction);
  const arrows = arrowsReached(position, branchSet, []);
  const unswitched = arrows.filter(
    (arrow) => !plan.switches.some(({ cell }) => sameCell(cell, arrow)),
  );
  return { plan, value: worstValue(branchSet), arrows, unswitched };
}

/** The plans that add one switch on one of the cells. */
function grownFrom(position: Position, plan: Plan, cells: readonly Cell[]): Plan[] {
  if (plan.switches.length >= switchesLeft(position)) return [];
  return cells
    .flatMap((cell) => switchesAt(position, cell))
    .map((order) => ({ ...plan, switches: [...plan.switches, order] }));
}

function bestOf(plans: readonly WeighedPlan[]): WeighedPlan {
  return plans.reduce((best, each) => (each.value > best.value ? each : best));
}

/** In each direction it makes the one switch that gains most, for as long as any gains at all. */
export const greedyBot: Bot = (position) => {
  const climb = (from: WeighedPlan): WeighedPlan => {
    const grown = grownFrom(position, from.plan, from.unswitched);
    const best = bestOf([from, ...grown.map((plan) => weigh(position, plan))]);
    return best === from ? from : climb(best);
  };
  return bestOf(DIRECTIONS.map((direction) => climb(weigh(position, { switches: [], direction }))))
    .plan;
};

const LEARNER = { plans: 20, arrows: 3, aims: 8 };

/** Plays like a beginner: it tries a few plans, changing the best one near the end of its route. */
export const learnerBot: Bot = (position) => {
  const weighed = DIRECTIONS.map((direction) => weigh(position, { switches: [], direction }));
  // A long route is promising even before it hits anything.
  const promise = ({ value, arrows }: WeighedPlan): number => value + arrows.length * ARROW_ATTACK;
  const open = [...weighed];
  while (weighed.length < LEARNER.plans && open.length > 0) {
    const { plan, unswitched } = open.sort((a, b) => promise(a) - promise(b)).pop() as WeighedPlan;
    const grown = grownFrom(position, plan, unswitched.slice(-LEARNER.arrows).reverse())
      .slice(0, LEARNER.plans - weighed.length)
      .map((each) => weigh(position, each));
    weighed.push(...grown);
    open.push(...grown);
  }
  const best = bestOf(weighed);
  // It thinks of its power last, and only for the plan that it has found.
  const aims = isPowerReady(position) ? aimsFor(position, best.plan).slice(-LEARNER.aims) : [];
  const armed = aims.map((aim) => weigh(position, { ...best.plan, aim }));
  return bestOf([best, ...armed]).plan;
};
