import { EMPTY, TRAIL, UNKNOWN } from '../../source/engine/objects.ts';
import { announceIntents } from '../../source/engine/position.ts';
import { withPlan } from '../../source/engine/switches.ts';
import { ratePlans } from '../../source/solver/best-plan.ts';
import { type Bot, PLANNER_WORK } from '../../source/solver/bots.ts';
import { type Branch, branchesOfMove } from '../../source/solver/branches.ts';

/** How many plans the two-turn bot follows up, and the work that it spends on each. */
const FORESIGHT = { plans: 12, work: 6000 };

/** Looks two turns ahead, and takes the plan that sets up the best second turn. It ignores what has yet to grow. */
export const twoTurnBot: Bot = (position) => {
  const { rated } = ratePlans(position, { switches: Infinity, work: PLANNER_WORK });
  const ranked = rated.toSorted((a, b) => b.value - a.value);
  const win = ranked.find(({ isSureWin }) => isSureWin);
  if (win) return win.plan;
  // Plans of the same value are mostly the same move with a needless switch.
  const distinct = ranked.filter(({ value }, index) => value !== ranked[index - 1]?.value);
  const followed = distinct.slice(0, FORESIGHT.plans).map(({ plan, value }) => {
    const [branch] = branchesOfMove(withPlan(position, plan), plan.direction).branches;
    const { turn } = branch as Branch;
    if (turn.isOver) return { plan, value };
    turn.replaceAll(TRAIL, EMPTY);
    turn.replaceAll(UNKNOWN, EMPTY);
    announceIntents(turn.position);
    const next = ratePlans(turn.position, { switches: Infinity, work: FORESIGHT.work }).rated;
    // The first turn's value tells apart plans that both lead to a win.
    return {
      plan,
      value: next.reduce((most, each) => Math.max(most, each.value), -Infinity) + value / 10,
    };
  });
  return followed.reduce((best, each) => (each.value > best.value ? each : best)).plan;
};
