import { itemAt, type Size } from '../../engine/board.ts';
import { gain, hit, wound } from '../../engine/combat.ts';
import type { Hue } from '../../engine/content.ts';
import { DIRECTIONS, neighbour } from '../../engine/grid.ts';
import { EMPTY } from '../../engine/items.ts';
import { zombiesNearest } from '../../engine/position.ts';
import type { Perk } from './perk.ts';

export interface Planet {
  readonly name: string;
  readonly hue: Hue;
  /** The marks of its grid lines: across, then down. */
  readonly ground: string;
  readonly size: Size;
  readonly twist: Perk;
  /** The zombies in each of its battles, the boss included. */
  readonly crowds: readonly number[];
  /** What its zombies' life and attack are multiplied by. */
  readonly life: number;
  readonly attack: number;
}

const MOSS: Planet = {
  name: 'Moss',
  hue: 'green',
  ground: '─│',
  size: { rows: 5, columns: 7 },
  crowds: [2, 3, 3, 2],
  life: 1.3,
  attack: 1,
  twist: {
    name: 'Spores',
    about: 'When a zombie falls, its spores take 10 life from the nearest others.',
    on: {
      defeat(turn, { cell }, self) {
        for (const zombie of zombiesNearest(turn.position, cell)) hit(turn, zombie, 10, self);
      },
    },
  },
};

const RIME: Planet = {
  name: 'Rime',
  hue: 'blue',
  ground: '╌╎',
  size: { rows: 5, columns: 9 },
  crowds: [3, 4, 4, 3],
  life: 2.3,
  attack: 1.3,
  twist: {
    name: 'Slick Ice',
    about: 'Each empty cell that the Alien slides over adds 5 attack.',
    on: {
      slide(turn, { item }, self) {
        if (item === EMPTY) gain(turn, 'attack', 5, self);
      },
    },
  },
};

const RIM_DAMAGE = 6;

const CINDER: Planet = {
  name: 'Cinder',
  hue: 'amber',
  ground: '┈┊',
  size: { rows: 5, columns: 9 },
  crowds: [4, 4, 5, 4],
  life: 2.9,
  attack: 1.5,
  twist: {
    name: 'Burning Rim',
    about: `Stopping on the board's outermost cells costs ${RIM_DAMAGE} life.`,
    on: {},
    afterMove(turn, self) {
      const { board, alien } = turn.position;
      if (DIRECTIONS.some((way) => !itemAt(board, neighbour(alien.cell, way)))) {
        wound(turn, RIM_DAMAGE, self);
      }
    },
  },
};

export const PLANETS: readonly Planet[] = [MOSS, RIME, CINDER];
export const BATTLES_PER_PLANET = 4;
export const BATTLES = PLANETS.length * BATTLES_PER_PLANET;

/** Battles are counted from 1 through the whole run. */
export function planetOf(battle: number): Planet {
  return PLANETS[Math.floor((battle - 1) / BATTLES_PER_PLANET)] ?? CINDER;
}

/** Which of its planet's battles it is, counted from 1. */
export function stageOf(battle: number): number {
  return ((battle - 1) % BATTLES_PER_PLANET) + 1;
}

export function isBossBattle(battle: number): boolean {
  return stageOf(battle) === BATTLES_PER_PLANET;
}
