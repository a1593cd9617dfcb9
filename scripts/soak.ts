// A long run in search of rare faults. Usage: npm run soak -- [properties] [games] [forecasts] [frames] [--share PERCENT]

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ALIEN_KINDS } from '../source/content/aliens.ts';
import { MODIFIERS } from '../source/content/modifiers/index.ts';
import { FAMILIES, UPGRADES } from '../source/content/upgrades/index.ts';
import { findCells, objectAt } from '../source/engine/board.ts';
import type { Aim } from '../source/engine/definitions.ts';
import { cellKey, DIRECTIONS } from '../source/engine/grid.ts';
import { EMPTY } from '../source/engine/objects.ts';
import { isAlive, outcomeOf, type Position } from '../source/engine/position.ts';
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
import type { Bot } from '../source/solver/bots.ts';
import { readBoardFile } from '../source/storage/board-file/index.ts';
import { writeBoardFile } from '../source/storage/board-file/write.ts';
import { Driver } from './bench/driver.ts';
import { lastingBoard } from './bench/lasting.ts';
import { botOf, playBotTurn, runAtBattle } from './bot-play.ts';
import { forecastFaults, threatFaults } from './forecast-check.ts';
import { everyAim, worn } from './odd-positions.ts';
import { runParts } from './parts.ts';

const { positionals: wanted, values } = parseArgs({
  allowPositionals: true,
  options: { share: { type: 'string', default: '100' } },
});
assert(Number(values.share) > 0, '--share takes a percentage above 0.');
const shareOf = (count: number): number => Math.ceil((count * Number(values.share)) / 100);

const GAMES = shareOf(100_000);
const FORECASTS = shareOf(200_000);
const FRAMES = shareOf(10_000);
const PROPERTY_ROUNDS = shareOf(5);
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
  // Upgrades of one family bring its mastery, and an old save may hold more than there are slots.
  const choice = random.pick([UPGRADES, random.pick(FAMILIES).upgrades]);
  const upgrades = random
    .sample(choice, random.between(0, BATTLES - 1))
    .map(({ levels }) => random.pick(levels));
  const modifiers = random.sample(MODIFIERS, random.pick([0, 3, 8]));
  const start = newRun(random.pick(ALIEN_KINDS), random.between(1, RANKS.length), seed, {
    upgrades,
    modifiers,
  });
  // One run in four may be deep in an endless run, with its penalties.
  const lastBattle = random.pick([BATTLES, BATTLES, BATTLES, 5 * BATTLES]);
  const run = runAtBattle(start, random.between(1, lastBattle), random.between(1, 150));
  return worn(run, random.pick([100, random.between(1, 100)]));
}

/** Every other time that the power is ready, it is aimed anywhere. */
function anyAim(position: Position, random: Random): Aim | undefined {
  const aims = random.pick([true, false]) ? everyAim(position) : [];
  return aims.length > 0 ? random.pick(aims) : undefined;
}

function withAnyAim(bot: Bot, random: Random): Bot {
  return (position) => ({ aim: anyAim(position, random), ...bot(position) });
}

function playAndCheck(seed: string): void {
  const random = Random.fromSeed(seed);
  const bot = botOf(random.pick(['random', 0, 1] as const), seed);
  let match = anyMatch(seed, random);
  let last = match;
  while (!outcomeOf(match.game.position) && match.tally.moves < MAX_TURNS) {
    last = match;
    match = playBotTurn(match, withAnyAim(bot, random));
    const { alien, zombies, board } = match.game.position;
    const cells = [alien, ...zombies.filter(isAlive)].map(({ cell }) => cell);
    assert(
      [alien.life, alien.attack, ...zombies.map(({ life }) => life)].every(Number.isSafeInteger),
      `${seed}: a number is out of range`,
    );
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
    if (game % 20_000 === 0 || game === GAMES)
      console.log(`${game} games: ${Math.round(process.memoryUsage.rss() / 1e6)} MB`);
  }
}

/** Campaign turns, with any upgrades, modifiers, switches and aims, and a seed that no test has used. */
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
          aim: anyAim(position, random),
        }),
      );
      const direction = random.pick(DIRECTIONS);
      // A threat map takes a turn for each cell to check, so only some are.
      const faults = [
        ...forecastFaults(run.game, direction),
        ...(turns % 10 === 0 ? threatFaults(run.game.position, direction) : []),
      ];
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
  const board = path.resolve('node_modules/.cache/scripts/lasting.avz');
  fs.writeFileSync(board, lastingBoard());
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

await runParts({ properties, games, forecasts, frames }, wanted);
