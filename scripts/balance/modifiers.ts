// Tables for modifiers, the daily run and the endless run.

import { MODIFIERS } from '../../source/content/modifiers/index.ts';
import { apply } from '../../source/modes/apply.ts';
import { dailyRun } from '../../source/modes/campaign/daily.ts';
import { battlesWon } from '../../source/modes/campaign/run.ts';
import { learnerBot } from '../../source/solver/bots.ts';
import { playRun } from '../bot-play.ts';
import { median, percent, printHeader, printRow } from '../statistics.ts';
import { shareOf } from './options.ts';
import { isWon, PLANNER, playRow, printRuns } from './rows.ts';

const YEAR = Array.from({ length: 365 }, (_, day) =>
  new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
);

/** The learner plays these, since its runs are quick. */
export function modifiers(): void {
  const rows = MODIFIERS.map((modifier) => ({ label: modifier.name, modifiers: [modifier] }));
  printRuns(
    'Learner at rank 1, with',
    [{ label: 'No modifier' }, ...rows].map((row) => ({ ...row, rank: 1, bot: learnerBot })),
  );
}

export function dailies(): void {
  printHeader('The daily runs of 2027', 'Runs', 'Runs won');
  for (const [name, bot] of [
    ['Learner', learnerBot],
    ['Planner', PLANNER],
  ] as const) {
    const wins = shareOf(YEAR).map((date) => isWon(playRun(dailyRun(date), bot)));
    printRow(name, wins.length, percent(wins));
  }
}

export function endless(): void {
  printHeader('Planner, onward from rank 1', 'Runs', 'Median depth', 'Greatest depth');
  const won = playRow({ label: 'Endless', rank: 1 }).filter(isWon);
  const depths = won.map((run) =>
    battlesWon(playRun(apply(run, { type: 'onward' }).match, PLANNER)),
  );
  printRow('Every alien in turn', depths.length, median(depths), Math.max(...depths));
}
