import type { Position } from '../../engine/position.ts';
import { switchesTowards, unswitched } from '../../engine/switches.ts';
import type { Hint } from '../hint.ts';
import { unplayable } from '../setup.ts';
import { type PuzzleLine, puzzleLines } from './lines.ts';

/** About a second of work; the pack's hardest puzzle needs a small part of it. */
const MAX_WORK = 6_000_000;

/** A line that wins, without its events and its last position, which are most of its size. */
export type Solution = Pick<PuzzleLine, 'plans' | 'switches'>;

/** What trying every plan has shown. */
export interface Solutions {
  /** The wins with the fewest switches. There may be thousands, so only the first keeps its events. */
  readonly solutions: readonly [] | readonly [PuzzleLine, ...Solution[]];
  /** Every plan with up to this many switches was tried. */
  readonly depth: number;
  readonly isCutShort: boolean;
}

/** Solves a puzzle from the start of its turn, by trying every line. */
export function solve(position: Position): Solutions {
  return runToEnd(solveInSteps(position));
}

/** Like `solve`, but yields after each line, so that the caller can do other things meanwhile. */
export function* solveInSteps(
  position: Position,
  work = MAX_WORK,
): Generator<undefined, Solutions> {
  const budget = { work };
  let first: PuzzleLine | undefined;
  const others: Solution[] = [];
  const found = (): Solutions['solutions'] => (first ? [first, ...others] : []);
  let switches = 0;
  for (const line of puzzleLines(unswitched(position), Infinity, budget)) {
    if (first && line.switches > switches)
      return { solutions: found(), depth: switches, isCutShort: false };
    switches = line.switches;
    if (line.isWin) {
      if (first) others.push({ plans: line.plans, switches });
      else first = line;
    }
    yield;
  }
  const isCutShort = budget.work < 0;
  return { solutions: found(), depth: isCutShort ? switches - 1 : Infinity, isCutShort };
}

export function runToEnd<T>(steps: Generator<undefined, T>): T {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Refuses a par that a search does not bear out. */
export function checkPar(position: Position, par: number): void {
  const { solutions, depth, isCutShort } = solve(position);
  const fewest = solutions[0]?.switches;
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
      ? `this board has no solution with up to ${depth} switches, and is too complex to search further.`
      : `this board is too complex to check: the search got to ${depth} switches. Use fewer arrows.`,
  );
}

/** The next step from where the player stands towards a solution: the nearest, if there are several. */
export function puzzleHint(position: Position): Hint | undefined {
  const [nearest] = solve(position)
    .solutions.flatMap(({ plans }) => plans.slice(0, 1))
    .map(({ switches, direction }) => ({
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
