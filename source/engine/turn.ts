import { withItem } from './board.ts';
import type { Item, Trait } from './content.ts';
import type { GameEvent, Step } from './events.ts';
import type { Cell, Direction } from './grid.ts';
import { outcomeOf, type Position } from './position.ts';
import type { Secrets } from './secrets.ts';

/** Decides between options that are equally likely. */
export type Picker = <T>(options: readonly T[]) => T;

type Draft = { -readonly [Key in keyof Position]: Position[Key] };
type Reaction = (turn: Turn, event: GameEvent, self: Trait) => void;

/**
 * A turn in the making: a private copy of a position, which the rules change while they tell what
 * they do. A real turn has the secrets. A foreseen one runs the same rules without them, so a
 * forecast cannot leak what it never had.
 */
export class Turn {
  readonly position: Draft;
  readonly pick: Picker;
  readonly secrets: Secrets | undefined;
  readonly events: GameEvent[] = [];
  /** Kept for real turns only: a search has no use for the snapshots. */
  readonly steps: Step[] = [];
  /** Where the Alien is going, until it stops. */
  heading: Direction | undefined = undefined;
  private readonly spent: Trait[] = [];

  constructor(position: Position, pick: Picker, secrets?: Secrets) {
    this.position = copy(position);
    this.pick = pick;
    this.secrets = secrets;
  }

  get isOver(): boolean {
    return outcomeOf(this.position) !== undefined;
  }

  put(cell: Cell, item: Item): void {
    this.position.board = withItem(this.position.board, cell, item);
  }

  /** Records an event, then lets the traits react to it. */
  tell(event: GameEvent): void {
    this.events.push(event);
    if (this.secrets) this.steps.push({ event, position: copy(this.position) });
    for (const trait of this.position.rules.traits) {
      (trait.on[event.type] as Reaction | undefined)?.(this, event, trait);
    }
  }

  /** True the first time that a trait asks in this turn. It keeps every move finite. */
  once(trait: Trait): boolean {
    if (this.spent.includes(trait)) return false;
    this.spent.push(trait);
    return true;
  }
}

function copy({ rules, board, alien, zombies, switched, turnNumber }: Position): Draft {
  return {
    rules,
    board,
    alien: { ...alien },
    zombies: zombies.map((zombie) => ({ ...zombie })),
    switched,
    turnNumber,
  };
}
