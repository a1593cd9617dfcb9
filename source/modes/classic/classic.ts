import { DEFEAT_ALL } from '../../content/objectives.ts';
import { HEALTH, HIDEABLE, POD, ROCK } from '../../content/objects/classic.ts';
import { WANDERER } from '../../content/zombies/wanderer.ts';
import { type Size, sizeOf } from '../../engine/board.ts';
import type { BoardObject } from '../../engine/definitions.ts';
import { type GameState, refill } from '../../engine/game.ts';
import { sameCell } from '../../engine/grid.ts';
import { arrowWeights, EMPTY } from '../../engine/objects.ts';
import { makeAlien, makePosition, makeZombie } from '../../engine/position.ts';
import { Random, type Weights } from '../../engine/random.ts';
import { makeRules } from '../../engine/rules.ts';
import { Secrets } from '../../engine/secrets.ts';
import { battleHint } from '../hint.ts';
import { type BaseMatch, boardOutcome, type Mode, playMove } from '../match.ts';
import { cellsOf, centerOf, randomBoard } from '../random-board.ts';
import { type BaseSetup, baseMatchFrom, unplayable } from '../setup.ts';
import { EMPTY_TALLY } from '../tally.ts';
import { drawLineup, type Lineup } from './lineup.ts';
import type { ClassicSettings, Difficulty } from './settings.ts';

export interface ClassicMatch extends BaseMatch {
  readonly mode: 'classic';
  /** This is missing for a board that was written by hand. */
  readonly difficulty: Difficulty | undefined;
  /** The battle that ends the tutorial. */
  readonly isTutorial?: boolean;
}

export type ClassicSetup = BaseSetup & Pick<ClassicMatch, 'mode' | 'difficulty' | 'isTutorial'>;

const ALL_BUT_ROCKS: Weights<BoardObject> = [
  ...arrowWeights(10),
  [HEALTH, 8],
  [POD, 10],
  [EMPTY, 32],
];

const CLASSIC_RULES = makeRules({
  growth: [...ALL_BUT_ROCKS, [ROCK, 10]],
  underRocks: ALL_BUT_ROCKS,
  hideable: HIDEABLE,
  objective: DEFEAT_ALL,
  traits: [],
  zombiesAct: true,
  hasDeterministicReply: false,
  tiesGoAgainstPlayer: false,
  afterMove: refill,
});

export const CLASSIC: Mode<ClassicMatch, ClassicSetup> = {
  edition: 1,
  move: playMove,
  hint: battleHint,
  advance: (classic, { type }) => (type === 'play-again' ? rematch(classic) : undefined),
  outcome: boardOutcome,
  fromSetup(setup, seed) {
    const base = baseMatchFrom(setup, seed, { rules: CLASSIC_RULES, usualKind: WANDERER });
    // A rematch brings the defeated back, and each needs a cell.
    if (setup.zombies.length >= setup.rows.flat().length) {
      unplayable(
        'board',
        `this board has no room for ${setup.zombies.length} zombies and the Alien.`,
      );
    }
    return { ...base, mode: 'classic', difficulty: setup.difficulty, isTutorial: setup.isTutorial };
  },
};

export function newClassic(settings: ClassicSettings, seed: string): ClassicMatch {
  const random = Random.fromSeed(seed);
  const game = setUp(settings, drawLineup(settings, random), random);
  return { mode: 'classic', seed, difficulty: settings.difficulty, game, tally: EMPTY_TALLY };
}

/** A new board of the same size, with every character as it started. */
function rematch(classic: ClassicMatch): ClassicMatch {
  const { position, secrets } = classic.game;
  const lineup = {
    alienLife: position.alien.startLife,
    zombies: position.zombies.map((zombie) => ({ ...zombie, life: zombie.startLife })),
  };

  const game = setUp(sizeOf(position.board), lineup, new Random(secrets.random.state));
  // The new board continues the old game's random state, so no seed would reproduce it.
  return {
    ...classic,
    seed: '',
    id: undefined,
    isTutorial: false,
    isPractice: false,
    game,
    tally: EMPTY_TALLY,
  };
}

function setUp(size: Size, lineup: Lineup, random: Random): GameState {
  const center = centerOf(size);
  const cells = random.sample(
    cellsOf(size).filter((cell) => !sameCell(cell, center)),
    lineup.zombies.length,
  );
  const zombies = lineup.zombies.map((attributes, index) =>
    makeZombie(WANDERER, cells[index] ?? center, attributes),
  );
  const board = randomBoard(size, CLASSIC_RULES.growth, [center, ...cells], random);
  return {
    position: makePosition(CLASSIC_RULES, board, makeAlien(center, lineup.alienLife), zombies),
    secrets: new Secrets(random).fillRocks(board, CLASSIC_RULES),
  };
}
