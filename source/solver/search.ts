import { objectAt } from '../engine/board.ts';
import { type Cell, cellKey, DIRECTIONS, type Direction } from '../engine/grid.ts';
import { outcomeOf, type Position } from '../engine/position.ts';
import { type Switch, switchArrow, switchArrows, switchesLeft } from '../engine/switches.ts';
import { type BranchSet, branchesOfMove } from './branches.ts';

/** The switches to make in a turn, and the way to go. */
export interface Plan {
  readonly switches: readonly Switch[];
  readonly direction: Direction;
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

/** A plan that has been tried, and may be grown by one more switch. */
interface Candidate extends Plan {
  /** The arrows that it reaches, in order. The first `settled` are not to be switched again. */
  readonly arrows: readonly Cell[];
  readonly settled: number;
}

/**
 * Tries every plan once, those with fewer switches first. An arrow that the Alien does not reach
 * changes nothing, so a plan grows only at the arrows on its route; and switching one settles those
 * before it, so that no set of switches is met twice.
 */
export function search(position: Position, limits: SearchLimits, visit: PlanVisitor): SearchResult {
  const maxSwitches = Math.min(limits.switches, switchesLeft(position));
  let work = 0;
  let candidates: Candidate[] = [];

  const attempt = (switched: Position, plan: Plan, settled: readonly Cell[]): boolean => {
    const branchSet = branchesOfMove(switched, plan.direction);
    for (const { turn } of branchSet.branches) work += turn.events.length;
    if (plan.switches.length < maxSwitches) {
      const arrows = arrowsReached(position, branchSet, settled);
      if (arrows.length > settled.length) {
        candidates.push({
          switches: plan.switches,
          direction: plan.direction,
          arrows,
          settled: settled.length,
        });
      }
    }
    return visit(plan, branchSet);
  };

  const grow = ({ switches, direction, arrows, settled }: Candidate): boolean => {
    const before = switchArrows(position, switches);
    return arrows.some((cell, index) => {
      if (index < settled) return false;
      const earlier = arrows.slice(0, index + 1);
      return DIRECTIONS.some((turned) => {
        if (turned === objectAt(before.board, cell)?.points) return false;
        const next = { cell, direction: turned };
        const plan = { switches: [...switches, next], direction };
        return work > limits.work || attempt(switchArrow(before, next), plan, earlier);
      });
    });
  };

  if (DIRECTIONS.some((direction) => attempt(position, { switches: [], direction }, []))) {
    return { depth: -1, isCutShort: false };
  }
  for (let depth = 0; candidates.length > 0; depth++) {
    const level = candidates;
    candidates = [];
    if (level.some(grow)) return { depth, isCutShort: work > limits.work };
  }
  return { depth: maxSwitches, isCutShort: false };
}

export function isSureWin({ branches, isComplete }: BranchSet): boolean {
  return isComplete && branches.every(({ turn }) => outcomeOf(turn.position) === 'victory');
}

/** An arrow from under a rock is not on the board yet, and so cannot be switched. */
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
