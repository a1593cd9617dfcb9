import { type Board, findCells } from './board.ts';
import { Chance } from './chance.ts';
import type { Item, Rules } from './content.ts';
import { type Cell, cellKey } from './grid.ts';

/** What the player cannot see: the luck to come, and what each rock hides. */
export class Secrets {
  readonly chance: Chance;
  /** By cell. An entry may outlive its rock; a new rock there replaces it. */
  private readonly hidden: Map<number, Item>;

  constructor(chance: Chance, hidden = new Map<number, Item>()) {
    this.chance = chance;
    this.hidden = hidden;
  }

  under(cell: Cell): Item | undefined {
    return this.hidden.get(cellKey(cell));
  }

  hide(cell: Cell, item: Item): void {
    this.hidden.set(cellKey(cell), item);
  }

  /** Gives something to hide to every rock that has nothing yet. */
  fillRocks(board: Board, rules: Rules): this {
    for (const cell of findCells(board, (item) => item.isSolid === true)) {
      if (!this.under(cell)) this.hide(cell, this.chance.draw(rules.underRocks));
    }
    return this;
  }

  /** Draws what grows on a cell; a rock gets its secret at once. */
  grow(cell: Cell, rules: Rules): Item {
    const item = this.chance.draw(rules.growth);
    if (item.isSolid) this.hide(cell, this.chance.draw(rules.underRocks));
    return item;
  }

  copy(): Secrets {
    return new Secrets(new Chance(this.chance.state), new Map(this.hidden));
  }
}
