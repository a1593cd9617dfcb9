import { gain } from '../../engine/combat.ts';
import type { Entry } from '../../engine/content.ts';
import type { Tally } from '../tally.ts';
import type { Perk } from './perk.ts';
import { drill, WORMHOLE } from './upgrades.ts';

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
  about: 'No tricks and no weakness.',
  life: 100,
  income: 3,
  gifts: [],
};

const PROSPECTOR: Perk = {
  name: 'Prospector',
  about: 'Each rock that you meet earns 1 energy.',
  on: { bump: (turn, _, self) => gain(turn, 'energy', 1, self) },
};

export const HEROES: readonly Hero[] = [
  ZIB,
  {
    name: 'Brak',
    about: 'Drills rocks, and mines them for energy.',
    life: 110,
    income: 1,
    gifts: [PROSPECTOR, drill(0)],
    feat: { about: 'Defeat three zombies in one move.', isDone: ({ sweep }) => sweep >= 3 },
  },
  {
    name: 'Nyx',
    about: 'Wraps around the border, at a price.',
    life: 60,
    income: 2,
    gifts: [WORMHOLE],
    feat: { about: 'Take eleven arrows in one move.', isDone: ({ chain }) => chain >= 11 },
  },
];

/** The names of the aliens whose feats a run has done. */
export function namesEarnedBy(tally: Tally): string[] {
  return HEROES.filter(({ feat }) => feat?.isDone(tally)).map(({ name }) => name);
}
