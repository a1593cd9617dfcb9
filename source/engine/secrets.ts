import { type Board, findCells } from './board.ts';
import type { BoardObject } from './definitions.ts';
import { type Cell, cellKey } from './grid.ts';
import { Random, type Weights } from './random.ts';
import type { Rules } from './rules.ts';

/** What the player cannot see: the luck to come, and what each rock hides. */
export class Secrets {
  readonly random: Random;
  /** What each rock hides, by cell key. An entry may outlive its rock; a new rock replaces it. */
  private readonly hidden: Map<number, BoardObject>;

  constructor(random: Random, hidden = new Map<number, BoardObject>()) {
    this.random = random;
    this.hidden = hidden;
  }

  under(cell: Cell): BoardObject | undefined {
    return this.hidden.get(cellKey(cell));
  }

  hide(cell: Cell, object: BoardObject): void {
    this.hidden.set(cellKey(cell), object);
  }

  /** Gives something to hide to every rock that has nothing yet. */
  fillRocks(board: Board, rules: Rules): this {
    for (const cell of findCells(board, (object) => object.isSolid === true && !object.isFixed)) {
      if (!this.under(cell)) this.hide(cell, this.random.weighted(rules.underRocks));
    }
    return this;
  }

  /** Draws what grows on a cell; a rock gets its secret at once. */
  grow(cell: Cell, growth: Weights<BoardObject>, rules: Rules): BoardObject {
    const object = this.random.weighted(growth);
    if (object.isSolid) this.hide(cell, this.random.weighted(rules.underRocks));
    return object;
  }

  copy(): Secrets {
    return new Secrets(new Random(this.random.state), new Map(this.hidden));
  }
}
