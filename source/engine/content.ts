import type { GameEvent } from './events.ts';
import type { Cell, Direction } from './grid.ts';
import type { Position, Zombie } from './position.ts';
import type { Turn } from './turn.ts';

export type Hue = 'plain' | 'faint' | 'green' | 'red' | 'blue' | 'cyan' | 'amber' | 'violet';

/** Anything that help lists. */
export interface Entry {
  readonly name: string;
  readonly about: string;
}

/** An entry that is drawn on the board. */
export interface Piece extends Entry {
  /** One ASCII character: other marks differ in width between terminals. */
  readonly glyph: string;
  readonly hue: Hue;
  /** Three rows of five ASCII characters, for terminals with room to spare. */
  readonly art?: readonly [string, string, string];
}

/** An object on the board. ("Object" is taken in JavaScript.) */
export interface Item extends Piece {
  /** What it does, in the few words that fit the legend. */
  readonly gist: string;
  /** Set on the items that the player can switch. */
  readonly points?: Direction;
  /** A solid item stops the Alien in front of it and hides another item. */
  readonly isSolid?: boolean;
  /** The Alien has moved onto the item, which is already used up. */
  reach?(turn: Turn, cell: Cell): void;
  /** A zombie has stepped on the item, which is already destroyed. */
  trample?(turn: Turn, zombie: Zombie): void;
}

export interface ZombieKind extends Piece {
  /** Takes the zombie's turn. */
  act(turn: Turn, zombie: Zombie): void;
  /** Whether luck could let it attack an Alien on `cell`. Only kinds that act at random need it. */
  threatens?(position: Position, zombie: Zombie, cell: Cell): boolean;
  /** Whether it shrugs off a blow. A blow without a cause is a ram. */
  resists?(turn: Turn, zombie: Zombie, cause: Entry | undefined): boolean;
  /** It has just been defeated. */
  fall?(turn: Turn, zombie: Zombie): void;
}

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

/** A rule that bends the game by reacting to the events of a turn as they happen. */
export interface Trait extends Entry {
  readonly on: {
    readonly [Type in GameEvent['type']]?: (turn: Turn, event: EventOf<Type>, self: Trait) => void;
  };
}

type Reaction = (turn: Turn, event: GameEvent) => void;

export type Reactions = ReadonlyMap<string, readonly Reaction[]>;

/** Sorts traits by the events that they react to, so that a search does not ask each one every time. */
export function reactionsOf(traits: readonly Trait[]): Reactions {
  const reactions = new Map<string, Reaction[]>();
  for (const trait of traits) {
    for (const [type, react] of Object.entries(trait.on)) {
      const reaction: Reaction = (turn, event) => react(turn, event as never, trait);
      reactions.set(type, [...(reactions.get(type) ?? []), reaction]);
    }
  }
  return reactions;
}

/** Things to draw from, each with its weight. */
export type Odds<T> = readonly (readonly [T, number])[];

/** All that a mode decides about a turn. */
export interface Rules {
  /** What trails turn into. */
  readonly growth: Odds<Item>;
  /** What rocks hide. */
  readonly underRocks: Odds<Item>;
  readonly reactions: Reactions;
  /** True when the zombies use no luck, so that their whole reply can be foreseen. */
  readonly isForetold: boolean;
  /** True where a tie goes against the player, so that luck never wins the game. */
  readonly isLuckless?: boolean;
  /** Between the Alien's move and the zombies' turns. */
  afterMove?(turn: Turn): void;
  /** After the last zombie's turn. */
  afterRound?(turn: Turn): void;
}
