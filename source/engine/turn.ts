import type { Board } from './board.ts';
import type { Aim, BoardObject, Definition, Trait } from './definitions.ts';
import type { EventSnapshot, GameEvent } from './events.ts';
import type { Cell, Direction } from './grid.ts';
import { outcomeOf, type Position, type SwitchedArrow } from './position.ts';
import type { Secrets } from './secrets.ts';

/** Decides between options that are equally likely. */
export type Picker = <T>(options: readonly T[]) => T;

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * A turn in progress: a private copy of a position, which the rules change while they emit events.
 * A real turn has the secrets. A simulated one runs the same rules without them, so a forecast
 * cannot leak them.
 */
export class Turn {
  readonly position: Mutable<Position>;
  readonly pick: Picker;
  readonly secrets: Secrets | undefined;
  readonly events: GameEvent[] = [];
  /** Kept for real turns only: a search has no use for the snapshots. */
  readonly steps: EventSnapshot[] = [];
  /** Where the Alien is going, until it stops. */
  heading: Direction | undefined = undefined;
  arrowsTaken = 0;
  /** The arrows that the player switched for this move. */
  switched: readonly SwitchedArrow[] = [];
  /** Where the power was aimed, if this move has cast it. */
  aim: Aim | undefined = undefined;
  /** The force that was wasted on a boss, beyond the end of its phase. */
  surplus = 0;
  /** What the Alien will leave on its cell, if not a trail. */
  behind: BoardObject | undefined = undefined;
  /** The attack that the next move is to start with, by its source. */
  readonly kept = new Map<Definition, number>();

  private readonly spent: Trait[] = [];
  /** The board that snapshots share with this turn. Its rows are copied before they are changed. */
  private shared: Board;

  constructor(position: Position, pick: Picker, secrets?: Secrets) {
    this.position = copy(position);
    this.shared = position.board;
    this.pick = pick;
    this.secrets = secrets;
  }

  get isOver(): boolean {
    return outcomeOf(this.position) !== undefined;
  }

  put({ row, column }: Cell, object: BoardObject): void {
    const { position, shared } = this;
    if (position.board[row]?.[column] === object) return;
    if (position.board === shared) position.board = shared.slice();
    const rows = position.board as BoardObject[][];
    if (rows[row] === shared[row]) rows[row] = shared[row]?.slice() ?? [];
    (rows[row] as BoardObject[])[column] = object;
  }

  replaceAll(object: BoardObject, by: BoardObject): void {
    this.position.board = this.position.board.map((row) =>
      row.includes(object) ? row.map((each) => (each === object ? by : each)) : row,
    );
  }

  /** Records an event, then lets the traits react to it. */
  emit(event: GameEvent): void {
    this.events.push(event);
    if (this.secrets) this.steps.push({ event, position: this.snapshot() });
    const reactions = this.position.rules.reactions.get(event.type);
    if (reactions) for (const { trait, react } of reactions) react(this, event as never, trait);
  }

  /** The position as it is now, which the rest of the turn leaves alone. */
  snapshot(): Position {
    this.shared = this.position.board;
    return copy(this.position);
  }

  keep(attack: number, cause: Definition): void {
    this.kept.set(cause, (this.kept.get(cause) ?? 0) + attack);
  }

  /** True only the first `limit` times that a trait asks in this turn, so that none can loop for ever. */
  spend(trait: Trait, limit = 1): boolean {
    if (this.spent.filter((each) => each === trait).length >= limit) return false;
    this.spent.push(trait);
    return true;
  }
}

/** Copies the fighters too, because the rules change them in place. */
function copy(position: Position): Position {
  const zombies = position.zombies.map((zombie) => ({ ...zombie }));
  return { ...position, alien: { ...position.alien }, zombies };
}
