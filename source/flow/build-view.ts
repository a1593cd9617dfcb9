/** A run's upgrades, as the page between two battles shows them. */
export interface BuildView {
  readonly life: string;
  readonly slots: readonly Slot[];
  readonly freeSlots: number;
  /** What mastery is, and how near each family is to it. */
  readonly progress: string;
  /** What each mastery that is held does. */
  readonly masteries: readonly string[];
}

/** An upgrade that is held. */
export interface Slot {
  /** `name` has the numeral of its level, and `baseName` has none. */
  readonly name: string;
  readonly baseName: string;
  /** As in "level 2", or "rare". */
  readonly level: string;
  readonly family: string;
  readonly description: string;
  readonly picture: string;
}

/** What taking a door would do. */
export interface DoorView {
  /** As in "New", "Raises Coil" or "Replaces Coil II". */
  readonly change: string;
  /** The slot that it raises, replaces or fills, counted from 0. */
  readonly slot?: number;
  readonly isReplacing?: boolean;
  /** For a raise, each amount is followed by the old one, as in "40 (was 20)". */
  readonly effect: string;
  readonly price?: string;
  /** What becomes of its own family, and of any mastery that it costs. */
  readonly gain?: string;
  readonly loss?: string;
  /** What the mastery that is at stake does. */
  readonly mastery?: string;
  readonly behind: {
    readonly title: string;
    readonly text: string;
    /** What a new planet holds further on, for where there is room. */
    readonly later?: string;
    readonly picture?: string;
  };
}
