import { isAlive, type Position } from '../../engine/position.ts';
import { playable } from '../../modes/draft/draft.ts';
import { runToEnd, type Solution, solveInSteps } from '../../modes/puzzle/solve.ts';
import type { Tone } from '../frontend.ts';
import { switchCount } from './phrases.ts';

/** What a search has found of a board in the editor. */
export interface Verdict {
  /** Missing unless it is known to have a solution. */
  readonly par?: number;
  readonly solutions: readonly Solution[];
  readonly text: string;
  readonly tone: Tone;
}

export function verdictOf(position: Position, work?: number): Verdict {
  return runToEnd(verdictInSteps(position, work));
}

/** Searches for a verdict, and yields often so that a screen can handle keys meanwhile. */
export function* verdictInSteps(position: Position, work?: number): Generator<undefined, Verdict> {
  if (!position.zombies.some(isAlive))
    return { solutions: [], text: 'There is no zombie yet.', tone: 'faint' };
  const { solutions, depth, isCutShort } = yield* solveInSteps(playable(position), work);
  const par = solutions[0]?.switches;
  const verdict = (text: string, tone: Tone): Verdict => ({ par, solutions, text, tone });
  if (par === undefined) {
    return isCutShort
      ? verdict(
          `The search reached its limit: no solution with up to ${switchCount(Math.max(0, depth))}.`,
          'accent',
        )
      : verdict('It has no solution.', 'bad');
  }
  if (solutions.length > 1)
    return verdict(
      `Par ${par}, with ${solutions.length}${isCutShort ? ' or more' : ''} solutions.`,
      'accent',
    );
  return isCutShort
    ? verdict(`Par ${par}. The search reached its limit, so there may be more solutions.`, 'accent')
    : verdict(`Par ${par}, with only one solution.`, 'good');
}
