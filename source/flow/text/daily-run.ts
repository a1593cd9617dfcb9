import { ACTS, BATTLES, BATTLES_PER_PLANET } from '../../modes/campaign/schedule.ts';
import type { DailyAttempt, Records } from '../../storage/records.ts';
import type { Page } from '../frontend.ts';
import { heroName } from './campaign.ts';
import { menuPage, paragraph, terms } from './pages.ts';
import { plural } from './phrases.ts';

const DAYS_SHOWN = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

/** As in "★★★★ ★★×· ···· 6/12, score 1840": the battles won, the one that was lost, and the rest. */
export function attemptText({ battlesWon, score, isOver, isAssisted }: DailyAttempt): string {
  const marks = '★'.repeat(battlesWon) + (isOver && battlesWon < BATTLES ? '×' : '');
  const acts = ACTS.map((_, act) =>
    marks.padEnd(BATTLES, '·').slice(act * BATTLES_PER_PLANET, (act + 1) * BATTLES_PER_PLANET),
  );
  const result = isOver ? `score ${score}` : 'unfinished';
  return `${acts.join(' ')} ${battlesWon}/${BATTLES}, ${result}${isAssisted ? ', assisted' : ''}`;
}

/** A result to paste. It names no planet, zombie or upgrade. */
export function pasteLine(date: string, attempt: DailyAttempt): string {
  return `Alien vs. Zombie run ${date} ${attemptText(attempt)}`;
}

export function pastDaysPage({ dailyRuns }: Records, today: string): Page {
  const dates = Array.from({ length: DAYS_SHOWN }, (_, back) =>
    new Date(Date.parse(today) - back * DAY_MS).toISOString().slice(0, 10),
  );
  const attempts = dates.flatMap((date) => dailyRuns[date] ?? []);
  const wins = attempts.filter(({ battlesWon }) => battlesWon === BATTLES).length;
  // The days before the player's first run would only be a long list of gaps.
  const shown = dates.slice(0, dates.findLastIndex((date) => dailyRuns[date]) + 1);
  const lines = shown.map((date) => {
    const attempt = dailyRuns[date];
    return [date, attempt ? `${attemptText(attempt)}, as ${heroName(attempt.hero)}` : 'not played'];
  });
  return menuPage('Daily runs', 'star', [
    paragraph(
      `In the last ${DAYS_SHOWN} days you have played ${plural(attempts.length, 'run')}, and won ${wins}.`,
    ),
    terms(Object.fromEntries(lines)),
  ]);
}
