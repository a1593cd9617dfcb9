// How a decided game enters the records.

import { outcomeOf } from '../engine/position.ts';
import type { ClassicMatch } from '../modes/classic/classic.ts';
import type { BaseMatch } from '../modes/match.ts';
import { type Puzzle, starsOf } from '../modes/puzzle/puzzle.ts';
import type { Records } from './records.ts';

/** The keys of the standings. They are stored, so changing one is a change of format. */
export const STANDING = {
  classic: (difficulty = 'own board') => `Classic (${difficulty})`,
  campaign: (rank: number) => `Campaign (rank ${rank})`,
  campaignApart: (why: string) => `Campaign (${why})`,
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

/** Whether some copy of a game has ended already. */
export function isCounted({ counted = [] }: Records, { id }: BaseMatch): boolean {
  return id !== undefined && counted.includes(id);
}

/** Marks a game as counted. Returns false if some copy of it had been counted already. */
export function countsNow(records: Records, match: BaseMatch): boolean {
  if (isCounted(records, match)) return false;
  if (match.id !== undefined) records.counted = [...(records.counted ?? []), match.id];
  return true;
}

/** Adds the standing if it is new. */
export function standingFor({ standings }: Records, key: string): Records['standings'][string] {
  standings[key] ??= { games: 0, wins: 0, hardestRam: 0 };
  return standings[key];
}

export function recordResult(
  records: Records,
  key: string,
  { isWon, ram, turns, score }: Result,
): void {
  const standing = standingFor(records, key);
  standing.games += 1;
  standing.hardestRam = Math.max(standing.hardestRam, ram);
  if (score !== undefined) standing.bestScore = Math.max(standing.bestScore ?? 0, score);
  if (!isWon) return;
  standing.wins += 1;
  if (turns !== undefined) standing.fewestTurns = Math.min(standing.fewestTurns ?? turns, turns);
}
