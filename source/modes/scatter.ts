import { type Board, makeBoard, type Size } from '../engine/board.ts';
import type { Chance } from '../engine/chance.ts';
import type { Item, Odds } from '../engine/content.ts';
import { type Cell, includesCell } from '../engine/grid.ts';
import { EMPTY } from '../engine/items.ts';

export function centreOf({ rows, columns }: Size): Cell {
  return { row: (rows - 1) / 2, column: (columns - 1) / 2 };
}

export function cellsOf({ rows, columns }: Size): Cell[] {
  return Array.from({ length: rows * columns }, (_, index) => ({
    row: Math.floor(index / columns),
    column: index % columns,
  }));
}

/** A board of random objects, empty where the characters stand. */
export function scatter(
  size: Size,
  odds: Odds<Item>,
  characters: readonly Cell[],
  chance: Chance,
): Board {
  return makeBoard(size, (cell) => (includesCell(characters, cell) ? EMPTY : chance.draw(odds)));
}
