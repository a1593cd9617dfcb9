import { gain } from '../../engine/combat.ts';
import type { BoardObject, Trait } from '../../engine/definitions.ts';

/** Objects that are added to every board. It starts with `count` of them, and `weight` is how likely each is to grow back. */
export interface Supply {
  readonly objects: readonly BoardObject[];
  readonly count: number;
  readonly weight: number;
}

/** What an upgrade does, at one level. */
export interface Effect extends Omit<Trait, 'id' | 'name' | 'on'>, Partial<Pick<Trait, 'on'>> {
  /** These add to the Alien's life limit, its energy per turn, and the energy that it can hold. */
  readonly life?: number;
  readonly energyPerTurn?: number;
  readonly maxEnergy?: number;
  /** This adds to the arrows that the power takes to recharge. */
  readonly recharge?: number;
  /** This adds to the attack of every zombie in the battles to come. */
  readonly zombieAttack?: number;
  readonly supply?: Supply;
  /** For a rare upgrade: what it costs, as a sentence. Its description ends with this. */
  readonly price?: string;
  /** The ids of upgrades that would get in its way. While one is held, no door offers the other. */
  readonly clashesWith?: readonly string[];
  /** It is slow to pay, so it is not offered before the last battle. */
  readonly needsBattlesToCome?: boolean;
}

/** One level of something that the Alien can gain. All its levels have the same id. */
export interface Upgrade extends Effect, Trait {
  readonly on: Trait['on'];
  /** Its name without the level. */
  readonly baseName: string;
  readonly level: number;
  /** All its levels, from the first. */
  readonly levels: readonly Upgrade[];
  /** A rare upgrade is strong, has a price and only one level, and lies behind the door to an elite. */
  readonly isRare: boolean;
}

/** Upgrades that work together. */
export interface Family {
  readonly id: string;
  readonly name: string;
  /** Each at its first level. */
  readonly upgrades: readonly Upgrade[];
  /** The reward for holding several. Its level is 1, 2 or 3. */
  mastery(level: number): Omit<Trait, 'id' | 'name'>;
}

const NUMERALS = ['', ' II', ' III'];

/** Makes an upgrade with a level for each of the values, and returns its first level. */
export function upgrade<T>(name: string, values: readonly T[], at: (value: T) => Effect): Upgrade {
  const id = name.toLowerCase().replaceAll(' ', '-');
  const levels: Upgrade[] = [];
  for (const [index, value] of values.entries()) {
    const effect = at(value);
    const isRare = effect.price !== undefined;
    const description = isRare ? `${effect.description} ${effect.price}` : effect.description;
    const names = { id, name: name + NUMERALS[index], baseName: name, description };
    levels.push({ on: {}, ...effect, ...names, level: index + 1, levels, isRare });
  }
  return levels[0] as Upgrade;
}

export function rare(name: string, effect: Effect & Required<Pick<Effect, 'price'>>): Upgrade {
  return upgrade(name, [effect], (each) => each);
}

/** "Once a move", "Twice a move" or "3 times a move". */
export function timesAMove(times: number): string {
  return `${['Once', 'Twice'][times - 1] ?? `${times} times`} a move`;
}

/** Reactions that add attack for each time that one of some objects is taken. */
export function attackFor(taken: readonly BoardObject[], amount: number): Trait['on'] {
  return {
    take(turn, { object }, self) {
      if (taken.includes(object)) gain(turn, 'attack', amount, self);
    },
  };
}
