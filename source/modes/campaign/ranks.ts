import type { Entry } from '../../engine/content.ts';

export interface Rank extends Entry {
  /** What the zombies' life and attack are multiplied by. */
  readonly life: number;
  readonly attack: number;
  /** The life that the Alien regains after a boss. */
  readonly rest: number;
  /** The turn on which the miasma starts. */
  readonly miasma: number;
}

const CADET: Rank = {
  name: 'Cadet',
  about: 'The plain run.',
  life: 1,
  attack: 1,
  rest: 30,
  miasma: 9,
};
const PILOT: Rank = {
  ...CADET,
  name: 'Pilot',
  about: 'Zombies are tougher, and hit harder.',
  life: 1.12,
  attack: 1.25,
};
const CAPTAIN: Rank = { ...PILOT, name: 'Captain', about: 'And tougher still.', life: 1.25 };
const ADMIRAL: Rank = {
  ...CAPTAIN,
  name: 'Admiral',
  about: 'And there is no rest after a boss.',
  rest: 0,
};
const LEGEND: Rank = {
  ...ADMIRAL,
  name: 'Legend',
  about: 'And the miasma comes on turn 6.',
  miasma: 6,
};

export const RANKS: readonly Rank[] = [CADET, PILOT, CAPTAIN, ADMIRAL, LEGEND];

/** Ranks are counted from 1. */
export function rankOf(number: number): Rank {
  return RANKS[number - 1] ?? CADET;
}
