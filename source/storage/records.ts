import * as v from 'valibot';
import { BATTLES } from '../modes/campaign/schedule.ts';
import { isDate } from '../modes/puzzle/daily.ts';
import { MAX_STARS } from '../modes/puzzle/puzzle.ts';
import type { JsonFormat } from './json-store.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const stars = v.pipe(count, v.maxValue(MAX_STARS));

const standing = v.looseObject({
  games: count,
  wins: count,
  fewestTurns: v.optional(count),
  hardestRam: count,
  bestScore: v.optional(count),
  /** The most battles won in a run that went on after its win. */
  depth: v.optional(count),
});

const runs = v.array(
  v.looseObject({
    score: count,
    hero: v.string(),
    rank: count,
    battlesWon: count,
    seed: v.string(),
    date: v.string(),
    /** The name of its replay. */
    replay: v.optional(v.string()),
    modifiers: v.optional(v.array(v.string())),
  }),
);

const dailyAttempt = v.looseObject({
  /** The id of the game that came first. */
  game: v.optional(v.string()),
  hero: v.string(),
  battlesWon: v.pipe(count, v.maxValue(BATTLES)),
  score: count,
  isOver: v.boolean(),
  isAssisted: v.boolean(),
});

const date = v.pipe(v.string(), v.check(isDate));
const standings = v.record(v.string(), standing);

const earnedFeat = v.looseObject({
  date: v.string(),
  /** The id of the game, and the number of the move in it. */
  game: v.string(),
  move: count,
  /** The ids of the aliens that it unlocked. */
  opened: v.optional(v.array(v.string())),
});

const schema = v.looseObject({
  /** Keyed by mode and difficulty: see `STANDING`. */
  standings: v.optional(standings, () => ({})),
  /** Keyed by the puzzle's number. */
  packStars: v.optional(v.record(v.string(), stars), () => ({})),
  dailyStars: v.optional(v.record(date, stars), () => ({})),
  /** For each of those dates, how many hours the player's clock was ahead of UTC. */
  dailyOffsets: v.optional(v.record(v.string(), v.number())),
  /** The ids of the aliens that are unlocked. Here and in `runs`, an id may start with a capital. */
  heroes: v.optional(v.array(v.string()), () => []),
  highestRankWon: v.optional(count, 0),
  /** How many ranked runs have been won, by the alien's id and then by rank. */
  rankedWins: v.optional(v.record(v.string(), v.record(v.string(), count)), () => ({})),
  /** Keyed by the feat's id. */
  feats: v.optional(v.record(v.string(), earnedFeat), () => ({})),
  /** The ids of the games that have been counted. */
  counted: v.optional(v.array(v.string())),
  /** The best runs, best first. */
  runs: v.optional(runs, () => []),
  /** The best runs among those that had many hints, or went back to an earlier save. */
  assistedRuns: v.optional(runs),
  /** The best runs among those with modifiers of the player's choice. */
  customRuns: v.optional(runs),
  dailyRuns: v.optional(v.record(date, dailyAttempt), () => ({})),
  /** The ids of the zombies, objects, upgrades and planets that runs have met. */
  met: v.optional(v.array(v.string())),
  /** What version 1 held of the campaign. It was scored otherwise, so no new run is ranked with it. */
  firstCampaign: v.optional(v.looseObject({ standings, runs, assistedRuns: runs })),
});

/** Wins, bests, stars, feats and unlocks. */
export type Records = v.InferOutput<typeof schema>;

export const RECORDS: JsonFormat<Records> = { version: 3, schema, migrate };

export type DailyAttempt = v.InferOutput<typeof dailyAttempt>;
export type RecordedRun = Records['runs'][number];

/** Every run whose replay is kept. */
export function recordedRuns(records: Records): RecordedRun[] {
  const { runs, assistedRuns = [], customRuns = [] } = records;
  return [...runs, ...assistedRuns, ...customRuns, ...oldRuns(records)];
}

/** The runs that were scored in the old way. */
export function oldRuns({ firstCampaign }: Records): RecordedRun[] {
  return firstCampaign ? [...firstCampaign.runs, ...firstCampaign.assistedRuns] : [];
}

export function addRankedWin({ rankedWins }: Records, alienId: string, rank: number): void {
  const byRank = rankedWins[alienId];
  rankedWins[alienId] = { ...byRank, [rank]: (byRank?.[rank] ?? 0) + 1 };
}

/** Versions 1 and 2 did not count wins by alien, so the grid starts with the won runs that they list. */
function migrate(stored: Records, version: number): Records {
  const records = version === 1 ? withFirstCampaignApart(stored) : stored;
  for (const { hero, rank, battlesWon } of [
    ...records.runs,
    ...(records.firstCampaign?.runs ?? []),
  ])
    if (battlesWon === BATTLES) addRankedWin(records, hero.toLowerCase(), rank);
  return records;
}

function withFirstCampaignApart(records: Records): Records {
  const { runs, assistedRuns = [], ...rest } = records;
  const all = Object.entries(records.standings);
  const old = all.filter(([name]) => name.startsWith('Campaign'));
  if (old.length + runs.length + assistedRuns.length === 0) return records;
  return {
    ...rest,
    standings: Object.fromEntries(all.filter((entry) => !old.includes(entry))),
    runs: [],
    firstCampaign: { standings: Object.fromEntries(old), runs, assistedRuns },
  };
}
