import type { BoardObject } from './definitions.ts';
import type { Cell } from './grid.ts';

/** Rows are never changed in place, so copies of a board share the rows that they agree on. */
export type Board = readonly (readonly BoardObject[])[];

export const SIDE_LIMITS = { min: 3, max: 99 } as const;

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export function sizeOf(board: Board): Size {
  return { rows: board.length, columns: board[0]?.length ?? 0 };
}

export function isValidSide(side: number): boolean {
  return side % 2 === 1 && side >= SIDE_LIMITS.min && side <= SIDE_LIMITS.max;
}

export function makeBoard({ rows, columns }: Size, fill: (cell: Cell) => BoardObject): Board {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => fill({ row, column })),
  );
}

/** The object on a cell, or nothing if the cell is off the board. */
export function objectAt(board: Board, { row, column }: Cell): BoardObject | undefined {
  // A negative index would be a slow property look-up.
  return row < 0 || column < 0 ? undefined : board[row]?.[column];
}

export function withObject(board: Board, { row, column }: Cell, object: BoardObject): Board {
  const objects = board[row];
  if (!objects || objects[column] === object) return board;
  const changed = objects.slice();
  changed[column] = object;
  const rows = board.slice();
  rows[row] = changed;
  return rows;
}

/** Filters `objects` down to those that lie somewhere on the board. */
export function objectsPresent(board: Board, objects: readonly BoardObject[]): BoardObject[] {
  return objects.filter((object) => board.some((row) => row.includes(object)));
}

/** The cells that hold one object, in reading order. Quicker than `findCells`, and it can stop early. */
export function cellsHolding(board: Board, object: BoardObject, max = Infinity): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < board.length && cells.length < max; row++) {
    const objects = board[row] as readonly BoardObject[];
    for (
      let column = objects.indexOf(object);
      column !== -1 && cells.length < max;
      column = objects.indexOf(object, column + 1)
    ) {
      cells.push({ row, column });
    }
  }
  return cells;
}

/** The cells whose object passes the test, in reading order. */
export function findCells(
  board: Board,
  test: (object: BoardObject) => boolean = () => true,
): Cell[] {
  const cells: Cell[] = [];
  board.forEach((objects, row) => {
    objects.forEach((object, column) => {
      if (test(object)) cells.push({ row, column });
    });
  });
  return cells;
}
