// Bots play seeded games. Usage: npm run balance -- [TABLE...] [--games N] [--shard 1/2]

import { parseArgs } from 'node:util';
import { ALIEN_KINDS, type AlienKind, ZIB } from '../source/content/aliens.ts';
import { ANNOUNCING_KINDS } from '../source/content/index.ts';
import { FAMILIES, UPGRADES } from '../source/content/upgrades/index.ts';
import type { Upgrade } from '../source/content/upgrades/upgrade.ts';
import type { AnnouncingKind } from '../source/content/zombies/announcing.ts';
import type { ZombieKind } from '../source/engine/definitions.ts';
import { outcomeOf } from '../source/engine/position.ts';
import { RANKS } from '../source/modes/campaign/ranks.ts';
import {
  battlesWon,
  lifeAfterBattle,
  newRun,
  type Run,
  runOutcome,
} from '../source/modes/campaign/run.ts';
import { BATTLES, BATTLES_PER_PLANET } from '../source/modes/campaign/schedule.ts';
import { newClassic } from '../source/modes/classic/classic.ts';
import {
  type ClassicSettings,
  DEFAULT_SETTINGS,
  DIFFICULTIES,
} from '../source/modes/classic/settings.ts';
import { battleHint } from '../source/modes/hint.ts';
import type { Bot } from '../source/solver/bots.ts';
import {
  anyDoor,
  botOf,
  byFamily,
  type DoorPolicy,
  elites,
  playBoard,
  playRun,
  type Skill,
} from './bot-play.ts';
import { median, percent, percentile, printHeader, printRow } from './statistics.ts';
import { keysFor } from './steering-keys.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '300' }, shard: { type: 'string', default: '1/1' } },
});
const seeds = Array.from({ length: Number(values.games) }, (_, index) => `balance-${index}`);

/** With `--shard`, it plays only its share of the campaign's rows, so that several can run at once. */
const [shardNumber = 1, shards = 1] = values.shard.split('/').map(Number);
const shard = shardNumber - 1;

/** The planning bot has no limit on switches, since energy limits it in the campaign. */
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

/** One row of a table of runs. */
interface Row {
  readonly label: string;
  readonly rank: number;
  readonly skill?: Skill;
  readonly alienKind?: AlienKind;
  readonly policy?: DoorPolicy;
  readonly granted?: readonly Upgrade[];
}

/** The rank used for comparisons: at this one, a change can show as better or as worse. */
const MIDDLE_RANK = 5;

function playRow(
  { label, rank, skill = PLANNER, alienKind = ZIB, policy, granted }: Row,
  watch?: Parameters<typeof playRun>[3],
): Run[] {
  const runs = seeds.map((seed, index) => {
    if (process.stderr.isTTY) process.stderr.write(`\r${label}: ${index} of ${seeds.length}\x1b[K`);
    return playRun(newRun(alienKind, rank, seed, granted), botOf(skill, seed), policy, watch);
  });
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  return runs;
}

function printRuns(title: string, rows: readonly Row[]): void {
  printHeader(
    title,
    'Runs won',
    'Mean battles won',
    'Median turns a battle',
    'Upgrades that two runs share',
  );
  for (const row of rows.filter((_, index) => index % shards === shard)) {
    const turns: number[] = [];
    let moves = 0;
    const runs = playRow(row, ({ game }) => {
      moves += 1;
      if (!outcomeOf(game.position)) return;
      turns.push(moves);
      moves = 0;
    });
    const whole = runs.filter((run) => run.path.length === BATTLES);
    const shared = whole
      .slice(1)
      .flatMap((run, index) =>
        run.upgrades.map((upgrade) => whole[index]?.upgrades.includes(upgrade) === true),
      );
    const battles = runs.reduce((sum, run) => sum + battlesWon(run), 0) / runs.length;
    printRow(
      row.label,
      percent(runs.map((run) => runOutcome(run) === 'victory')),
      battles.toFixed(1),
      median(turns),
      shared.length > 0 ? percent(shared) : '',
    );
  }
}

function bots(): void {
  printRuns('Bot and alien, at rank 1', [
    { label: 'Random moves, Zib', rank: 1, skill: 'random' },
    { label: 'No switches, Zib', rank: 1, skill: 0 },
    ...ALIEN_KINDS.map(
      (alienKind): Row => ({
        label: `Learner, ${alienKind.name}`,
        rank: 1,
        skill: 'learner',
        alienKind,
      }),
    ),
  ]);
}

function ranks(): void {
  const top = RANKS.length;
  printRuns('Planner: alien, rank', [
    ...RANKS.map((_, index) => ({ label: `Zib, ${index + 1}`, rank: index + 1 })),
    ...ALIEN_KINDS.slice(1).map((alienKind) => ({
      label: `${alienKind.name}, ${top}`,
      rank: top,
      alienKind,
    })),
  ]);
}

function doors(): void {
  const isHale = (run: Run): boolean =>
    lifeAfterBattle(run) >= run.game.position.alien.maxLife * 0.75;
  const policies: [string, DoorPolicy][] = [
    ['Any door', anyDoor],
    ['The family held most', byFamily()],
    ['Every elite', elites(() => true)],
    ['No elite', elites(() => false)],
    ['Elites when hale', elites(isHale)],
    ['Elites before the last act', elites((run) => run.path.length < BATTLES - BATTLES_PER_PLANET)],
    ...FAMILIES.map((family): [string, DoorPolicy] => [`${family.name} first`, byFamily(family)]),
  ];
  printRuns(
    `Planner at rank ${MIDDLE_RANK}, choosing`,
    policies.map(([label, policy]) => ({ label, rank: MIDDLE_RANK, policy })),
  );
}

/** Grants each upgrade, and any that it requires, to the learner bot, whose runs are quick. */
function upgrades(): void {
  const rows = UPGRADES.map((upgrade) => ({
    label: upgrade.name,
    granted: UPGRADES.filter(({ id }) => id === upgrade.id || id === upgrade.requires),
  }));
  printRuns(
    'Granted to the learner at rank 1',
    [{ label: 'Nothing' }, ...rows].map((row) => ({ ...row, rank: 1, skill: 'learner' })),
  );
}

/** Counts how often each kind of zombie gets to use its trick, or else to take a turn. */
function tricks(): void {
  const columns = (
    [
      [1, 'learner'],
      [RANKS.length, PLANNER],
    ] as const
  ).map(([rank, skill]) => {
    const uses = new Map<ZombieKind, boolean[]>();
    let shown = new Set<ZombieKind | undefined>();
    playRow({ label: `Rank ${rank}`, rank, skill }, ({ game: { position } }, steps) => {
      for (const { event, position: then } of steps) {
        const digit = event.type === 'wound' ? event.by : 'digit' in event && event.digit;
        const kind = then.zombies.find((zombie) => zombie.digit === digit)?.kind as
          | AnnouncingKind
          | undefined;
        const isSpecial =
          !kind?.isBoss && (kind?.special !== undefined || kind?.onDefeat !== undefined);
        if (
          isSpecial
            ? event.type === 'effect' && !/frozen|loses|avenged/.test(event.text)
            : ['wound', 'miss'].includes(event.type)
        )
          shown.add(kind);
      }
      if (!outcomeOf(position)) return;
      for (const kind of new Set(position.zombies.map((zombie) => zombie.kind)))
        uses.set(kind, [...(uses.get(kind) ?? []), shown.has(kind)]);
      shown = new Set();
    });
    return uses;
  });
  printHeader('Shows its rule', 'Learner at rank 1', 'Planner at the top rank');
  for (const kind of ANNOUNCING_KINDS)
    printRow(kind.name, ...columns.map((uses) => percent(uses.get(kind) ?? [])));
}

/** Counts the keys that it takes to enter the hints' plans, over whole runs. */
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

for (const [name, table] of Object.entries({
  classic,
  bots,
  ranks,
  doors,
  upgrades,
  tricks,
  keys,
})) {
  if (positionals.length === 0 || positionals.includes(name)) table();
}
