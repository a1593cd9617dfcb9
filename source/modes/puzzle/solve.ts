import type { Position } from '../../engine/position.ts';
import { switchesTowards, unswitched } from '../../engine/switches.ts';
import { isSureWin, type Plan, search } from '../../solver/search.ts';
import type { Hint } from '../hint.ts';
import { unplayable } from '../setup.ts';

/** About a second of work; the pack's hardest puzzle needs a small part of it. */
const MAX_WORK = 6_000_000;

/** What trying every plan has shown. */
export interface Solutions {
  /** The plans that win with the fewest switches. */
  readonly solutions: readonly Plan[];
  /** No plan with this many switches, or fewer, was left untried. */
  readonly depth: number;
  readonly isCutShort: boolean;
}

/** Solves a puzzle from its start, by trying every plan. */
export function solve(position: Position): Solutions {
  const solutions: Plan[] = [];
  const searched = search(
    unswitched(position),
    { switches: Infinity, work: MAX_WORK },
    (plan, branchSet) => {
      if (plan.switches.length > (solutions[0]?.switches.length ?? Infinity)) return true;
      if (isSureWin(branchSet)) solutions.push(plan);
      return false;
    },
  );
  return { solutions, ...searched };
}

/** Refuses a par that a search does not bear out. */
export function checkPar(position: Position, par: number): void {
  const { solutions, depth, isCutShort } = solve(position);
  const fewest = solutions[0]?.switches.length;
  if (fewest === par) return;
  if (fewest !== undefined) {
    unplayable(
      'par',
      `par ${par} is wrong: the fewest switches that solve this board are ${fewest}.`,
    );
  }
  if (!isCutShort) unplayable('par', 'this board has no solution.');
  unplayable(
    'par',
    depth >= par
      ? `this board has no solution with up to ${depth} switches, and is too intricate to search further.`
      : `this board is too intricate to check: the search got to ${depth} switches. Use fewer arrows.`,
  );
}

/** The next step from where the player stands towards a solution: the nearest, if there are several. */
export function puzzleHint(position: Position): Hint | undefined {
  const [nearest] = solve(position)
    .solutions.map(({ switches, direction }) => ({
      ...switchesTowards(position, switches),
      direction,
    }))
    .sort((a, b) => a.missing.length - b.missing.length);
  if (!nearest) return undefined;
  const [[stray], [missing]] = [nearest.stray, nearest.missing];
  if (stray) return { switches: [stray], reason: { type: 'stray-switch' } };
  if (missing) return { switches: [missing], reason: { type: 'next-switch' } };
  return { switches: [], direction: nearest.direction, reason: { type: 'ready' } };
}
