import { type Day, longestStreak } from '../../modes/puzzle/streaks.ts';
import { dailiesSolved, dailyStreak } from '../../storage/progress.ts';
import type { Records } from '../../storage/records.ts';
import type { Block, Page } from '../frontend.ts';
import { heroName } from '../text/campaign.ts';
import { heading, menuPage, paragraph, terms } from '../text/pages.ts';
import { plural } from '../text/phrases.ts';
import { packProgress } from './puzzles.ts';

export function recordsPage(records: Records, today: Day): Page {
  const dailies = dailiesSolved(records);
  const daily = `${plural(dailies.length, 'day')} solved, streak ${dailyStreak(records, today)}, longest ${longestStreak(dailies)}`;
  const hasGames = Object.keys(records.standings).length > 0 || records.firstCampaign !== undefined;
  return menuPage('Records', 'star', [
    ...standings(records.standings),
    ...(hasGames ? [] : [paragraph('No game has been finished yet.')]),
    heading('Puzzles'),
    terms({
      Pack: { text: packProgress(records), picture: 'portal' },
      Daily: { text: daily, picture: 'star' },
    }),
    ...bestRuns('Best runs', records.runs),
    ...bestRuns('Assisted runs', records.assistedRuns ?? []),
    ...firstCampaign(records),
  ]);
}

function firstCampaign({ firstCampaign: old }: Records): Block[] {
  if (!old) return [];
  return [
    heading('Under the old scoring'),
    paragraph(
      'These are from before aliens had powers. New runs are not ranked with them.',
      'faint',
    ),
    ...standings(old.standings),
    ...bestRuns('Old best runs', old.runs),
    ...bestRuns('Old assisted runs', old.assistedRuns),
  ];
}

function standings(byName: Records['standings']): Block[] {
  const rows = Object.entries(byName)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, { games, wins, fewestTurns, hardestRam, bestScore }]) =>
      [name, games, wins, fewestTurns ?? '-', hardestRam, bestScore ?? '-'].map(String),
    );
  if (rows.length === 0) return [];
  const headings = ['', 'Games', 'Wins', 'Fewest turns', 'Best ram', 'Score'];
  return [{ type: 'table', rows: [headings, ...rows] }];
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
