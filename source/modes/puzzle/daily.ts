import { generatePuzzle } from './generator.ts';
import type { Puzzle } from './puzzle.ts';

/** From Sunday, as `getUTCDay` counts: gentle on Monday, hardest at the week's end. */
const PAR_BY_WEEKDAY = [6, 2, 3, 3, 4, 4, 5];
const DAY = 24 * 60 * 60 * 1000;

/** `date` is a calendar date, as in 2027-01-31. */
export function dailyPuzzle(date: string): Puzzle {
  return generatePuzzle(dailyPar(date), `daily-${date}`, { from: 'daily', date });
}

export function dailyPar(date: string): number {
  return PAR_BY_WEEKDAY[new Date(date).getUTCDay()] ?? 3;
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
