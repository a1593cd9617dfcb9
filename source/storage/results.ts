// How a decided game enters the records.

import { outcomeOf } from '../engine/position.ts';
import {
  battlesWon,
  idsMetIn,
  isAssisted,
  type Run,
  runOutcome,
  scoreOf,
} from '../modes/campaign/run.ts';
import { aliensUnlockedBy } from '../modes/campaign/unlocks.ts';
import type { ClassicMatch } from '../modes/classic/classic.ts';
import type { BaseMatch } from '../modes/match.ts';
import { type Puzzle, starsOf } from '../modes/puzzle/puzzle.ts';
import type { Records } from './records.ts';

const BEST_RUNS_KEPT = 10;

/** The keys of the standings. They are stored, so changing one is a change of format. */
export const STANDING = {
  classic: (difficulty = 'own board') => `Classic (${difficulty})`,
  campaign: (rank: number) => `Campaign (rank ${rank})`,
  assisted: 'Campaign (assisted)',
  puzzles: 'Puzzles',
  daily: 'Daily',
};

interface Result {
  readonly isWon: boolean;
  readonly ram: number;
  readonly turns?: number;
  readonly score?: number;
}

export function recordClassic(records: Records, classic: ClassicMatch): void {
  if (!countsNow(records, classic)) return;
  const { difficulty, game, tally } = classic;
  const isWon = outcomeOf(game.position) === 'victory';
  recordResult(records, STANDING.classic(difficulty), {
    isWon,
    turns: tally.moves,
    ram: tally.ram,
  });
}

export function recordPuzzle(records: Records, puzzle: Puzzle, utcOffset?: number): void {
  const { origin, tally } = puzzle;
  const keep = (stars: Record<string, number>, key: string | number): void => {
    stars[key] = Math.max(stars[key] ?? 0, starsOf(puzzle));
  };
  if (origin.from === 'pack') keep(records.packStars, origin.number);
  if (origin.from === 'daily') keep(records.dailyStars, origin.date);
  if (origin.from === 'daily' && utcOffset !== undefined)
    records.dailyOffsets = { [origin.date]: utcOffset, ...records.dailyOffsets };
  if (!countsNow(records, puzzle)) return;
  const standing = origin.from === 'daily' ? STANDING.daily : STANDING.puzzles;
  recordResult(records, standing, { isWon: true, ram: tally.ram });
}

/** An unlock counts as soon as its battle ends. Everything else waits for the end of the run. */
export function recordBattle(records: Records, run: Run, date: string): void {
  if (run.isTyped) return;
  const { alienKind, rank, seed, tally } = run;
  records.met = [...new Set([...(records.met ?? []), ...idsMetIn(run)])];
  if (isCounted(records, run)) return;
  const assisted = isAssisted(run);
  if (!assisted) records.heroes = [...new Set([...records.heroes, ...aliensUnlockedBy(tally)])];
  if (!runOutcome(run) || !countsNow(records, run)) return;
  const isWon = runOutcome(run) === 'victory';
  const score = scoreOf(run);
  recordResult(records, assisted ? STANDING.assisted : STANDING.campaign(rank), {
    isWon,
    turns: tally.moves,
    ram: tally.ram,
    score,
  });
  if (isWon && !assisted) records.highestRankWon = Math.max(records.highestRankWon, rank);
  const entry = {
    score,
    hero: alienKind.id,
    rank,
    battlesWon: battlesWon(run),
    seed,
    date,
    replay: run.id,
  };
  const list = assisted ? 'assistedRuns' : 'runs';
  records[list] = [...(records[list] ?? []), entry]
    .sort((a, b) => b.score - a.score)
    .slice(0, BEST_RUNS_KEPT);
}

/** Whether some copy of a game has ended already. */
export function isCounted({ counted = [] }: Records, { id }: BaseMatch): boolean {
  return id !== undefined && counted.includes(id);
}

/** True the first time that a game ends, from whichever copy of it. */
function countsNow(records: Records, match: BaseMatch): boolean {
  if (isCounted(records, match)) return false;
  if (match.id !== undefined) records.counted = [...(records.counted ?? []), match.id];
  return true;
}

export function recordResult(
  records: Records,
  key: string,
  { isWon, ram, turns, score }: Result,
): void {
  const standing = records.standings[key] ?? { games: 0, wins: 0, hardestRam: 0 };
  records.standings[key] = standing;
  standing.games += 1;
  standing.hardestRam = Math.max(standing.hardestRam, ram);
  if (score !== undefined) standing.bestScore = Math.max(standing.bestScore ?? 0, score);
  if (!isWon) return;
  standing.wins += 1;
  if (turns !== undefined) standing.fewestTurns = Math.min(standing.fewestTurns ?? turns, turns);
}
