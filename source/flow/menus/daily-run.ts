import { dailyRun } from '../../modes/campaign/daily.ts';
import { RANKS } from '../../modes/campaign/ranks.ts';
import type { Run } from '../../modes/campaign/run.ts';
import type { Context, Environment } from '../context.ts';
import { attemptText, pastDaysPage } from '../text/daily-run.ts';
import { meaningsOf, menuPage, paragraph, terms } from '../text/pages.ts';
import { dateOf } from '../text/time.ts';

/** Today's run. Only the first attempt counts, so once that has been left for good, this is practice. */
export function todaysRun({ profile, now }: Environment): Run {
  const date = dateOf(now());
  const run = dailyRun(date);
  const isSpent = profile.records.read().dailyRuns[date] && !profile.autosaves.attemptAt(run);
  return isSpent ? { ...run, isPractice: true } : run;
}

/** Shows what today's run holds, and returns it when the player wants to play. */
export async function offerDailyRun(context: Context): Promise<Run> {
  const { frontend, dialogue, profile } = context;
  for (;;) {
    const run = todaysRun(context);
    const { alienKind, modifiers, rank, dailyDate = '' } = run;
    const records = profile.records.read();
    const attempt = records.dailyRuns[dailyDate];
    frontend.show(
      menuPage('Daily run', alienKind.id, [
        paragraph(`Everyone gets this run on ${dailyDate}. Your first attempt counts.`),
        terms({
          [alienKind.name]: alienKind.description,
          ...meaningsOf(modifiers),
          [`Rank ${rank}`]: `The difficulty, on a scale of 1 to ${RANKS.length}.`,
          Today: attempt !== undefined && attemptText(attempt),
        }),
      ]),
    );
    const play = run.isPractice
      ? { label: 'Practice', description: 'Play it again, for no record.' }
      : { label: attempt ? 'Continue' : 'Play' };
    const { answer } = await dialogue.choose('What now?', [
      { answer: 'play', ...play },
      { answer: 'days', label: 'Past days', description: 'See how your last 30 days went.' },
    ]);
    if (answer === 'play') return run;
    await frontend.read(pastDaysPage(records, dailyDate));
  }
}
