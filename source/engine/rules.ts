import type { BoardObject, Objective, Power, Trait } from './definitions.ts';
import type { Weights } from './random.ts';
import type { Turn } from './turn.ts';

/** All that a mode decides about a turn. */
export interface RuleOptions {
  /** What trails turn into. */
  readonly growth: Weights<BoardObject>;
  /** What new rocks hide. */
  readonly underRocks: Weights<BoardObject>;
  /** All that a rock might hide, on a typed board too. A forecast allows for each. */
  readonly hideable: readonly BoardObject[];
  readonly objective: Objective;
  readonly traits: readonly Trait[];
  /** It is also one of the traits. */
  readonly power?: Power;
  /** False where the zombies never take a turn. */
  readonly zombiesAct: boolean;
  /** True if no luck comes before or during the zombies' turns, so a forecast can play them out. */
  readonly hasDeterministicReply: boolean;
  /** True where luck must never win the game. */
  readonly tiesGoAgainstPlayer: boolean;
  /** Runs between the Alien's move and the zombies' turns. */
  afterMove?(turn: Turn): void;
  /** Runs after the last zombie's turn. */
  afterRound?(turn: Turn): void;
}

/** A trait, and what it does on one type of event. */
interface Reaction {
  readonly trait: Trait;
  readonly react: (turn: Turn, event: never, self: Trait) => void;
}

export interface Rules extends RuleOptions {
  /** The traits are indexed by event type, so that a search need not try every trait on each event. */
  readonly reactions: ReadonlyMap<string, readonly Reaction[]>;
  /** The traits that have a `boost`, and those that have an `afterStep`, in the order in which they act. */
  readonly boosters: readonly Trait[];
  readonly steppers: readonly Trait[];
}

export function makeRules(options: RuleOptions): Rules {
  const reactions = new Map<string, Reaction[]>();
  for (const trait of options.traits) {
    for (const [type, react] of Object.entries(trait.on)) {
      reactions.set(type, [...(reactions.get(type) ?? []), { trait, react }]);
    }
  }
  const boosters = options.traits
    .filter(({ boost }) => boost)
    .sort((a, b) => Number(a.boostsLast ?? false) - Number(b.boostsLast ?? false));
  const steppers = options.traits.filter(({ afterStep }) => afterStep);
  return { ...options, reactions, boosters, steppers };
}
