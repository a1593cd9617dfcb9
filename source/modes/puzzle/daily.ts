import { Random } from '../../engine/random.ts';
import { compose } from './composer.ts';
import type { Idea } from './ideas.ts';
import { IDEAS } from './ideas.ts';
import type { Puzzle } from './puzzle.ts';
import { makePuzzle } from './puzzle.ts';

/** From Sunday, as `getUTCDay` counts. The week follows the chapters, and ends by mixing them. */
const WEEK = [
  IDEAS.medley,
  IDEAS.mirrors,
  IDEAS.portals,
  IDEAS.fireworks,
  IDEAS.wardens,
  IDEAS.doublers,
  IDEAS.twoMoves,
];
/** In events: less than a tenth of a second. */
const WORK = 300_000;
const DAY = 24 * 60 * 60 * 1000;

/** `date` is a calendar date, as in 2027-01-31. */
export function dailyPuzzle(date: string): Puzzle {
  const idea = dailyIdea(date);
  const seed = `daily-${date}`;
  const shape =
    idea.moves === 2
      ? { size: { rows: 3, columns: 5 }, par: { min: 2, max: 2 } }
      : { size: { rows: 5, columns: 5 }, par: { min: 3, max: 4 } };
  const { position, solution } = compose({ ...idea, ...shape }, Random.fromSeed(seed), WORK);
  return makePuzzle(position, solution.switches, seed, { from: 'daily', date });
}

export function dailyIdea(date: string): Idea {
  return WEEK[new Date(date).getUTCDay()] ?? IDEAS.medley;
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}

/** Days solved in a row. A streak is alive until the end of today. */
export function streakOf(solved: readonly string[], today: string): number {
  const dates = new Set(solved);
  return countBack(dates, dates.has(today) ? today : dayBefore(today));
}

export function longestStreak(solved: readonly string[]): number {
  const dates = new Set(solved);
  return Math.max(0, ...solved.map((date) => countBack(dates, date)));
}

function countBack(dates: ReadonlySet<string>, last: string): number {
  let count = 0;
  for (let date = last; dates.has(date); date = dayBefore(date)) count += 1;
  return count;
}

function dayBefore(date: string): string {
  return new Date(Date.parse(date) - DAY).toISOString().slice(0, 10);
}
