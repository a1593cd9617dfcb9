import { type Board, makeBoard, type Size } from '../engine/board.ts';
import type { BoardObject } from '../engine/definitions.ts';
import { type Cell, includesCell } from '../engine/grid.ts';
import { EMPTY } from '../engine/objects.ts';
import type { Random, Weights } from '../engine/random.ts';

export function centerOf({ rows, columns }: Size): Cell {
  return { row: (rows - 1) / 2, column: (columns - 1) / 2 };
}

export function cellsOf({ rows, columns }: Size): Cell[] {
  return Array.from({ length: rows * columns }, (_, index) => ({
    row: Math.floor(index / columns),
    column: index % columns,
  }));
}

/** A board of random objects, empty where the characters stand. */
export function randomBoard(
  size: Size,
  weights: Weights<BoardObject>,
  characters: readonly Cell[],
  random: Random,
): Board {
  return makeBoard(size, (cell) =>
    includesCell(characters, cell) ? EMPTY : random.weighted(weights),
  );
}
