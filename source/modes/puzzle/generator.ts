import { findCells } from '../../engine/board.ts';
import type { GameEvent } from '../../engine/events.ts';
import { distance } from '../../engine/grid.ts';
import { EMPTY, TRAIL } from '../../engine/objects.ts';
import { outcomeOf, type Position } from '../../engine/position.ts';
import { Random } from '../../engine/random.ts';
import { search } from '../../solver/search.ts';
import { candidateBoard } from './candidate.ts';
import { lifeIn } from './lines.ts';
import { makePuzzle, type Puzzle } from './puzzle.ts';

export const PARS = { min: 1, usual: 3, max: 7 } as const;

/** Events to spend on finding a more interesting puzzle than the first. */
const BROWSING_WORK = 150_000;

interface Candidate {
  readonly position: Position;
  readonly interest: number;
}

/** A puzzle that exactly one plan solves with `par` switches, and none with fewer. */
export function generatePuzzle(par: number, seed: string): Puzzle {
  const random = Random.fromSeed(`${par}/${seed}`);
  const meter = { work: 0 };
  let best: Candidate | undefined;
  while (!best || meter.work < BROWSING_WORK) {
    const position = candidateBoard(par, random);
    // A candidate costs about as much as this many events.
    meter.work += 100;
    const candidate = position && examine(position, par, meter);
    if (candidate && candidate.interest > (best?.interest ?? -Infinity)) best = candidate;
  }
  return makePuzzle(best.position, par, seed, { from: 'generator' });
}

/** Tries every plan of up to `par` switches. Any second way to win, even a lucky one, spoils the board. */
function examine(position: Position, par: number, meter: { work: number }): Candidate | undefined {
  const allLife = lifeIn(position);
  let solution: readonly GameEvent[] | undefined;
  let isSpoiled = false;
  let nearMisses = 0;
  search(position, { switches: par, work: Infinity }, (plan, { branches }) => {
    for (const { turn } of branches) {
      meter.work += turn.events.length;
      if (outcomeOf(turn.position) === 'victory') {
        isSpoiled ||= solution !== undefined || plan.switches.length < par || branches.length > 1;
        solution = turn.events;
      } else if (lifeIn(turn.position) <= allLife / 3) {
        nearMisses += 1;
      }
    }
    return isSpoiled;
  });
  return solution && !isSpoiled
    ? { position, interest: interestOf(position, solution, nearMisses) }
    : undefined;
}

function interestOf(
  position: Position,
  solution: readonly GameEvent[],
  nearMisses: number,
): number {
  const slides = solution.filter((event) => event.type === 'slide');
  const crossings = slides.filter(({ object }) => object === TRAIL).length;
  const pods = solution.filter((event) => event.type === 'hit' && event.cause).length;
  const away = solution
    .filter((event) => event.type === 'defeat')
    .map(({ cell }) => distance(cell, position.alien.cell));
  const isNearestSpared = away.some((steps) => steps < (away[0] ?? 0));
  const clutter = findCells(position.board, (object) => object !== EMPTY).length;
  return (
    Math.min(Math.log2(1 + nearMisses), 4) * 2 +
    Math.min(crossings, 2) * 2 +
    Math.min(pods, 1) +
    position.zombies.length * 1.5 +
    (isNearestSpared ? 2 : 0) -
    clutter * 0.5
  );
}
