import { ZIB } from '../../source/content/aliens.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { DEFAULT_SETTINGS } from '../../source/modes/classic/settings.ts';
import type { Match } from '../../source/modes/modes.ts';
import { dailyPuzzle } from '../../source/modes/puzzle/daily.ts';
import { missedChances } from '../../source/modes/review.ts';
import { learnerBot } from '../../source/solver/bots.ts';
import { movesOfBoard, runAtBattle } from '../bot-play.ts';
import { printRow, timesText } from '../statistics.ts';

/** Inside this process, since they wait for no terminal. */
export function searches(): void {
  const timed = (work: () => unknown): number => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const dates = Array.from({ length: 70 }, (_, day) =>
    new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
  );
  printRow('Making a daily', timesText(dates.map((date) => timed(() => dailyPuzzle(date)))));
  for (const [name, startOf] of Object.entries({
    Classic: (seed: string): Match => newClassic(DEFAULT_SETTINGS, seed),
    'the campaign': (seed: string): Match => runAtBattle(newRun(ZIB, 1, seed), 6),
  })) {
    const times = Array.from({ length: 40 }, (_, index) => {
      const moves = movesOfBoard(startOf(`bench-${index}`), learnerBot);
      return timed(() => missedChances(moves));
    });
    printRow(`Reviewing a battle of ${name}`, timesText(times));
  }
}
