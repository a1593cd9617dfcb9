import { type Size, sizeOf } from '../../engine/board.ts';
import { Chance } from '../../engine/chance.ts';
import type { Item, Odds, Rules } from '../../engine/content.ts';
import { type Game, refill } from '../../engine/game.ts';
import { sameCell } from '../../engine/grid.ts';
import { EMPTY, eachArrow, HEALTH, POD, ROCK } from '../../engine/items.ts';
import { makeAlien, makePosition, makeZombie } from '../../engine/position.ts';
import { Secrets } from '../../engine/secrets.ts';
import type { BaseMatch } from '../match.ts';
import { cellsOf, centreOf, scatter } from '../scatter.ts';
import { NO_TALLY } from '../tally.ts';
import { drawLineup, type Lineup } from './lineup.ts';
import type { Difficulty, Settings } from './settings.ts';
import { WANDERER } from './wanderer.ts';

export interface Classic extends BaseMatch {
  readonly mode: 'classic';
  /** A typed board has none. */
  readonly difficulty: Difficulty | undefined;
}

const ALL_BUT_ROCKS: Odds<Item> = [...eachArrow(10), [HEALTH, 8], [POD, 10], [EMPTY, 32]];

export const CLASSIC_RULES: Rules = {
  growth: [...ALL_BUT_ROCKS, [ROCK, 10]],
  underRocks: ALL_BUT_ROCKS,
  reactions: new Map(),
  isForetold: false,
  afterMove: refill,
};

export function newClassic(settings: Settings, seed: string): Classic {
  const chance = Chance.fromSeed(seed);
  const game = setUp(settings, drawLineup(settings, chance), chance);
  return { mode: 'classic', seed, difficulty: settings.difficulty, game, tally: NO_TALLY };
}

/** A new board of the same size, with every character as it started. */
export function rematch(classic: Classic): Classic {
  const { position, secrets } = classic.game;
  const lineup = {
    alienLife: position.alien.fullLife,
    zombies: position.zombies.map((zombie) => ({ ...zombie, life: zombie.fullLife })),
  };
  // The seed stays: it and the same commands are what lead to this board again.
  const game = setUp(sizeOf(position.board), lineup, new Chance(secrets.chance.state));
  return { ...classic, game, tally: NO_TALLY };
}

function setUp(size: Size, lineup: Lineup, chance: Chance): Game {
  const centre = centreOf(size);
  const cells = chance.sample(
    cellsOf(size).filter((cell) => !sameCell(cell, centre)),
    lineup.zombies.length,
  );
  const zombies = lineup.zombies.map((attributes, index) =>
    makeZombie(WANDERER, cells[index] ?? centre, attributes),
  );
  const board = scatter(size, CLASSIC_RULES.growth, [centre, ...cells], chance);
  return {
    position: makePosition(CLASSIC_RULES, board, makeAlien(centre, lineup.alienLife), zombies),
    secrets: new Secrets(chance).fillRocks(board, CLASSIC_RULES),
  };
}
