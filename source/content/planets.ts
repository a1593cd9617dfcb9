import { objectAt, type Size } from '../engine/board.ts';
import { gain, hit, wound } from '../engine/combat.ts';
import type { Trait } from '../engine/definitions.ts';
import { DIRECTIONS, neighbor } from '../engine/grid.ts';
import { EMPTY } from '../engine/objects.ts';
import { zombiesNearest } from '../engine/position.ts';

/** A setting for battles, with a rule of its own. */
export interface Planet {
  readonly id: string;
  readonly name: string;

  readonly size: Size;
  readonly twist: Trait;
  /** The zombies in each of its battles, the boss included. */
  readonly zombieCounts: readonly number[];
  /** What its zombies' life and attack are multiplied by. */
  readonly lifeFactor: number;
  readonly attackFactor: number;
}

const MOSS: Planet = {
  id: 'moss',
  name: 'Moss',
  size: { rows: 5, columns: 7 },
  zombieCounts: [2, 3, 3, 2],
  lifeFactor: 1.3,
  attackFactor: 1,
  twist: {
    id: 'spores',
    name: 'Spores',
    description: 'When a zombie falls, its spores take 10 life from the nearest others.',
    on: {
      defeat(turn, { cell }, self) {
        for (const zombie of zombiesNearest(turn.position, cell)) hit(turn, zombie, 10, self);
      },
    },
  },
};

const RIME: Planet = {
  id: 'rime',
  name: 'Rime',
  size: { rows: 5, columns: 9 },
  zombieCounts: [3, 4, 4, 3],
  lifeFactor: 2.3,
  attackFactor: 1.3,
  twist: {
    id: 'slick-ice',
    name: 'Slick Ice',
    description: 'Each empty cell that the Alien slides over adds 5 attack.',
    on: {
      slide(turn, { object }, self) {
        if (object === EMPTY) gain(turn, 'attack', 5, self);
      },
    },
  },
};

const RIM_DAMAGE = 6;

const CINDER: Planet = {
  id: 'cinder',
  name: 'Cinder',
  size: { rows: 5, columns: 9 },
  zombieCounts: [4, 4, 5, 4],
  lifeFactor: 2.9,
  attackFactor: 1.5,
  twist: {
    id: 'burning-rim',
    name: 'Burning Rim',
    description: `Stopping on the board's outermost cells costs ${RIM_DAMAGE} life.`,
    on: {},
    afterMove(turn, self) {
      const { board, alien } = turn.position;
      if (DIRECTIONS.some((way) => !objectAt(board, neighbor(alien.cell, way)))) {
        wound(turn, RIM_DAMAGE, self);
      }
    },
  },
};

export const PLANETS: readonly Planet[] = [MOSS, RIME, CINDER];
