const DAY = 24 * 60 * 60 * 1000;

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
