/** A calendar date, with the offset of the player's clock from UTC in hours. */
export interface Day {
  readonly date: string;
  /** Missing where it was not recorded. */
  readonly utcOffset?: number;
}

const DAY = 24 * 60 * 60 * 1000;

/** A clock that jumps ahead by more hours than this has crossed the date line and skips a date. */
const DATE_LINE = 12;

/** Days solved in a row. A streak is alive until the end of today. */
export function streakOf(solved: readonly Day[], today: Day): number {
  const days = byDate(solved);
  return countBack(days, days.get(today.date) ?? solvedBefore(days, today));
}

export function longestStreak(solved: readonly Day[]): number {
  const days = byDate(solved);
  return Math.max(0, ...solved.map((day) => countBack(days, day)));
}

function byDate(days: readonly Day[]): Map<string, Day> {
  return new Map(days.map((day) => [day.date, day]));
}

function countBack(days: ReadonlyMap<string, Day>, last: Day | undefined): number {
  let count = 0;
  for (let day = last; day; day = solvedBefore(days, day)) count += 1;
  return count;
}

/** The player's day before this one, if its puzzle was solved. */
function solvedBefore(days: ReadonlyMap<string, Day>, { date, utcOffset }: Day): Day | undefined {
  const earlier = days.get(daysBefore(date, 2));
  const hasCrossed = (utcOffset ?? -Infinity) - (earlier?.utcOffset ?? Infinity) > DATE_LINE;
  return days.get(daysBefore(date, 1)) ?? (hasCrossed ? earlier : undefined);
}

function daysBefore(date: string, count: number): string {
  return new Date(Date.parse(date) - count * DAY).toISOString().slice(0, 10);
}
