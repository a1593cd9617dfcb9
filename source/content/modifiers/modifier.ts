import type { Trait } from '../../engine/definitions.ts';
import type { Supply } from '../upgrades/upgrade.ts';

/** A rule that holds for a whole run, and changes how it is played. */
export interface Modifier extends Trait {
  /** A kind modifier helps the player. All others are cruel. */
  readonly isKind: boolean;
  readonly supply?: Supply;
  /** The run starts with this many upgrades of one family, which the seed picks. */
  readonly gifts?: number;
  /** This adds to the arrows that the power takes to recharge. */
  readonly recharge?: number;
  /** How many upgrades the Alien can hold, if not the usual number. */
  readonly slots?: number;
  /** Zombies beyond the usual number, and what the life of all but a boss is multiplied by. */
  readonly extraZombies?: number;
  readonly zombieLifeFactor?: number;
}

type Effect = Omit<Modifier, 'id' | 'name' | 'isKind' | 'on'> & Partial<Pick<Trait, 'on'>>;

/** The name is one word, since it is also what a player types. */
export function kindModifier(name: string, effect: Effect): Modifier {
  return { id: name.toLowerCase(), name, isKind: true, on: {}, ...effect };
}

export function cruelModifier(name: string, effect: Effect): Modifier {
  return { ...kindModifier(name, effect), isKind: false };
}
