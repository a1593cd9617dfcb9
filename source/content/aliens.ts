import { gain } from '../engine/combat.ts';
import type { Definition, Trait } from '../engine/definitions.ts';
import { DRILL, WORMHOLE } from './upgrades/walls.ts';

/** One of the aliens that can be played. */
export interface AlienKind extends Definition {
  readonly life: number;
  /** The energy that each turn brings. */
  readonly energyPerTurn: number;
  /** The traits that it starts a run with. */
  readonly traits: readonly Trait[];
}

export const ZIB: AlienKind = {
  id: 'zib',
  name: 'Zib',
  description: 'No tricks and no weakness.',
  life: 100,
  energyPerTurn: 3,
  traits: [],
};

const PROSPECTOR: Trait = {
  id: 'prospector',
  name: 'Prospector',
  description: 'The first rock or wall that you meet in a move earns 1 energy.',
  on: {
    bump(turn, _, self) {
      if (turn.once(self)) gain(turn, 'energy', 1, self);
    },
  },
};

export const ALIEN_KINDS: readonly AlienKind[] = [
  ZIB,
  {
    id: 'brak',
    name: 'Brak',
    description: 'Drills through rocks, and gains energy from them.',
    life: 110,
    energyPerTurn: 2,
    traits: [PROSPECTOR, DRILL],
  },
  {
    id: 'nyx',
    name: 'Nyx',
    description: 'Crosses the border to the far side, which costs life.',
    life: 60,
    energyPerTurn: 2,
    traits: [WORMHOLE],
  },
];
