import { byId, OBJECTS, ZOMBIE_KINDS } from '../content/index.ts';
import { ROCK } from '../content/objects/classic.ts';
import { type Board, objectAt } from '../engine/board.ts';
import type { ZombieKind } from '../engine/definitions.ts';
import type { Cell } from '../engine/grid.ts';
import {
  type Alien,
  isAlive,
  makeAlien,
  makePosition,
  makeZombie,
  type Position,
  type SwitchedArrow,
  type Zombie,
  type ZombieAttributes,
} from '../engine/position.ts';
import { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { Secrets } from '../engine/secrets.ts';
import type { BaseMatch } from './match.ts';
import type { Tally } from './tally.ts';

/** What a board file says, in any mode. Content is named by id. */
export interface BaseSetup {
  readonly rows: readonly (readonly string[])[];
  readonly alien: CharacterSetup;
  readonly zombies: readonly ZombieSetup[];
  readonly rocks: readonly { readonly cell: Cell; readonly hides: string }[];
  readonly switched: readonly SwitchedArrow[];
  readonly turnNumber: number;
  readonly seed?: string;
  readonly randomState?: readonly number[];
  readonly tally: Tally;
  readonly id?: string;
  readonly isTyped?: boolean;
  readonly isPractice?: boolean;
}

/** The Alien or a zombie in a setup. */
export interface CharacterSetup {
  /** Missing if it is not on the board. */
  readonly cell?: Cell;
  readonly life: number;
  readonly startLife?: number;
}

export interface ZombieSetup extends CharacterSetup, ZombieAttributes {
  readonly life: number;
  /** Missing for the mode's usual kind. */
  readonly kind?: string;
  readonly isSummoned?: boolean;
  readonly wasFrozen?: boolean;
}

/** The part of a setup that is at fault. Rocks and switches go by their place in the list. */
export type SetupPart =
  | 'board'
  | 'alien'
  | 'par'
  | 'power'
  | `${'zombie' | 'drawn zombie' | 'rock' | 'switch'} ${number}`;

/** A setup that can be read, but not played. */
export class UnplayableError extends Error {
  readonly part: SetupPart;

  constructor(part: SetupPart, message: string) {
    super(message);
    this.part = part;
  }
}

export function unplayable(part: SetupPart, message: string): never {
  throw new UnplayableError(part, message);
}

/** What a mode supplies when a setup becomes a match. */
export interface ModeDefaults {
  readonly rules: Rules;
  readonly usualKind: ZombieKind;
  readonly alien?: Partial<Alien>;
}

/** The part of a match that every mode shares. Throws an `UnplayableError`. */
export function baseMatchFrom(setup: BaseSetup, seed: string, mode: ModeDefaults): BaseMatch {
  const board = setup.rows.map((row) => row.map((id) => byId(OBJECTS, id)));
  const alien = alienFrom(setup.alien, mode);
  const zombies = setup.zombies.map((zombie) => zombieFrom(zombie, alien.cell, mode));

  const position = {
    ...makePosition(mode.rules, board, alien, zombies, setup.turnNumber),
    switched: switchedFrom(setup, board, alien.energy),
  };
  return {
    seed,
    game: { position, secrets: secretsFrom(setup, position, seed) },
    tally: setup.tally,
    id: setup.id,
    isTyped: setup.isTyped,
    isPractice: setup.isPractice,
  };
}

function alienFrom({ cell, life, startLife }: CharacterSetup, mode: ModeDefaults): Alien {
  if (!cell) unplayable('board', 'the board has no Alien (A).');
  if (life === 0) unplayable('alien', 'the Alien has life 0, so the game is already over.');
  const alien = { ...makeAlien(cell, life), ...mode.alien };
  if (life > alien.maxLife)
    unplayable('alien', `this alien's life cannot be above ${alien.maxLife}.`);
  return { ...alien, startLife: startLife ?? alien.startLife };
}

function zombieFrom(setup: ZombieSetup, anywhere: Cell, { usualKind }: ModeDefaults): Zombie {
  const {
    digit,
    cell,
    life,
    startLife = life,
    kind,
    isSummoned = false,
    wasFrozen = false,
  } = setup;
  if (isAlive(setup) && !cell) {
    unplayable(`zombie ${digit}`, `zombie ${digit} is alive, but it is not on the board.`);
  }
  if (!isAlive(setup) && cell) {
    unplayable(
      `drawn zombie ${digit}`,
      `zombie ${digit} has life 0, so it cannot be on the board.`,
    );
  }
  const zombie = makeZombie(kind ? byId(ZOMBIE_KINDS, kind) : usualKind, cell ?? anywhere, setup);
  return { ...zombie, startLife, isSummoned, wasFrozen };
}

function switchedFrom(setup: BaseSetup, board: Board, energy: number): SwitchedArrow[] {
  const switched: SwitchedArrow[] = [];
  for (const [index, { cell, from }] of setup.switched.entries()) {
    const points = objectAt(board, cell)?.points;
    if (!points) unplayable(`switch ${index}`, 'there is no arrow on that tile.');
    // An arrow that was edited back to its old direction in the file is no longer a switch.
    if (points !== from) switched.push({ cell, from });
    if (switched.length > energy)
      unplayable(`switch ${index}`, 'there is not enough energy for this switch.');
  }
  return switched;
}

function secretsFrom(
  { rocks, randomState }: BaseSetup,
  { board, rules }: Position,
  seed: string,
): Secrets {
  const secrets = new Secrets(randomState ? new Random(randomState) : Random.fromSeed(seed));
  for (const [index, { cell, hides }] of rocks.entries()) {
    if (objectAt(board, cell) !== ROCK) {
      unplayable(
        `rock ${index}`,
        `there is no rock at row ${cell.row + 1}, column ${cell.column + 1}.`,
      );
    }
    secrets.hide(cell, byId(OBJECTS, hides));
  }
  return secrets.fillRocks(board, rules);
}
