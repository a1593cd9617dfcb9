import { ALIEN_KINDS } from '../../content/aliens.ts';
import { type Day, longestStreak } from '../../modes/puzzle/streaks.ts';
import { dailiesSolved, dailyStreak } from '../../storage/progress.ts';
import type { Records } from '../../storage/records.ts';
import type { Block, Page } from '../frontend.ts';
import { heading, menuPage, paragraph, terms } from '../text/pages.ts';
import { plural } from '../text/phrases.ts';
import { packProgress } from './puzzles.ts';

export function recordsPage(records: Records, today: Day): Page {
  const dailies = dailiesSolved(records);
  const daily = `${plural(dailies.length, 'day')} solved, streak ${dailyStreak(records, today)}, longest ${longestStreak(dailies)}`;
  return menuPage('Records', 'star', [
    standings(records),
    heading('Puzzles'),
    terms({
      Pack: { text: packProgress(records), picture: 'portal' },
      Daily: { text: daily, picture: 'star' },
    }),
    ...bestRuns('Best runs', records.runs),
    ...bestRuns('Assisted runs', records.assistedRuns ?? []),
  ]);
}

function standings(records: Records): Block {
  const rows = Object.entries(records.standings)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, { games, wins, fewestTurns, hardestRam, bestScore }]) =>
      [name, games, wins, fewestTurns ?? '-', hardestRam, bestScore ?? '-'].map(String),
    );
  if (rows.length === 0) return paragraph('No game has been finished yet.');
  return {
    type: 'table',
    rows: [['', 'Games', 'Wins', 'Fewest turns', 'Best ram', 'Score'], ...rows],
  };
}

function bestRuns(title: string, runs: Records['runs']): Block[] {
  const rows = runs.map(({ score, hero, rank, battlesWon, date, seed }) =>
    [heroName(hero), score, rank, battlesWon, date, seed].map(String),
  );
  if (rows.length === 0) return [];
  return [
    heading(title),
    { type: 'table', rows: [['', 'Score', 'Rank', 'Battles', 'Date', 'Seed'], ...rows] },
  ];
}

export function heroName(stored: string): string {
  return ALIEN_KINDS.find(({ id }) => id === stored.toLowerCase())?.name ?? stored;
}
