import type { Definition } from '../../engine/definitions.ts';

/** A level of difficulty for a run. */
export interface Rank extends Definition {
  /** What the zombies' life and attack are multiplied by. */
  readonly lifeFactor: number;
  readonly attackFactor: number;
  /** The life that the Alien regains after a boss. */
  readonly healAfterBoss: number;
  /** The turn on which the miasma starts. */
  readonly miasmaTurn: number;
}

const CADET: Rank = {
  id: 'cadet',
  name: 'Cadet',
  description: 'The plain run.',
  lifeFactor: 1,
  attackFactor: 1,
  healAfterBoss: 30,
  miasmaTurn: 9,
};
const PILOT: Rank = {
  ...CADET,
  id: 'pilot',
  name: 'Pilot',
  description: 'Zombies are tougher, and hit harder.',
  lifeFactor: 1.12,
  attackFactor: 1.25,
};
const CAPTAIN: Rank = {
  ...PILOT,
  id: 'captain',
  name: 'Captain',
  description: 'And tougher still.',
  lifeFactor: 1.25,
};
const ADMIRAL: Rank = {
  ...CAPTAIN,
  id: 'admiral',
  name: 'Admiral',
  description: 'And there is no rest after a boss.',
  healAfterBoss: 0,
};
const LEGEND: Rank = {
  ...ADMIRAL,
  id: 'legend',
  name: 'Legend',
  description: 'And the miasma comes on turn 6.',
  miasmaTurn: 6,
};

export const RANKS: readonly Rank[] = [CADET, PILOT, CAPTAIN, ADMIRAL, LEGEND];

/** Ranks are counted from 1. */
export function rankOf(number: number): Rank {
  return RANKS[number - 1] ?? CADET;
}
