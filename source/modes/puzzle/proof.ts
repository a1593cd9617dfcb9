import { itemAt } from '../../engine/board.ts';
import { type Direction, sameCell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { type Switch, undoing, unswitched } from '../../engine/switches.ts';
import { isSureWin, type Plan, search } from '../../solver/search.ts';

/** About a second of work; the pack's hardest puzzle needs a small part of it. */
const MOST_WORK = 6_000_000;

export interface Proof {
  /** The plans that win with the fewest switches. */
  readonly solutions: readonly Plan[];
  /** No plan with this many switches, or fewer, was left untried. */
  readonly depth: number;
  readonly isCutShort: boolean;
}

/** Solves a puzzle from its start, by trying every plan. */
export function prove(position: Position): Proof {
  const solutions: Plan[] = [];
  const searched = search(
    unswitched(position),
    { switches: Infinity, work: MOST_WORK },
    (plan, ways) => {
      if (plan.switches.length > (solutions[0]?.switches.length ?? Infinity)) return true;
      if (isSureWin(ways)) solutions.push(plan);
      return false;
    },
  );
  return { solutions, ...searched };
}

export type Clue =
  { readonly undo: Switch } | { readonly make: Switch } | { readonly go: Direction };

/** The next step from where the player stands towards a solution: the nearest, if there are several. */
export function nextClue(position: Position): Clue | undefined {
  const isMade = ({ cell, direction }: Switch): boolean =>
    itemAt(position.board, cell)?.points === direction;
  const progress = (plan: Plan): number => plan.switches.filter(isMade).length;
  const [solution] = prove(position).solutions.toSorted((a, b) => progress(b) - progress(a));
  if (!solution) return undefined;
  const undo = undoing(position).find(
    ({ cell }) => !solution.switches.some((needed) => sameCell(needed.cell, cell)),
  );
  if (undo) return { undo };
  const make = solution.switches.find((needed) => !isMade(needed));
  return make ? { make } : { go: solution.direction };
}
