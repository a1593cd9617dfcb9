import type { GameEvent } from './events.ts';
import type { Cell, Direction } from './grid.ts';
import type { Intent, Position, Zombie } from './position.ts';
import type { Turn } from './turn.ts';

/** Anything that content defines: an object, a zombie kind, an upgrade, and so on. */
export interface Definition {
  /** Files refer to it by this id, so the id must never change, even if the name does. */
  readonly id: string;
  readonly name: string;
  readonly description: string;
}

/** A definition that is drawn on the board. */
export interface DrawnDefinition extends Definition {
  /** Its mark in files and in text: one ASCII character. */
  readonly glyph: string;
  /** What it does, in a few words. */
  readonly summary: string;
}

/** What a cell holds: an arrow, a pod, or nothing at all. */
export interface BoardObject extends DrawnDefinition {
  /** Set on the objects that the player can switch. */
  readonly points?: Direction;
  /** Set on an object that turns the Alien, but cannot be switched. */
  readonly bends?: boolean;
  /** A solid object stops the Alien in front of it and hides another object. */
  readonly isSolid?: boolean;
  /** A solid object that hides nothing, and stays. */
  readonly isFixed?: boolean;
  /** Zombies walk around it, as they do around anything solid. */
  readonly isAvoided?: boolean;
  /** For a special arrow: the id of its kind, and the same arrow in each direction. */
  readonly variant?: {
    readonly id: string;
    readonly turned: Readonly<Record<Direction, BoardObject>>;
  };
  /** What the Alien leaves on its cell, if not a trail. */
  readonly leaves?: BoardObject;
  /** The Alien has moved onto the object, which is already used up. */
  onEnter?(turn: Turn, cell: Cell): void;
  /** A zombie has stepped on the object, which is already destroyed. */
  onTrample?(turn: Turn, zombie: Zombie): void;
}

export interface ZombieKind extends DrawnDefinition {
  readonly isBoss?: boolean;
  /** The least life that it can be left with in this turn. A boss loses only one phase at a time. */
  lifeFloor?(zombie: Zombie): number;
  /** What it announces for its next turn. Other zombies have already `claimed` some cells. */
  intend?(position: Position, zombie: Zombie, claimed: readonly Cell[]): Intent;
  /** Takes the zombie's turn. */
  act(turn: Turn, zombie: Zombie): void;
  /** Whether it might hurt an Alien on `cell`. This is asked when its turn cannot be simulated. */
  threatens(position: Position, zombie: Zombie, cell: Cell): boolean;
  /** Whether it shrugs off a blow. A blow without a cause is a ram. */
  resists?(turn: Turn, zombie: Zombie, cause: Definition | undefined, force: number): boolean;
  /** Runs just after the zombie is defeated. */
  onDefeat?(turn: Turn, zombie: Zombie): void;
}

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

/** A blow that is about to land. Without a cause, it is a ram. */
export interface Blow {
  readonly zombie: Zombie;
  readonly force: number;
  readonly cause: Definition | undefined;
}

/** A rule that bends the game by reacting to the events of a turn as they happen. */
export interface Trait extends Definition {
  readonly on: {
    readonly [Type in GameEvent['type']]?: (turn: Turn, event: EventOf<Type>, self: Trait) => void;
  };
  /** What it adds to a blow before that lands. Each trait sees the blow without the others' parts. */
  boost?(turn: Turn, blow: Blow): number;
  /** It sees the blow with the others' parts, because it doubles or halves the whole. */
  readonly boostsLast?: boolean;
  /** Runs when the Alien has moved onto a cell and taken what lay there. */
  afterStep?(turn: Turn, self: Trait): void;
  /** Runs as the zombies' phase begins, so that the threat view shows what it does. */
  afterMove?(turn: Turn, self: Trait): void;
  /** Runs when the last zombie has had its turn, and the next turn has its number. */
  afterRound?(turn: Turn, self: Trait): void;
}

/** Where a power is aimed. */
export interface Aim {
  readonly cell: Cell;
  readonly direction?: Direction;
}

/** What sets an alien apart. Its reactions find the aim in `turn.aim`, in a move that has cast it. */
export interface Power extends Trait {
  /** What it is aimed at, as in "an empty tile". */
  readonly target: string;
  readonly takesDirection: boolean;
  /** How many arrows the Alien must take, in later moves, before it is ready again. */
  readonly recharge: number;
  allows(position: Position, aim: Aim): boolean;
  /** The aims that could change a move with these events. Some may not be allowed. It guides hints. */
  aimsFor(position: Position, route: readonly GameEvent[]): Aim[];
  /** What it does before the Alien sets off. */
  cast?(turn: Turn, aim: Aim): void;
}

/** What must be done to win a board. */
export interface Objective extends Trait {
  isWon(position: Position): boolean;
  /** How much is left to do besides defeating zombies, in points of zombie life. It guides hints. */
  remaining?(position: Position): number;
  /** The digit of the zombie that it singles out. */
  readonly marked?: number;
  /** Where zombies head for, if not for the Alien. */
  lure?(position: Position): Cell | undefined;
}
