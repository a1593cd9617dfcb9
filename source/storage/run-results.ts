// How a run of the campaign enters the records.

import { idsMetIn } from '../modes/campaign/met.ts';
import {
  battlesWon,
  isAssisted,
  isEndless,
  type Run,
  runKindOf,
  runOutcome,
  scoreOf,
} from '../modes/campaign/run.ts';
import { addRankedWin, type Records } from './records.ts';
import { countsNow, isCounted, recordResult, STANDING, standingFor } from './results.ts';

const BEST_RUNS_KEPT = 10;

/** The first run in which anything is done becomes the attempt of its day, and is followed from then on. */
export function recordDailyAttempt(records: Records, run: Run): void {
  const { dailyDate, id, alienKind } = run;
  if (!dailyDate || run.isTyped || isEndless(run) || isLaterAttempt(records, run)) return;
  if (records.dailyRuns[dailyDate]?.isOver) return;
  records.dailyRuns[dailyDate] = {
    game: id,
    hero: alienKind.id,
    battlesWon: battlesWon(run),
    score: scoreOf(run),
    isOver: runOutcome(run) !== undefined,
    isAssisted: isAssisted(run),
  };
}

/** Whether this is a daily run of which another attempt came first. */
export function isLaterAttempt({ dailyRuns }: Records, { dailyDate, id = '' }: Run): boolean {
  const first = dailyDate && dailyRuns[dailyDate];
  // The endless part of a run has an id that begins with the run's.
  return Boolean(first && !id.startsWith(first.game ?? ''));
}

/** The codex and the depth are entered as each battle ends. Everything else waits for the end of the run. */
export function recordBattle(records: Records, run: Run, date: string): void {
  if (run.isTyped) return;
  records.met = [...new Set([...(records.met ?? []), ...idsMetIn(run)])];
  if (isCounted(records, run) || isLaterAttempt(records, run)) return;
  recordDailyAttempt(records, run);
  const hasEnded = runOutcome(run) !== undefined && countsNow(records, run);
  if (isEndless(run)) recordDepth(records, run);
  else if (hasEnded) recordEnd(records, run, date);
}

/** The name of the standing that a run counts in. */
export function standingNameOf(run: Run): string {
  const kind = runKindOf(run);
  if (isAssisted(run)) return STANDING.campaignApart('assisted');
  return kind === 'standard' ? STANDING.campaign(run.rank) : STANDING.campaignApart(kind);
}

/** Only a win in such a run opens the next rank. */
export function isRanked(run: Run): boolean {
  return runKindOf(run) === 'standard' && !isAssisted(run);
}

function recordDepth(records: Records, run: Run): void {
  const standing = standingFor(records, standingNameOf(run));
  standing.depth = Math.max(standing.depth ?? 0, battlesWon(run));
}

function recordEnd(records: Records, run: Run, date: string): void {
  const { alienKind, rank, seed, tally, modifiers } = run;
  const isWon = runOutcome(run) === 'victory';
  const score = scoreOf(run);
  recordResult(records, standingNameOf(run), { isWon, turns: tally.moves, ram: tally.ram, score });
  if (isWon && isRanked(run)) {
    records.highestRankWon = Math.max(records.highestRankWon, rank);
    addRankedWin(records, alienKind.id, rank);
  }
  const list = listOf(run);
  if (!list) return;
  const entry = {
    score,
    hero: alienKind.id,
    rank,
    battlesWon: battlesWon(run),
    seed,
    date,
    replay: run.id,
    ...(modifiers.length > 0 && { modifiers: modifiers.map(({ id }) => id) }),
  };
  records[list] = [...(records[list] ?? []), entry]
    .sort((a, b) => b.score - a.score)
    .slice(0, BEST_RUNS_KEPT);
}

/** The list of best runs that a run may enter. A daily run has the list of days instead. */
function listOf(run: Run): 'runs' | 'assistedRuns' | 'customRuns' | undefined {
  const kind = runKindOf(run);
  if (kind === 'standard') return isAssisted(run) ? 'assistedRuns' : 'runs';
  return kind === 'custom' && !isAssisted(run) ? 'customRuns' : undefined;
}
