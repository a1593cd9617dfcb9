// The friend whom a challenge is played against.

import type { BattleResult } from './battle-results.ts';
import { BATTLES } from './schedule.ts';

/** How a run went, up to its defeat or its win. */
export interface RunSummary {
  readonly score: number;
  readonly isAssisted: boolean;
  readonly battles: readonly Pick<BattleResult, 'life' | 'turns'>[];
}

/** The friend's version has other rules, or even an alien, a rank or a modifier that this one lacks. */
export const MISMATCHES = ['other-rules', 'other-content'] as const;

export interface Rival extends RunSummary {
  readonly mismatch?: (typeof MISMATCHES)[number];
}

/** A friend's battle that took longer is known only to have taken this many turns or more. */
export const MOST_TURNS = 30;

export function winsIn(battles: RunSummary['battles']): number {
  return battles.filter(({ life }) => life > 0).length;
}

/** Whether these are the battles of a whole run: all won, or all but the last. */
export function isComplete(battles: RunSummary['battles']): boolean {
  const defeat = battles.findIndex(({ life }) => life === 0);
  return battles.length <= BATTLES && battles.length === (defeat === -1 ? BATTLES : defeat + 1);
}

/** Positive if the first run is the better one. More battles won is better, and then a higher score. */
export function compareRuns(one: RunSummary, other: RunSummary): number {
  return winsIn(one.battles) - winsIn(other.battles) || one.score - other.score;
}
