import type { Aim } from '../engine/definitions.ts';
import { includesCell } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import { allowsAim, isPowerReady, sameAim, withAim } from '../engine/power.ts';
import { withPlan } from '../engine/switches.ts';
import { type BranchSet, branchesOfMove } from './branches.ts';
import {
  arrowsReached,
  isSureWin,
  type Plan,
  type SearchLimits,
  type SearchResult,
  search,
} from './search.ts';
import { worstValue } from './value.ts';

export interface BestPlan extends SearchResult {
  readonly plan: Plan;
  readonly isSureWin: boolean;
}

/** A plan with how good it is. */
export interface RatedPlan {
  readonly plan: Plan;
  readonly value: number;
  readonly isSureWin: boolean;
  /** The most arrows that it may take. */
  readonly arrows: number;
}

/** The extra work for a ready power, as shares of the usual search: for trying aims, and for searching on from the best. */
const SHARES = { trying: 0.4, armed: 0.6 };
/** How many of the most promising aims get a search of their own. */
const AIMS_SEARCHED = 4;

/** A sure win with the fewest switches, or else the plan whose worst case is best. */
export function findBestPlan(position: Position, limits: SearchLimits): BestPlan {
  const { rated, ...searched } = ratePlans(position, limits);
  const { plan, isSureWin } = rated.reduce(better);
  return { ...searched, plan, isSureWin };
}

/** Every plan that a search tries. It stops at a sure win, and spares the power if it can. */
export function ratePlans(
  position: Position,
  limits: SearchLimits,
): SearchResult & { rated: RatedPlan[] } {
  const rated: RatedPlan[] = [];
  const searchWith = (aim: Aim | undefined, share: number): SearchResult =>
    search(withAim(position, aim), { ...limits, work: limits.work * share }, (plan, branchSet) => {
      rated.push(rate(aim ? { ...plan, aim } : plan, branchSet));
      return isWon();
    });
  const isWon = (): boolean => rated.at(-1)?.isSureWin === true;

  const searched = searchWith(undefined, 1);
  if (isWon() || !isPowerReady(position)) return { ...searched, rated };
  const armed = tryAims(position, rated, limits.work * SHARES.trying);
  rated.push(...armed);
  const aims = mostPromising(armed).map(({ plan }) => plan.aim);
  const distinct = aims.filter(
    (aim, index) => aims.findIndex((each) => sameAim(each, aim)) === index,
  );
  for (const aim of distinct.slice(0, AIMS_SEARCHED))
    if (!isWon()) searchWith(aim, SHARES.armed / AIMS_SEARCHED);
  // There are too many aims to try them all with every plan.
  return { ...searched, isCutShort: true, rated };
}

function rate(plan: Plan, branchSet: BranchSet): RatedPlan {
  const arrows = Math.max(...branchSet.branches.map(({ turn }) => turn.arrowsTaken));
  return { plan, arrows, value: worstValue(branchSet), isSureWin: isSureWin(branchSet) };
}

/** Alternates between the best plans and the longest. A long route that hits nothing may be one switch from a hard ram. */
function mostPromising(rated: readonly RatedPlan[]): RatedPlan[] {
  const longest = rated.toSorted((a, b) => b.arrows - a.arrows);
  const best = rated.toSorted((a, b) => b.value - a.value);
  return [...new Set(best.flatMap((each, index) => [each, longest[index] ?? each]))];
}

/** Tries each useful aim with each plan, until the work runs out. Plans without switches go first, then the most promising. */
function tryAims(position: Position, rated: readonly RatedPlan[], work: number): RatedPlan[] {
  const plain = rated.filter(({ plan }) => plan.switches.length === 0);
  const tried: RatedPlan[] = [];
  let left = work;
  for (const { plan } of new Set([...plain, ...mostPromising(rated)])) {
    for (const aim of aimsFor(position, plan)) {
      const armed = { ...plan, aim };
      const branchSet = branchesOfMove(withPlan(position, armed), plan.direction);
      left -= branchSet.work;
      if (takesEverySwitch(position, armed, branchSet)) tried.push(rate(armed, branchSet));
      if (left < 0 || tried.at(-1)?.isSureWin) return tried;
    }
  }
  return tried;
}

/** The allowed aims that could change a plan's move. */
export function aimsFor(position: Position, plan: Plan): Aim[] {
  const [branch] = branchesOfMove(withPlan(position, plan), plan.direction).branches;
  const aims = position.rules.power?.aimsFor(position, branch?.turn.events ?? []) ?? [];
  return aims.filter((aim) => allowsAim(position, aim));
}

/** A switch that the route no longer reaches would be wasted, and could not be made by steering. */
function takesEverySwitch(position: Position, { switches }: Plan, branchSet: BranchSet): boolean {
  const reached = arrowsReached(position, branchSet, []);
  return switches.every(({ cell }) => includesCell(reached, cell));
}

function better(best: RatedPlan, other: RatedPlan): RatedPlan {
  return other.isSureWin || (!best.isSureWin && other.value > best.value) ? other : best;
}
