/** A place on the board, counted from 0. Text for the player counts from 1. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export const CLOCKWISE: Readonly<Record<Direction, Direction>> = {
  up: 'right',
  right: 'down',
  down: 'left',
  left: 'up',
};

export function neighbor({ row, column }: Cell, direction: Direction): Cell {
  switch (direction) {
    case 'up':
      return { row: row - 1, column };
    case 'down':
      return { row: row + 1, column };
    case 'left':
      return { row, column: column - 1 };
    case 'right':
      return { row, column: column + 1 };
  }
}

export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** Finds the things that are nearest to a cell. A tie gives more than one. */
export function nearestOf<T extends { readonly cell: Cell }>(
  things: readonly T[],
  cell: Cell,
): T[] {
  let min = Infinity;
  for (const thing of things) min = Math.min(min, distance(thing.cell, cell));
  return things.filter((thing) => distance(thing.cell, cell) === min);
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

export function includesCell(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => sameCell(other, cell));
}

/** A number for maps and sets. No side reaches 128, so no two cells share one. */
export function cellKey({ row, column }: Cell): number {
  return row * 128 + column;
}

/** The direction that covers most of the way from one cell to another; sideways on a tie. */
export function directionTo(from: Cell, to: Cell): Direction {
  const down = to.row - from.row;
  const right = to.column - from.column;
  if (Math.abs(down) > Math.abs(right)) return down > 0 ? 'down' : 'up';
  return right > 0 ? 'right' : 'left';
}

/** The cells within `steps` of a cell, in reading order. Some may be off the board. */
export function cellsWithin({ row, column }: Cell, steps: number): Cell[] {
  const cells: Cell[] = [];
  for (let down = -steps; down <= steps; down++) {
    const reach = steps - Math.abs(down);
    for (let right = -reach; right <= reach; right++)
      cells.push({ row: row + down, column: column + right });
  }
  return cells;
}
