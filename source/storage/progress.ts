// What the records say of how far a player has come.
import type { Hero } from '../modes/campaign/heroes.ts';
import { RANKS } from '../modes/campaign/ranks.ts';
import { streakOf } from '../modes/puzzle/daily.ts';
import { LESSONS, PACK_NUMBERS } from '../modes/puzzle/puzzle.ts';
import type { Profile } from './profile.ts';
import type { Records } from './records.ts';
import { STANDING } from './results.ts';

/** A profile that keeps no records could never unlock anything, so it has it all. */
export function isHeroOpen({ isKept, records }: Profile, { name, feat }: Hero): boolean {
  return !isKept || !feat || records.read().heroes.includes(name);
}

export function highestOpenRank({ isKept, records }: Profile): number {
  return isKept ? Math.min(RANKS.length, records.read().highestRankWon + 1) : RANKS.length;
}

/** One who has finished neither the tutorial nor a game of another mode. */
export function isNewcomer({ packStars, standings }: Records): boolean {
  return !packStars[LESSONS] && Object.keys(standings).every((key) => key === STANDING.puzzles);
}

export function firstUnsolved({ packStars }: Records): number {
  return PACK_NUMBERS.find((number) => !packStars[number]) ?? 1;
}

export function dailyStreak({ dailyStars }: Records, today: string): number {
  return streakOf(Object.keys(dailyStars), today);
}
