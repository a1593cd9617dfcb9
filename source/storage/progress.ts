// What the records say of how far a player has come.

import type { AlienKind } from '../content/aliens.ts';
import { RANKS } from '../modes/campaign/ranks.ts';
import { PACK_NUMBERS, TUTORIAL_LENGTH } from '../modes/puzzle/chapters.ts';
import { type Day, streakOf } from '../modes/puzzle/streaks.ts';
import { closedAliens } from './feat-results.ts';
import type { Profile } from './profile.ts';
import type { Records } from './records.ts';
import { STANDING } from './results.ts';

/** Without stored records nothing could ever be unlocked, so every alien is then available. */
export function lockedAliens({ isPersistent, records }: Profile): AlienKind[] {
  return isPersistent ? closedAliens(records.read()) : [];
}

export function isAlienUnlocked(profile: Profile, alienKind: AlienKind): boolean {
  return !lockedAliens(profile).includes(alienKind);
}

export function highestUnlockedRank({ isPersistent, records }: Profile): number {
  return isPersistent ? Math.min(RANKS.length, records.read().highestRankWon + 1) : RANKS.length;
}

/** True until the player finishes the tutorial, as many other puzzles, or a battle. */
export function isNewcomer({ packStars, standings, firstCampaign }: Records): boolean {
  return (
    !firstCampaign &&
    !packStars[TUTORIAL_LENGTH] &&
    Object.keys(packStars).length < TUTORIAL_LENGTH &&
    Object.keys(standings).every((key) => key === STANDING.puzzles || key === STANDING.daily)
  );
}

export function firstUnsolved({ packStars }: Records): number {
  return PACK_NUMBERS.find((number) => !packStars[number]) ?? 1;
}

export function dailiesSolved({ dailyStars, dailyOffsets }: Records): Day[] {
  return Object.keys(dailyStars).map((date) => ({ date, utcOffset: dailyOffsets?.[date] }));
}

export function dailyStreak(records: Records, today: Day): number {
  return streakOf(dailiesSolved(records), today);
}
