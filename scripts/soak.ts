// A long run in search of rare faults. Usage: npm run soak -- [properties] [games] [forecasts] [frames]
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ALIEN_KINDS } from '../source/content/aliens.ts';
import { UPGRADES } from '../source/content/upgrades/index.ts';
import { findCells, objectAt } from '../source/engine/board.ts';
import { cellKey, DIRECTIONS } from '../source/engine/grid.ts';
import { EMPTY } from '../source/engine/objects.ts';
import { isAlive, outcomeOf } from '../source/engine/position.ts';
import { Random } from '../source/engine/random.ts';
import { switchesLeft } from '../source/engine/switches.ts';
import { actionsOf } from '../source/modes/actions.ts';
import { apply, applyAll } from '../source/modes/apply.ts';
import { RANKS } from '../source/modes/campaign/ranks.ts';
import { newRun, type Run } from '../source/modes/campaign/run.ts';
import { BATTLES } from '../source/modes/campaign/schedule.ts';
import { newClassic } from '../source/modes/classic/classic.ts';
import { DIFFICULTIES, maxZombies, SIDES } from '../source/modes/classic/settings.ts';
import type { Match } from '../source/modes/modes.ts';
import { readBoardFile } from '../source/storage/board-file/index.ts';
import { writeBoardFile } from '../source/storage/board-file/write.ts';
import { Driver } from './bench/driver.ts';
import { endlessBoard } from './bench/endless.ts';
import { botOf, playBotTurn, runAtBattle } from './bot-play.ts';
import { forecastFaults } from './forecast-check.ts';

const GAMES = 100_000;
const FORECASTS = 200_000;
const FRAMES = 10_000;
const PROPERTY_ROUNDS = 5;
const MAX_TURNS = 60;

/** The test files that use fast-check, on seeds that `npm test` never tries. */
function properties(): void {
  const files = fs
    .readdirSync('test', { recursive: true, encoding: 'utf8' })
    .map((name) => path.join('test', name))
    .filter((file) => /\.test\.tsx?$/.test(file))
    .filter((file) => fs.readFileSync(file, 'utf8').includes("from 'fast-check'"));
  for (let round = 1; round <= PROPERTY_ROUNDS; round++) {
    const seed = String(randomInt(2 ** 31));
    console.log(`Properties, round ${round} of ${PROPERTY_ROUNDS}: seed ${seed}`);
    const { status } = spawnSync(
      process.execPath,
      ['node_modules/vitest/vitest.mjs', 'run', '--reporter=dot', ...files],
      { stdio: 'inherit', env: { ...process.env, PROPERTY_SEED: seed } },
    );
    if (status === 0) continue;
    console.error(`To repeat this failure: PROPERTY_SEED=${seed} npm test`);
    process.exit(1);
  }
}

function anyMatch(seed: string, random: Random): Match {
  if (random.pick([true, false])) {
    const size = { rows: random.pick(SIDES.slice(0, 4)), columns: random.pick(SIDES.slice(0, 6)) };
    return newClassic(
      {
        ...size,
        zombies: random.between(1, maxZombies(size)),
        difficulty: random.pick(DIFFICULTIES),
      },
      seed,
    );
  }
  return anyRun(seed, random);
}

function anyRun(seed: string, random: Random): Run {
  const upgrades = random.sample(UPGRADES, random.between(0, BATTLES - 1));
  const start = newRun(random.pick(ALIEN_KINDS), random.between(1, RANKS.length), seed, upgrades);
  return runAtBattle(start, random.between(1, BATTLES), random.between(1, 150));
}

function playAndCheck(seed: string): void {
  const random = Random.fromSeed(seed);
  const bot = botOf(random.pick(['random', 0, 1] as const), seed);
  let match = anyMatch(seed, random);
  let last = match;
  while (!outcomeOf(match.game.position) && match.tally.moves < MAX_TURNS) {
    last = match;
    match = playBotTurn(match, bot);
    const { alien, zombies, board } = match.game.position;
    const cells = [alien, ...zombies.filter(isAlive)].map(({ cell }) => cell);
    assert(new Set(cells.map(cellKey)).size === cells.length, `${seed}: characters overlap`);
    assert(
      cells.every((cell) => objectAt(board, cell) === EMPTY),
      `${seed}: a character is not on an empty cell`,
    );
  }
  const saved = writeBoardFile(last);
  assert.equal(writeBoardFile(readBoardFile(Buffer.from(saved), { seed })), saved);
}

function games(): void {
  for (let game = 1; game <= GAMES; game++) {
    playAndCheck(`soak-${game}`);
    if (game % 20_000 === 0)
      console.log(`${game} games: ${Math.round(process.memoryUsage.rss() / 1e6)} MB`);
  }
}

/** Campaign turns, with any upgrades and any switches, and a seed that no test has used. */
function forecasts(): void {
  const batch = Date.now();
  for (let turns = 0, game = 0; turns < FORECASTS; game++) {
    const seed = `forecast-${batch}-${game}`;
    const random = Random.fromSeed(seed);
    for (let run = anyRun(seed, random); !outcomeOf(run.game.position); turns++) {
      const { position } = run.game;
      const arrows = findCells(position.board, ({ points }) => points !== undefined);
      const cells = random.sample(arrows, random.between(0, switchesLeft(position)));
      run = applyAll(
        run,
        actionsOf({
          switches: cells.map((cell) => ({ cell, direction: random.pick(DIRECTIONS) })),
        }),
      );
      const direction = random.pick(DIRECTIONS);
      const faults = forecastFaults(run.game, direction);
      if (faults.length > 0)
        assert.fail(
          `Going ${direction}, the forecast is wrong in ${faults}:\n${writeBoardFile(run)}`,
        );
      run = apply(run, { type: 'move', direction }).match;
    }
  }
  console.log(`${FORECASTS} forecasts came true`);
}

async function frames(): Promise<void> {
  const board = path.resolve('node_modules/.cache/scripts/endless.avz');
  fs.writeFileSync(board, endlessBoard());
  const game = new Driver([
    '--import',
    path.resolve('scripts/bench/probe.js'),
    path.resolve('dist/launch.cjs'),
    '--load',
    board,
    '--speed',
    'fast',
  ]);
  await game.until();
  for (let turn = 1, count = 0, reported = 0; count < FRAMES; turn++) {
    await game.press(`${'urdlrul'[turn % 7]}\r`, 'any key');
    await game.until('Esc');
    count = game.frames;
    if (count - reported < FRAMES / 5 && count < FRAMES) continue;
    reported = count;
    console.log(`${count} frames: ${Math.round((await game.probe()).rssMb)} MB`);
  }
  await game.close();
}

const wanted = process.argv.slice(2);
for (const [name, soak] of Object.entries({ properties, games, forecasts, frames })) {
  if (wanted.length === 0 || wanted.includes(name)) await soak();
}
