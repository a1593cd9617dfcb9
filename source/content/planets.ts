import { gain, hit, payLife } from '../engine/combat.ts';
import type { BoardObject, Trait } from '../engine/definitions.ts';
import { EMPTY } from '../engine/objects.ts';
import { zombiesNearest } from '../engine/position.ts';
import { crossingTheBorder, isOnRim } from './effects.ts';
import { BOMB, CRYSTAL, DOUBLER, FROST, MIRRORS, PORTAL, SHIELD } from './objects/special.ts';
import { heavierPods } from './upgrades/pods.ts';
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
  /** The kinds that its battles feature, one after another. The seed picks which comes first. */
  readonly zombies: readonly AnnouncingKind[];
  /** The special objects that each of its battles features. */
  readonly objects: readonly (readonly BoardObject[])[];
  readonly boss: AnnouncingKind;
  /** The shapes of its boards: rows with a slash between them, and w for a wall. */
  readonly shapes: readonly string[];
  /** Its boss's board, drawn the same way, with A for the Alien, 1 for the boss, and the marks of any objects. */
  readonly arena: string;
}

export const MOSS: Planet = {
  id: 'moss',
  name: 'Moss',
  zombies: [SHAMBLER, SPITTER, BLOATER],
  objects: [[], [CRYSTAL], [BOMB]],
  boss: BROODMOTHER,
  arena: '__w___w/_____*_/A____1_/_____*_/__w___w',
  shapes: [
    '_______/_______/_______/_______/_______',
    'w_____w/_______/_______/_______/w_____w',
    '___w___/_______/_______/_______/___w___',
    '_______/_______/___w___/_______/_______',
    'ww_____/w______/_______/_______/_______',
    '_________/_________/__w___w__/_________/_________',
  ],
  twist: {
    id: 'spores',
    name: 'Spores',
    description: 'When a zombie falls, the zombies nearest to it lose 20 life.',
    on: {
      defeat(turn, { cell }, self) {
        for (const zombie of zombiesNearest(turn.position, cell)) hit(turn, zombie, 20, self);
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
  arena: 'ww___ww/w_____w/___1___/_______/e__A__e',
  shapes: [
    '_______/_______/_______/_______/_______',
    '_______/_w_____/_______/_____w_/_______',
    'ww_____/_______/_______/_______/_____ww',
    '___w___/_______/w_____w/_______/___w___',
    '_______/__w____/_______/____w__/_______',
    'www______/_________/_________/_________/______www',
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
  arena: 'w_______w/__f______/A____1___/______f__/w_______w',
  shapes: [
    '_________/_________/_________/_________/_________',
    '__w______/_________/_________/_________/______w__',
    '_________/_________/w_______w/_________/_________',
    '___www___/_________/_________/_________/_________',
    '_________/_________/____w____/_________/_________',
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
  arena: 'w___w___w/_________/_A___1___/_________/w___w___s',
  shapes: [
    'w_______w/_________/_________/_________/w_______w',
    '_________/__w______/_________/______w__/_________',
    '____w____/_________/_________/_________/____w____',
    'ww_______/w________/_________/________w/_______ww',
    '_________/_w_______/____w____/_______w_/_________',
  ],
  twist: {
    id: 'rich-mud',
    name: 'Rich Mud',
    description: 'Pods deal 20 more damage.',
    boost: heavierPods(20),
    on: {},
  },
};

const RIM_DAMAGE = 4;

export const CINDER: Planet = {
  id: 'cinder',
  name: 'Cinder',
  zombies: [HUNTER, NECROMANCER, BLOATER],
  objects: [[PORTAL], [BOMB], [DOUBLER]],
  boss: OVERMIND,
  arena: 'o_______*/___w_w___/____1____/___w_w___/*___A___o',
  shapes: [
    '_________/_________/_________/_________/_________',
    '_________/__w___w__/_________/_________/_________',
    '_________/_________/_w_____w_/_________/_________',
    '__w___w__/_________/_________/_________/__w___w__',
    '_________/____w____/_________/____w____/_________',
  ],
  twist: {
    id: 'burning-rim',
    name: 'Burning Rim',
    description: `Stopping on an edge tile costs ${RIM_DAMAGE} life.`,
    on: {},
    afterMove(turn, self) {
      if (isOnRim(turn.position, turn.position.alien.cell)) payLife(turn, RIM_DAMAGE, self);
    },
  },
};

export const VOID: Planet = {
  id: 'void',
  name: 'Void',
  zombies: [WARDEN, MENDER, SAPPER],
  objects: [[DOUBLER], [PORTAL], MIRRORS],
  boss: ECLIPSE,
  arena: 'ww_____ww/w_______w/A___1___x/w_______w/ww_____ww',
  shapes: [
    '_________/_________/_________/_________/_________',
    'ww_____ww/_________/_________/_________/_________',
    '_________/___w_____/_________/_____w___/_________',
    '_________/_________/_w__w__w_/_________/_________',
    'w___w___w/_________/_________/_________/w___w___w',
  ],
  twist: {
    id: 'warp',
    name: 'Warp',
    description: 'Once a move, the border leads to the far side, before any upgrade acts on it.',
    on: crossingTheBorder(1),
  },
};

export const PLANETS: readonly Planet[] = [MOSS, DUNE, RIME, MIRE, CINDER, VOID];
