import type { Item } from './content.ts';
import type { Cell } from './grid.ts';

/** Rows are never changed in place, so copies of a board share the rows that they agree on. */
export type Board = readonly (readonly Item[])[];

export const SIDE = { least: 3, most: 99 } as const;

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export function sizeOf(board: Board): Size {
  return { rows: board.length, columns: board[0]?.length ?? 0 };
}

export function isValidSide(side: number): boolean {
  return side % 2 === 1 && side >= SIDE.least && side <= SIDE.most;
}

export function makeBoard({ rows, columns }: Size, fill: (cell: Cell) => Item): Board {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => fill({ row, column })),
  );
}

/** The item on a cell, or nothing if the cell is off the board. */
export function itemAt(board: Board, { row, column }: Cell): Item | undefined {
  // A negative index would be a slow property look-up.
  return row < 0 || column < 0 ? undefined : board[row]?.[column];
}

export function withItem(board: Board, { row, column }: Cell, item: Item): Board {
  const items = board[row];
  if (!items || items[column] === item) return board;
  const changed = items.slice();
  changed[column] = item;
  const rows = board.slice();
  rows[row] = changed;
  return rows;
}

/** Those of the items that lie somewhere on the board. */
export function thoseOn(board: Board, items: readonly Item[]): Item[] {
  return items.filter((item) => board.some((row) => row.includes(item)));
}

/** The cells whose item passes the test, in reading order. */
export function findCells(board: Board, test: (item: Item) => boolean = () => true): Cell[] {
  const cells: Cell[] = [];
  board.forEach((items, row) => {
    items.forEach((item, column) => {
      if (test(item)) cells.push({ row, column });
    });
  });
  return cells;
}
