import type { Direction } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { type Switch, switchesTowards, unswitched } from '../../engine/switches.ts';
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
    (plan, luck) => {
      if (plan.switches.length > (solutions[0]?.switches.length ?? Infinity)) return true;
      if (isSureWin(luck)) solutions.push(plan);
      return false;
    },
  );
  return { solutions, ...searched };
}

export type Clue =
  { readonly undo: Switch } | { readonly make: Switch } | { readonly go: Direction };

/** The next step from where the player stands towards a solution: the nearest, if there are several. */
export function nextClue(position: Position): Clue | undefined {
  const [nearest] = prove(position)
    .solutions.map(({ switches, direction }) => ({
      ...switchesTowards(position, switches),
      direction,
    }))
    .sort((a, b) => a.missing.length - b.missing.length);
  if (!nearest) return undefined;
  const [[undo], [make]] = [nearest.stray, nearest.missing];
  if (undo) return { undo };
  return make ? { make } : { go: nearest.direction };
}
