// Measures how good a puzzle is.

import { SLEEPER } from '../../content/zombies/wanderer.ts';
import { sizeOf } from '../../engine/board.ts';
import { cellKey, OPPOSITE } from '../../engine/grid.ts';
import { EMPTY, TRAIL } from '../../engine/objects.ts';
import { isAlive, type Position, zombieWithDigit } from '../../engine/position.ts';
import { greedyBot, learnerBot } from '../../solver/bots.ts';
import type { Budget, Plan } from '../../solver/search.ts';
import { decoysOf, hoarderWins } from './decoys.ts';
import { pieceAt, pieceCells, withPiece } from './edits.ts';
import { lifeIn, type PuzzleLine, playLine, puzzleLines, winsWith } from './lines.ts';

/** A line that leaves the zombies no more life than this counts as a near miss. */
const NEAR_MISS = 20;

/** A board with one solution, and no luck in it. */
export interface Proof {
  readonly position: Position;
  readonly solution: PuzzleLine;
  /** Every line with no more switches than the solution. */
  readonly lines: readonly PuzzleLine[];
}

export interface Appraisal {
  /** How many lines a player tries before the solution, always extending the most promising one. */
  readonly difficulty: number;
  readonly nearMisses: number;
  readonly foolsGreedy: boolean;
  readonly foolsLearner: boolean;
  readonly foolsHoarder: boolean;
  readonly decoys: number;
  /** How many things the solution does that a player would not think of first. */
  readonly surprises: number;
  readonly pieces: number;
  /** The measures combined into one score, which favours few pieces and small boards. */
  readonly insight: number;
}

export function prove(position: Position, maxPar: number, budget: Budget): Proof | undefined {
  const lines: PuzzleLine[] = [];
  let solution: PuzzleLine | undefined;
  for (const line of puzzleLines(position, maxPar, budget)) {
    if (solution && line.switches > solution.switches) break;
    if (line.isWin && (solution || line.hasTie)) return undefined;
    if (line.isWin) solution = line;
    lines.push(line);
  }
  return solution && budget.work >= 0 ? { position, solution, lines } : undefined;
}

/** Removes one piece, or makes a special zombie plain, if that leaves the solution unchanged. */
export function simplified(
  { position, solution }: Proof,
  budget: Budget,
  isAllowed: (simpler: Position) => boolean = () => true,
): Proof | undefined {
  const simpler = [
    ...pieceCells(position).map((cell) => withPiece(position, cell, EMPTY.id)),
    ...position.zombies
      .filter(({ kind }) => kind !== SLEEPER)
      .map(({ cell }) => withPiece(position, cell, SLEEPER.id)),
  ];
  for (const board of simpler.filter(isAllowed)) {
    const proof =
      board.zombies.length > 0 &&
      winsWith(board, solution.plans) &&
      prove(board, solution.switches, budget);
    if (proof && keyOf(proof.solution.plans) === keyOf(solution.plans)) return proof;
  }
  return undefined;
}

/** Makes a test that a simpler board passes if it still has all the decoys of this one. */
export function keepsDecoys({ solution, lines }: Proof): (simpler: Position) => boolean {
  const decoys = decoysOf(solution, lines);
  return (simpler) => decoys.every((cell) => pieceAt(simpler, cell) !== EMPTY.id);
}

export function appraise(proof: Proof): Appraisal {
  const { position, solution, lines } = proof;
  const { rows, columns } = sizeOf(position.board);
  const measures = {
    difficulty: difficultyOf(proof),
    nearMisses: lines.filter(
      ({ isWin, end }) => !isWin && isAlive(end.alien) && lifeIn(end) <= NEAR_MISS,
    ).length,
    foolsGreedy: !playLine(position, greedyBot)?.isWin,
    foolsLearner: !playLine(position, learnerBot)?.isWin,
    foolsHoarder: !hoarderWins(lines),
    decoys: decoysOf(solution, lines).length,
    surprises: surprisesOf(proof),
    pieces: pieceCells(position).length,
  };
  const { difficulty, nearMisses, foolsGreedy, foolsLearner, surprises, pieces } = measures;
  const insight =
    4 * (Number(nearMisses > 0) + Number(foolsGreedy) + Number(foolsLearner)) +
    (4 * difficulty) / lines.length +
    Math.min(Math.log2(difficulty), 6) +
    surprises -
    0.6 * pieces -
    0.05 * rows * columns;
  return { ...measures, insight };
}

function difficultyOf({ position, solution, lines }: Proof): number {
  const promises = new Map(lines.map((line) => [keyOf(line.plans), promiseOf(position, line)]));
  /** A player reaches a line through its shorter forms, so the least promising of those ranks it. */
  const appeal = (plans: readonly Plan[]): number => {
    const move = plans.findLastIndex(({ switches }) => switches.length > 0);
    const plan = plans[move];
    if (!plan) return Infinity;
    const parent = plans.with(move, { ...plan, switches: plan.switches.slice(0, -1) });
    return Math.min(promises.get(keyOf(parent)) ?? 0, appeal(parent));
  };
  const needed = appeal(solution.plans);
  return lines.filter(({ plans }) => appeal(plans) >= needed).length;
}

/** How promising a line looks to a player: damage counts most, and then attack. */
function promiseOf(start: Position, { end, events }: PuzzleLine): number {
  const attack = events.reduce((sum, event) => sum + (event.type === 'gain' ? event.amount : 0), 0);
  return lifeIn(start) - lifeIn(end) + attack / 4;
}

function surprisesOf({ position, solution: { events, plans }, lines }: Proof): number {
  const slides = events.filter((event) => event.type === 'slide');
  const defeats = events.filter((event) => event.type === 'defeat');
  const lifeOf = (digit: number): number => zombieWithDigit(position, digit)?.life ?? 0;
  const obvious = lines
    .filter(({ switches }) => switches === 0)
    .reduce((best, line) => (promiseOf(position, line) > promiseOf(position, best) ? line : best));
  return [
    // It sets off the way that looks worse,
    plans[0]?.direction !== obvious.plans[0]?.direction,
    // crosses its trail,
    slides.some(({ object }) => object === TRAIL),
    // turns back on itself,
    slides.some(({ direction }, index) => slides[index + 1]?.direction === OPPOSITE[direction]),
    // leaves a weak zombie for later,
    defeats.some(({ digit }, index) => lifeOf(digit) > lifeOf(defeats[index + 1]?.digit ?? digit)),
    // or hurts a zombie without ramming it.
    events.some((event) => event.type === 'hit' && event.cause),
  ].filter(Boolean).length;
}

function keyOf(plans: readonly Plan[]): string {
  return plans
    .map(
      ({ direction, switches }) =>
        direction + switches.map((order) => cellKey(order.cell) + order.direction).join(''),
    )
    .join();
}
