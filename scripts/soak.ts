// A long run in search of rare faults: 100,000 bot games, then 10,000 frames of the built game.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { itemAt } from '../source/engine/board.ts';
import { Chance } from '../source/engine/chance.ts';
import { cellKey } from '../source/engine/grid.ts';
import { EMPTY } from '../source/engine/items.ts';
import { isAlive, outcomeOf } from '../source/engine/position.ts';
import { setUpBattle } from '../source/modes/campaign/battle.ts';
import { HEROES } from '../source/modes/campaign/heroes.ts';
import { BATTLES } from '../source/modes/campaign/planets.ts';
import { RANKS } from '../source/modes/campaign/ranks.ts';
import { fullLifeOf } from '../source/modes/campaign/rules.ts';
import { newRun } from '../source/modes/campaign/run.ts';
import { UPGRADES } from '../source/modes/campaign/upgrades.ts';
import { newClassic } from '../source/modes/classic/classic.ts';
import { DIFFICULTIES, mostZombies, SIDES } from '../source/modes/classic/settings.ts';
import type { Match } from '../source/modes/modes.ts';
import { readBoardFile, writeBoardFile } from '../source/storage/board-file/index.ts';
import { Driver, FRAME_END } from './bench/driver.ts';
import { endlessBoard } from './bench/endless.ts';
import { botOf, playBotTurn } from './bot-play.ts';

const GAMES = 100_000;
const FRAMES = 10_000;
const MOST_TURNS = 60;

function anyMatch(seed: string, chance: Chance): Match {
  if (chance.pick([true, false])) {
    const size = { rows: chance.pick(SIDES.slice(0, 4)), columns: chance.pick(SIDES.slice(0, 6)) };
    return newClassic(
      {
        ...size,
        zombies: chance.between(1, mostZombies(size)),
        difficulty: chance.pick(DIFFICULTIES),
      },
      seed,
    );
  }
  const battle = chance.between(1, BATTLES);
  const run = {
    ...newRun(
      chance.pick(HEROES),
      chance.between(1, RANKS.length),
      seed,
      chance.sample(UPGRADES, battle - 1),
    ),
    battle,
  };
  return { ...run, game: setUpBattle(run, fullLifeOf(run), seed) };
}

function playAndCheck(seed: string): void {
  const chance = Chance.fromSeed(seed);
  const bot = botOf(chance.pick(['random', 0, 1] as const), seed);
  let match = anyMatch(seed, chance);
  let last = match;
  while (!outcomeOf(match.game.position) && match.tally.moves < MOST_TURNS) {
    last = match;
    match = playBotTurn(match, bot);
    const { alien, zombies, board } = match.game.position;
    const cells = [alien, ...zombies.filter(isAlive)].map(({ cell }) => cell);
    assert(new Set(cells.map(cellKey)).size === cells.length, `${seed}: characters overlap`);
    assert(
      cells.every((cell) => itemAt(board, cell) === EMPTY),
      `${seed}: a character is not on an empty cell`,
    );
  }
  const saved = writeBoardFile(last);
  assert.equal(writeBoardFile(readBoardFile(Buffer.from(saved), { seed })), saved);
}

for (let game = 1; game <= GAMES; game++) {
  playAndCheck(`soak-${game}`);
  if (game % 20_000 === 0) {
    console.log(`${game} games: ${Math.round(process.memoryUsage.rss() / 1e6)} MB`);
  }
}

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
await game.until(FRAME_END);
for (let turn = 1, frames = 0, reported = 0; frames < FRAMES; turn++) {
  await game.press(`${'urdlrul'[turn % 7]}\r`, 'your turn');
  frames += game.output.split(FRAME_END).length - 1;
  if (frames - reported < FRAMES / 5 && frames < FRAMES) continue;
  reported = frames;
  console.log(`${frames} frames: ${Math.round((await game.probe()).rssMb)} MB`);
}
await game.close();
