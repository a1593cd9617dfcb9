import { gain, hit, wound } from '../engine/combat.ts';
import type { BoardObject, Trait } from '../engine/definitions.ts';
import { EMPTY } from '../engine/objects.ts';
import { zombiesNearest } from '../engine/position.ts';
import { isOnRim } from './effects.ts';
import { BOMB, CRYSTAL, DOUBLER, FROST, MIRRORS, PORTAL, SHIELD } from './objects/special.ts';
import { heavierPods } from './upgrades/pods.ts';
import { wormhole } from './upgrades/walls.ts';
import type { AnnouncingKind } from './zombies/announcing.ts';
import { BROODMOTHER, COLOSSUS, ECLIPSE, HYDRA, OVERMIND, SPHINX } from './zombies/bosses.ts';
import {
  BLOATER,
  HUNTER,
  MENDER,
  MUMMY,
  NECROMANCER,
  SAPPER,
  SHAMBLER,
  SPITTER,
  TWISTER,
  WARDEN,
} from './zombies/kinds.ts';

/** A setting for battles, with a rule of its own. */
export interface Planet {
  readonly id: string;
  readonly name: string;
  readonly twist: Trait;
  /** Its zombies and its special objects, in the order in which they appear. */
  readonly zombies: readonly AnnouncingKind[];
  readonly objects: readonly (readonly BoardObject[])[];
  readonly boss: AnnouncingKind;
  /** The shapes of its boards: rows with a slash between them, and w for a wall. */
  readonly shapes: readonly string[];
}

export const MOSS: Planet = {
  id: 'moss',
  name: 'Moss',
  zombies: [SHAMBLER, SPITTER, BLOATER],
  objects: [[], [CRYSTAL], [BOMB]],
  boss: BROODMOTHER,
  shapes: [
    '_______/_______/_______/_______/_______',
    'w_____w/_______/_______/_______/w_____w',
    '___w___/_______/_______/_______/___w___',
  ],
  twist: {
    id: 'spores',
    name: 'Spores',
    description: 'When a zombie falls, the zombies nearest to it lose 10 life.',
    on: {
      defeat(turn, { cell }, self) {
        for (const zombie of zombiesNearest(turn.position, cell)) hit(turn, zombie, 10, self);
      },
    },
  },
};

export const DUNE: Planet = {
  id: 'dune',
  name: 'Dune',
  zombies: [SHAMBLER, MUMMY, SPITTER],
  objects: [[], [CRYSTAL], MIRRORS],
  boss: SPHINX,
  shapes: [
    '_______/_______/_______/_______/_______',
    '_______/_w_____/_______/_____w_/_______',
    'ww_____/_______/_______/_______/_____ww',
  ],
  twist: {
    id: 'tailwind',
    name: 'Tailwind',
    description: 'Each step to the right adds 5 attack.',
    on: {
      slide(turn, { direction }, self) {
        if (direction === 'right') gain(turn, 'attack', 5, self);
      },
    },
  },
};

export const RIME: Planet = {
  id: 'rime',
  name: 'Rime',
  zombies: [HUNTER, WARDEN, TWISTER],
  objects: [[], MIRRORS, [FROST], [SHIELD]],
  boss: COLOSSUS,
  shapes: [
    '_________/_________/_________/_________/_________',
    '__w______/_________/_________/_________/______w__',
    '_________/_________/w_______w/_________/_________',
  ],
  twist: {
    id: 'slick-ice',
    name: 'Slick Ice',
    description: 'Each empty tile of a route adds 5 attack.',
    on: {
      slide(turn, { object }, self) {
        if (object === EMPTY) gain(turn, 'attack', 5, self);
      },
    },
  },
};

export const MIRE: Planet = {
  id: 'mire',
  name: 'Mire',
  zombies: [BLOATER, SAPPER, TWISTER],
  objects: [[], [BOMB], [SHIELD], [FROST]],
  boss: HYDRA,
  shapes: [
    'w_______w/_________/_________/_________/w_______w',
    '_________/__w______/_________/______w__/_________',
    '____w____/_________/_________/_________/____w____',
  ],
  twist: {
    id: 'rich-mud',
    name: 'Rich Mud',
    description: 'Pods deal 15 more damage.',
    on: heavierPods(15),
  },
};

const RIM_DAMAGE = 4;

export const CINDER: Planet = {
  id: 'cinder',
  name: 'Cinder',
  zombies: [HUNTER, NECROMANCER, BLOATER],
  objects: [[PORTAL], [BOMB], [DOUBLER]],
  boss: OVERMIND,
  shapes: [
    '_________/_________/_________/_________/_________',
    '_________/__w___w__/_________/_________/_________',
    '_________/_________/_w_____w_/_________/_________',
  ],
  twist: {
    id: 'burning-rim',
    name: 'Burning Rim',
    description: `Stopping on an edge tile costs ${RIM_DAMAGE} life.`,
    on: {},
    afterMove(turn, self) {
      if (isOnRim(turn.position, turn.position.alien.cell)) wound(turn, RIM_DAMAGE, self);
    },
  },
};

export const VOID: Planet = {
  id: 'void',
  name: 'Void',
  zombies: [WARDEN, MENDER, SAPPER],
  objects: [[DOUBLER], [PORTAL], MIRRORS],
  boss: ECLIPSE,
  shapes: [
    '_________/_________/_________/_________/_________',
    'ww_____ww/_________/_________/_________/_________',
    '_________/___w_____/_________/_____w___/_________',
  ],
  twist: { ...wormhole(0), id: 'warp', name: 'Warp' },
};

export const PLANETS: readonly Planet[] = [MOSS, DUNE, RIME, MIRE, CINDER, VOID];
