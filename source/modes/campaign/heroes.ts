import type { Entry } from '../../engine/content.ts';
import type { Tally } from '../tally.ts';
import type { Perk } from './perk.ts';
import { DRILL, WORMHOLE } from './upgrades.ts';

/** One of the aliens that a run can be played with. */
export interface Hero extends Entry {
  readonly life: number;
  /** The energy that each turn brings. */
  readonly income: number;
  readonly gifts: readonly Perk[];
  /** What unlocks it. */
  readonly feat?: { readonly about: string; isDone(tally: Tally): boolean };
}

export const ZIB: Hero = {
  name: 'Zib',
  about: 'The pilot. No tricks, no weakness.',
  life: 100,
  income: 3,
  gifts: [],
};

export const HEROES: readonly Hero[] = [
  ZIB,
  {
    name: 'Brak',
    about: 'The miner. Drills through rocks.',
    life: 120,
    income: 2,
    gifts: [DRILL],
    feat: { about: 'Defeat three zombies in one move.', isDone: ({ sweep }) => sweep >= 3 },
  },
  {
    name: 'Nyx',
    about: 'The ghost. Wraps around the border.',
    life: 50,
    income: 3,
    gifts: [WORMHOLE],
    feat: { about: 'Take ten arrows in one move.', isDone: ({ chain }) => chain >= 10 },
  },
];
