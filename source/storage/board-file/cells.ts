import { type Board, sizeOf } from '../../engine/board.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Line } from './lines.ts';

export function writeCell({ row, column }: Cell): string {
  return `${row + 1} ${column + 1}`;
}

export function readCell(line: Line, board: Board): Cell {
  const { rows, columns } = sizeOf(board);
  return {
    row: line.integer('the row', 1, rows) - 1,
    column: line.integer('the column', 1, columns) - 1,
  };
}
