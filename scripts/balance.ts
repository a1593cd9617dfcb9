// Bots play seeded games. Usage: npm run balance -- [classic] [campaign] [upgrades] [--games N]
import { parseArgs } from 'node:util';
import { ALIEN_KINDS, type AlienKind, ZIB } from '../source/content/aliens.ts';
import { UPGRADES, type Upgrade } from '../source/content/upgrades.ts';
import { outcomeOf } from '../source/engine/position.ts';
import { RANKS } from '../source/modes/campaign/ranks.ts';
import { battlesWon, newRun, runOutcome } from '../source/modes/campaign/run.ts';
import { newClassic } from '../source/modes/classic/classic.ts';
import {
  type ClassicSettings,
  DEFAULT_SETTINGS,
  DIFFICULTIES,
} from '../source/modes/classic/settings.ts';
import { battleHint } from '../source/modes/hint.ts';
import type { Bot } from '../source/solver/bots.ts';
import { botOf, playBoard, playRun, type Skill } from './bot-play.ts';
import { median, percent, percentile, printHeader, printRow } from './statistics.ts';
import { keysFor } from './steering-keys.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '300' } },
});
const seeds = Array.from({ length: Number(values.games) }, (_, index) => `balance-${index}`);

/** In the campaign, the planning bot switches as many arrows as it has energy for. */
const PLANNER = Infinity;

function classic(): void {
  const skills: Skill[] = ['random', 0, 1, 2, 3, 4];
  const boards: ClassicSettings[] = [
    ...DIFFICULTIES.map((difficulty) => ({ ...DEFAULT_SETTINGS, difficulty })),
    { rows: 3, columns: 3, zombies: 1, difficulty: 'normal' },
    { rows: 5, columns: 9, zombies: 9, difficulty: 'normal' },
    { rows: 7, columns: 11, zombies: 3, difficulty: 'normal' },
    { rows: 9, columns: 15, zombies: 6, difficulty: 'normal' },
  ];
  printHeader(
    'Board, zombies',
    'Random moves',
    'No switches',
    '1 a turn',
    '2 a turn',
    '3 a turn',
    '4 a turn',
  );
  for (const settings of boards) {
    const results = skills.map((skill) => {
      const games = seeds.map((seed) => playBoard(newClassic(settings, seed), botOf(skill, seed)));
      const wins = games.map(({ game }) => outcomeOf(game.position) === 'victory');
      return `${percent(wins)}, ${median(games.map(({ tally }) => tally.moves))}`;
    });
    printRow(
      `${settings.rows}x${settings.columns}, ${settings.zombies}, ${settings.difficulty}`,
      ...results,
    );
  }
}

function printRuns(
  label: string,
  skill: Skill,
  alienKind: AlienKind,
  rank: number,
  upgrades: Upgrade[] = [],
): void {
  const played = seeds.map((seed) =>
    playRun(newRun(alienKind, rank, seed, upgrades), botOf(skill, seed)),
  );
  const wins = percent(played.map(({ run }) => runOutcome(run) === 'victory'));
  const battles = played.reduce((sum, { run }) => sum + battlesWon(run), 0) / played.length;
  printRow(
    label,
    wins,
    battles.toFixed(1),
    median(played.flatMap(({ battleTurns }) => battleTurns)),
  );
}

const RUN_COLUMNS = ['Runs won', 'Mean battles won', 'Median turns a battle'];

function campaign(): void {
  printHeader('Bot, alien, rank', ...RUN_COLUMNS);
  printRuns('Random moves, Zib, 1', 'random', ZIB, 1);
  printRuns('No switches, Zib, 1', 0, ZIB, 1);
  for (let rank = 1; rank <= RANKS.length; rank++) {
    for (const alienKind of rank === 1 || rank === RANKS.length ? ALIEN_KINDS : [ZIB]) {
      printRuns(`Planning, ${alienKind.name}, ${rank}`, PLANNER, alienKind, rank);
    }
  }
}

/** At a middle rank, where there is room to do both better and worse. */
function upgrades(): void {
  printHeader('Granted to Zib at rank 3', ...RUN_COLUMNS);
  printRuns('Nothing', PLANNER, ZIB, 3);
  for (const upgrade of UPGRADES) printRuns(upgrade.name, PLANNER, ZIB, 3, [upgrade]);
}

/** What the hint's plans cost in keys, over whole runs. */
function keys(): void {
  const counts: number[] = [];

  const hintBot: Bot = (position) => {
    const { switches, direction = 'up' } = battleHint(position);
    counts.push(keysFor(position, { switches, direction }).length);

    return { switches, direction };
  };
  for (let run = 0; counts.length < 200; run++) playRun(newRun(ZIB, 1, `keys-${run}`), hintBot);
  printHeader('Campaign turns', 'Median keys', '95th percentile');
  printRow(200, median(counts.slice(0, 200)), percentile(counts.slice(0, 200), 0.95));
}

for (const [name, table] of Object.entries({ classic, campaign, upgrades, keys })) {
  if (positionals.length === 0 || positionals.includes(name)) table();
}
