import { ALIEN_KINDS } from '../../content/aliens.ts';
import { MODIFIERS } from '../../content/modifiers/index.ts';
import { RANKS } from '../../modes/campaign/ranks.ts';
import { type Day, longestStreak } from '../../modes/puzzle/streaks.ts';
import type { Profile } from '../../storage/profile.ts';
import { dailiesSolved, dailyStreak } from '../../storage/progress.ts';
import type { RecordedRun, Records } from '../../storage/records.ts';
import type { Block, Page } from '../frontend.ts';
import { heroName } from '../text/campaign.ts';
import { pastDaysPage } from '../text/daily-run.ts';
import { featsPage } from '../text/feats.ts';
import { heading, menuPage, paragraph, terms } from '../text/pages.ts';
import { plural } from '../text/phrases.ts';
import { packProgress } from './puzzles.ts';

/** An overview, and a further page for each long list that has something in it. */
export function recordsPage(profile: Profile, today: Day): Page {
  const records = profile.records.read();
  const runs = runLists(records);
  const hasDailyRuns = Object.keys(records.dailyRuns).length > 0;
  return {
    ...menuPage('Records', 'star', overview(records, today)),
    further: [
      { ...featsPage(profile), command: 'feats' },
      ...(runs.length > 0 ? [menuPage('Runs', 'star', runs)] : []),
      ...(hasDailyRuns ? [pastDaysPage(records, today.date)] : []),
    ],
  };
}

function overview(records: Records, today: Day): Block[] {
  const dailies = dailiesSolved(records);
  const daily = `${plural(dailies.length, 'day')} solved, streak ${dailyStreak(records, today)}, longest ${longestStreak(dailies)}`;
  const hasGames = Object.keys(records.standings).length > 0 || records.firstCampaign !== undefined;
  return [
    ...standings(records.standings),
    ...(hasGames ? [] : [paragraph('No game has been finished yet.')]),
    heading('Campaign wins, by alien and rank'),
    winGrid(records),
    heading('Puzzles'),
    terms({ Pack: packProgress(records), Daily: daily }),
  ];
}

function winGrid({ rankedWins }: Records): Block {
  const ranks = RANKS.map((_, index) => String(index + 1));
  const rows = ALIEN_KINDS.map(({ id, name }) => [
    name,
    ...ranks.map((rank) => String(rankedWins[id]?.[rank] ?? '·')),
  ]);
  return { type: 'table', rows: [['Rank', ...ranks], ...rows] };
}

function runLists(records: Records): Block[] {
  return [
    ...bestRuns('Best runs', records.runs),
    ...customRuns(records.customRuns ?? []),
    ...bestRuns('Assisted runs', records.assistedRuns ?? []),
    ...firstCampaign(records),
  ];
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

/** The column of depths appears once a run has gone on after its win. */
function standings(byName: Records['standings']): Block[] {
  const all = Object.entries(byName).sort(([a], [b]) => (a < b ? -1 : 1));
  if (all.length === 0) return [];
  const rows = [
    ['', 'Games', 'Wins', 'Fewest turns', 'Best ram', 'Score', 'Depth'],
    ...all.map(([name, { games, wins, fewestTurns, hardestRam, bestScore, depth }]) =>
      [name, games, wins, fewestTurns, hardestRam, bestScore, depth].map((cell) =>
        String(cell ?? '-'),
      ),
    ),
  ];
  const hasDepth = all.some(([, { depth }]) => depth);
  return [{ type: 'table', rows: hasDepth ? rows : rows.map((row) => row.slice(0, -1)) }];
}

function bestRuns(title: string, runs: readonly RecordedRun[]): Block[] {
  const rows = runs.map(({ score, hero, rank, battlesWon, date, seed }) =>
    [heroName(hero), score, rank, battlesWon, date, seed].map(String),
  );
  if (rows.length === 0) return [];
  return [
    heading(title),
    { type: 'table', rows: [['', 'Score', 'Rank', 'Battles', 'Date', 'Seed'], ...rows] },
  ];
}

/** A run may have more modifiers than a table's row can hold, so these are lines that wrap. */
function customRuns(runs: readonly RecordedRun[]): Block[] {
  const nameOf = (stored: string): string =>
    MODIFIERS.find(({ id }) => id === stored)?.name ?? stored;
  const lines = runs.map(({ score, hero, rank, battlesWon, date, seed, modifiers = [] }) => ({
    term: `${heroName(hero)}, ${score}`,
    text: `${modifiers.map(nameOf).join(', ')}. Rank ${rank}, ${plural(battlesWon, 'battle')}, ${date}, seed ${seed}.`,
  }));
  return lines.length > 0 ? [heading('Custom runs'), { type: 'terms', terms: lines }] : [];
}
