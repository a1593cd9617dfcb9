import type { Day } from '../../modes/puzzle/streaks.ts';
import { plural } from './phrases.ts';

export function ago(then: Date, now: Date): string {
  const minutes = Math.floor((now.getTime() - then.getTime()) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 24 * 60
    ? `${Math.floor(minutes / 60)} h ago`
    : `${plural(Math.floor(minutes / 1440), 'day')} ago`;
}

/** The player's own calendar date, as in 2027-01-31. */
export function dateOf(now: Date): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dayOf(now: Date): Day {
  return { date: dateOf(now), utcOffset: -now.getTimezoneOffset() / 60 };
}
