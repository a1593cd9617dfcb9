import * as v from 'valibot';
import { isDate, streakOf } from '../modes/puzzle/daily.ts';
import { MOST_STARS } from '../modes/puzzle/puzzle.ts';

const BEST_RUNS_KEPT = 10;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const stars = v.pipe(count, v.maxValue(MOST_STARS));

const standing = v.object({
  games: count,
  wins: count,
  fewestTurns: v.optional(count),
  hardestRam: count,
  bestScore: v.optional(count),
});

export const RECORDS = v.object({
  /** By mode and difficulty, as in "Classic (hard)". */
  standings: v.optional(v.record(v.string(), standing), () => ({})),
  /** By the puzzle's number. */
  packStars: v.optional(v.record(v.string(), stars), () => ({})),
  dailyStars: v.optional(v.record(v.pipe(v.string(), v.check(isDate)), stars), () => ({})),
  /** The names of the aliens whose feats are done. */
  heroes: v.optional(v.array(v.string()), () => []),
  highestRankWon: v.optional(count, 0),
  /** The best runs, best first. */
  runs: v.optional(
    v.array(
      v.object({
        score: count,
        hero: v.string(),
        rank: count,
        battlesWon: count,
        seed: v.string(),
        date: v.string(),
      }),
    ),
    () => [],
  ),
});

export type Records = v.InferOutput<typeof RECORDS>;

export interface Result {
  readonly isWon: boolean;
  readonly turns?: number;
  readonly ram?: number;
  readonly score?: number;
}

export function addResult(
  records: Records,
  name: string,
  { isWon, turns, ram = 0, score }: Result,
): void {
  const standing = records.standings[name] ?? { games: 0, wins: 0, hardestRam: 0 };
  records.standings[name] = standing;
  standing.games += 1;
  standing.hardestRam = Math.max(standing.hardestRam, ram);
  if (score !== undefined) standing.bestScore = Math.max(standing.bestScore ?? 0, score);
  if (!isWon) return;
  standing.wins += 1;
  if (turns !== undefined) standing.fewestTurns = Math.min(standing.fewestTurns ?? turns, turns);
}

export function addRun(records: Records, run: Records['runs'][number]): void {
  records.runs = [...records.runs, run].sort((a, b) => b.score - a.score).slice(0, BEST_RUNS_KEPT);
}

export function dailyStreak({ dailyStars }: Records, today: string): number {
  return streakOf(Object.keys(dailyStars), today);
}
