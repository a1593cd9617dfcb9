import { findCells } from '../../engine/board.ts';
import { Chance } from '../../engine/chance.ts';
import type { GameEvent } from '../../engine/events.ts';
import { distance } from '../../engine/grid.ts';
import { EMPTY, TRAIL } from '../../engine/items.ts';
import { outcomeOf, type Position } from '../../engine/position.ts';
import { search } from '../../solver/search.ts';
import { makePuzzle, type Origin, type Puzzle } from './puzzle.ts';
import { sketch } from './sketch.ts';

export const PARS = { least: 1, usual: 3, most: 7 } as const;

/** Events to spend on finding a more interesting puzzle than the first. */
const BROWSING_WORK = 150_000;

interface Candidate {
  readonly position: Position;
  readonly interest: number;
}

/** A puzzle that exactly one plan solves with `par` switches, and none with fewer. */
export function generatePuzzle(
  par: number,
  seed: string,
  origin: Origin = { from: 'generator' },
): Puzzle {
  const chance = Chance.fromSeed(`${par}/${seed}`);
  const meter = { work: 0 };
  let best: Candidate | undefined;
  while (!best || meter.work < BROWSING_WORK) {
    const position = sketch(par, chance);
    // A sketch costs about as much as this many events.
    meter.work += 100;
    const candidate = position && examine(position, par, meter);
    if (candidate && candidate.interest > (best?.interest ?? -Infinity)) best = candidate;
  }
  return makePuzzle(best.position, par, seed, origin);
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
  const crossings = slides.filter(({ item }) => item === TRAIL).length;
  const pods = solution.filter((event) => event.type === 'hit' && event.cause).length;
  const away = solution
    .filter((event) => event.type === 'defeat')
    .map(({ cell }) => distance(cell, position.alien.cell));
  const isNearestSpared = away.some((steps) => steps < (away[0] ?? 0));
  const clutter = findCells(position.board, (item) => item !== EMPTY).length;
  return (
    Math.min(Math.log2(1 + nearMisses), 4) * 2 +
    Math.min(crossings, 2) * 2 +
    Math.min(pods, 1) +
    position.zombies.length * 1.5 +
    (isNearestSpared ? 2 : 0) -
    clutter * 0.5
  );
}

function lifeIn({ zombies }: Position): number {
  return zombies.reduce((sum, { life }) => sum + life, 0);
}
