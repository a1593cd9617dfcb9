import type { Trait } from '../../engine/content.ts';
import type { Turn } from '../../engine/turn.ts';

/** A trait of the campaign: an upgrade, an alien's gift, a planet's twist or a standing rule. */
export interface Perk extends Trait {
  /** Added to the Alien's full life. */
  readonly life?: number;
  /** Added to the energy that each turn brings. */
  readonly income?: number;
  /** Runs as the reply begins, so that the threat view shows what it does. */
  afterMove?(turn: Turn, self: Perk): void;
}
