import { ALIEN_KINDS, type AlienKind } from '../../source/content/aliens.ts';
import type { Modifier } from '../../source/content/modifiers/modifier.ts';
import type { Upgrade } from '../../source/content/upgrades/upgrade.ts';
import { battlesWon, newRun, type Run, runOutcome } from '../../source/modes/campaign/run.ts';
import { type Bot, planningBot } from '../../source/solver/bots.ts';
import { type DoorPolicy, playRun, type Watcher } from '../bot-play.ts';
import { median, percent, printHeader, printRow } from '../statistics.ts';
import { SEEDS, shareOf } from './options.ts';

/** It has no limit on switches, since energy limits it in the campaign. */
export const PLANNER = planningBot(Infinity);

/** The rank used for comparisons: at this one, a change can show as better or as worse. */
export const MIDDLE_RANK = 5;

/** One row of a table of runs. Without an alien, they take turns. */
export interface Row {
  readonly label: string;
  readonly rank: number;
  readonly bot?: Bot;
  readonly alienKind?: AlienKind;
  readonly policy?: DoorPolicy;
  readonly modifiers?: readonly Modifier[];
  readonly granted?: readonly Upgrade[];
}

export function playRow(row: Row, watch?: Watcher): Run[] {
  const { label, rank, bot = PLANNER, policy, granted, modifiers } = row;
  const runs = SEEDS.map((seed, index) => {
    if (process.stderr.isTTY) process.stderr.write(`\r${label}: ${index} of ${SEEDS.length}\x1b[K`);
    const alienKind = row.alienKind ?? (ALIEN_KINDS[index % ALIEN_KINDS.length] as AlienKind);
    return playRun(
      newRun(alienKind, rank, seed, { upgrades: granted, modifiers }),
      bot,
      policy,
      watch,
    );
  });
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  return runs;
}

export function isWon(run: Run): boolean {
  return runOutcome(run) === 'victory';
}

export function printRuns(title: string, rows: readonly Row[]): void {
  printHeader(title, 'Runs won', 'Mean battles won', 'Turns in a won run', 'Turns with the power');
  for (const row of shareOf(rows)) {
    const uses: boolean[] = [];
    const runs = playRow(row, (_, steps) => uses.push(steps[0]?.event.type === 'power'));
    const battles = runs.reduce((sum, run) => sum + battlesWon(run), 0) / runs.length;
    const turns = median(runs.filter(isWon).map(({ tally }) => tally.moves));
    printRow(row.label, percent(runs.map(isWon)), battles.toFixed(1), turns || '', percent(uses));
  }
}
