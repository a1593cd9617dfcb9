import { objectAt } from '../../engine/board.ts';
import { type Cell, type Direction, directionTo, neighbor, sameCell } from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import { isInRange } from '../../engine/zombies.ts';

/** The shape of a zombie's strike. */
export interface StrikePattern {
  text(position: Position, zombie: Zombie, facing: Direction): string;
  covers(position: Position, zombie: Zombie, cell: Cell): boolean;
}

const tiles = (count: number): string => `${count} ${count === 1 ? 'tile' : 'tiles'}`;

export const AROUND: StrikePattern = {
  text: (_, { range }) => `hits within ${tiles(range)}`,
  covers: (_, zombie, cell) => isInRange(zombie, zombie.cell, cell),
};

/** The half of its range that lies on the side that it faces. */
export const AHEAD: StrikePattern = {
  text: (_, { range }, facing) => `faces ${facing}, hits ${tiles(range)} ahead`,
  covers(_, zombie, cell) {
    const { row, column } = zombie.cell;
    const ahead = neighbor(zombie.cell, zombie.intent?.facing ?? 'up');
    const lead =
      (cell.row - row) * (ahead.row - row) + (cell.column - column) * (ahead.column - column);
    return lead > 0 && isInRange(zombie, zombie.cell, cell);
  },
};

export const LINES: StrikePattern = {
  text: () => 'spits along row and column',
  covers({ board }, zombie, cell) {
    if (zombie.cell.row !== cell.row && zombie.cell.column !== cell.column) return false;
    const way = directionTo(zombie.cell, cell);
    for (let next = zombie.cell; !sameCell(next, cell); next = neighbor(next, way)) {
      if (objectAt(board, next)?.isSolid) return false;
    }
    return isInRange(zombie, zombie.cell, cell);
  },
};

/** Odd columns on odd turns, even columns on even ones. */
export const STRIPES: StrikePattern = {
  text: ({ turnNumber }) => `hits all ${turnNumber % 2 === 1 ? 'odd' : 'even'} columns`,
  covers: ({ turnNumber }, _, cell) => (cell.column + 1) % 2 === turnNumber % 2,
};

/** Odd rows on odd turns, even rows on even ones. */
export const BANDS: StrikePattern = {
  text: ({ turnNumber }) => `hits all ${turnNumber % 2 === 1 ? 'odd' : 'even'} rows`,
  covers: ({ turnNumber }, _, cell) => (cell.row + 1) % 2 === turnNumber % 2,
};

/** Everything that is out of its range. */
export const AFAR: StrikePattern = {
  text: (_, { range }) => `hits beyond ${tiles(range)}`,
  covers: (_, zombie, cell) => !isInRange(zombie, zombie.cell, cell),
};

/** Every other cell, as on a chessboard, changing with each turn. */
export const CHECKS: StrikePattern = {
  text: () => 'hits every other tile',
  covers: ({ turnNumber }, _, { row, column }) => (row + column + turnNumber) % 2 === 0,
};

export const EVERYWHERE: StrikePattern = { text: () => 'hits every tile', covers: () => true };
