import { gain } from '../../engine/combat.ts';
import type { BoardObject, Trait } from '../../engine/definitions.ts';

/** A trait that the Alien can gain. */
export interface Upgrade extends Trait {
  /** These add to the Alien's maximum life, its energy per turn, and the energy that it can store. */
  readonly life?: number;
  readonly energyPerTurn?: number;
  readonly maxEnergy?: number;
  /** Objects that it adds to every board: `count` of them at the start, and each with a `weight` to grow by. */
  readonly supply?: {
    readonly objects: readonly BoardObject[];
    readonly count: number;
    readonly weight: number;
  };
  /** For a second level: the id of the first. */
  readonly requires?: string;
  /** A rare upgrade is strong, has a drawback, and is offered on the door to an elite battle. */
  readonly isRare?: boolean;
}

/** Upgrades that work together. */
export interface Family {
  readonly id: string;
  readonly name: string;
  readonly upgrades: readonly Upgrade[];
  /** The reward for holding several. Its level rises with each one more. */
  mastery(level: number): Pick<Trait, 'description' | 'on'>;
}

/** Makes the second level of an upgrade, which adds the reactions in `on` to those of the first. */
export function secondLevel(
  id: string,
  name: string,
  description: string,
  on: Trait['on'],
): Upgrade {
  return { id: `${id}-2`, name: `${name} II`, description, requires: id, on };
}

/** Reactions that add attack for each time that an object is taken. */
export function attackFor(taken: BoardObject, amount: number): Trait['on'] {
  return {
    take(turn, { object }, self) {
      if (object === taken) gain(turn, 'attack', amount, self);
    },
  };
}
