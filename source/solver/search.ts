import { objectAt } from '../engine/board.ts';
import type { Aim } from '../engine/definitions.ts';
import { type Cell, cellKey, DIRECTIONS, type Direction } from '../engine/grid.ts';
import { outcomeOf, type Position } from '../engine/position.ts';
import { type Switch, switchArrow, switchArrows, switchesLeft } from '../engine/switches.ts';
import { type BranchSet, branchesOfMove } from './branches.ts';

/** The switches to make in a turn, and the way to go. */
export interface Plan {
  readonly switches: readonly Switch[];
  readonly direction: Direction;
  /** Where the power is aimed, if it is used. */
  readonly aim?: Aim;
}

export interface SearchLimits {
  readonly switches: number;
  /** How many events may be played in all. Counting work, not time, keeps a search repeatable. */
  readonly work: number;
}

/** How far a search got. */
export interface SearchResult {
  /** Every plan with up to this many switches was tried. */
  readonly depth: number;
  readonly isCutShort: boolean;
}

/** Sees each plan with what it leads to, and may return true to end the search. */
export type PlanVisitor = (plan: Plan, branchSet: BranchSet) => boolean;

/** The events that may still be played. Several searches may share one. */
export interface Budget {
  work: number;
}

/** A plan with what it leads to. */
export interface TriedPlan {
  readonly plan: Plan;
  readonly branchSet: BranchSet;
}

/** A plan with the arrows that it reaches, in order. */
interface Route extends Plan {
  readonly arrows: readonly Cell[];
}

/**
 * A plan that has been tried, and may be grown by one more switch. Most never are, and a long search
 * has a great many, so each holds only what it adds to its parent.
 */
interface Candidate {
  readonly parent: Route;
  readonly added: Switch | undefined;
  /** This many of the parent's first arrows must not be switched again. */
  readonly settled: number;
}

/** Shows every plan to a visitor, within the limits. */
export function search(position: Position, limits: SearchLimits, visit: PlanVisitor): SearchResult {
  const budget = { work: limits.work };
  const plans = tryPlans(position, limits.switches, budget);
  for (;;) {
    const { done, value } = plans.next();
    if (done) return value;
    if (visit(value.plan, value.branchSet)) {
      const depth = value.plan.switches.length - 1;
      return { depth, isCutShort: depth >= 0 && budget.work < 0 };
    }
  }
}

/**
 * Tries every plan once, those with fewer switches first. An arrow that the Alien does not reach
 * changes nothing, so a plan grows only at the arrows on its route. Once an arrow is switched, those
 * before it are left alone, so that no set of switches is tried twice.
 */
export function* tryPlans(
  position: Position,
  switchLimit: number,
  budget: Budget,
): Generator<TriedPlan, SearchResult> {
  const maxSwitches = Math.min(switchLimit, switchesLeft(position));
  let candidates: Candidate[] = [];

  const attempt = (switched: Position, candidate: Candidate): TriedPlan => {
    const plan = planOf(candidate);
    const branchSet = branchesOfMove(switched, plan.direction);
    for (const { turn } of branchSet.branches) budget.work -= turn.events.length;
    if (
      plan.switches.length < maxSwitches &&
      arrowsOf(position, candidate, branchSet).length > candidate.settled
    ) {
      candidates.push(candidate);
    }
    return { plan, branchSet };
  };

  for (const direction of DIRECTIONS) {
    const parent = { switches: [], direction, arrows: [] };
    yield attempt(position, { parent, added: undefined, settled: 0 });
  }
  for (let depth = 0; candidates.length > 0; depth++) {
    const level = candidates;
    candidates = [];
    for (const candidate of level) {
      const { switches, direction } = planOf(candidate);
      const before = switchArrows(position, switches);
      // This move is played again without charging the budget, which paid for it the first time.
      const arrows = arrowsOf(position, candidate, branchesOfMove(before, direction));
      const parent = { switches, direction, arrows };
      for (let index = candidate.settled; index < arrows.length; index++) {
        for (const added of switchesAt(before, arrows[index] as Cell)) {
          if (budget.work < 0) return { depth, isCutShort: true };
          yield attempt(switchArrow(before, added), { parent, added, settled: index + 1 });
        }
      }
    }
  }
  return { depth: maxSwitches, isCutShort: false };
}

function planOf({ parent: { switches, direction }, added }: Candidate): Plan {
  return { switches: added ? [...switches, added] : switches, direction };
}

function arrowsOf(position: Position, candidate: Candidate, branchSet: BranchSet): Cell[] {
  return arrowsReached(position, branchSet, candidate.parent.arrows.slice(0, candidate.settled));
}

/** The three other ways that an arrow could point. */
export function switchesAt({ board }: Position, cell: Cell): Switch[] {
  const switches: Switch[] = [];
  for (const direction of DIRECTIONS)
    if (direction !== objectAt(board, cell)?.points) switches.push({ cell, direction });
  return switches;
}

export function isSureWin({ branches, isComplete }: BranchSet): boolean {
  return isComplete && branches.every(({ turn }) => outcomeOf(turn.position) === 'victory');
}

/** The `known` arrows, and then the others that any branch reaches. One under a rock cannot be switched, and is left out. */
export function arrowsReached(
  { board }: Position,
  { branches }: BranchSet,
  known: readonly Cell[],
): Cell[] {
  const arrows = [...known];
  const seen = new Set(known.map(cellKey));
  for (const { turn } of branches) {
    for (const event of turn.events) {
      if (
        event.type === 'slide' &&
        event.object.points &&
        objectAt(board, event.to)?.points &&
        !seen.has(cellKey(event.to))
      ) {
        seen.add(cellKey(event.to));
        arrows.push(event.to);
      }
    }
  }
  return arrows;
}
