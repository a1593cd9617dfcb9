import type { Size } from '../../engine/board.ts';
import type { Cell } from '../../engine/grid.ts';
import { type Area, clamp, type Point } from '../geometry.ts';

/** How large a cell is drawn. */
export interface Scale extends Area {
  /** 1 with lines between the cells, else 0. */
  readonly line: number;
  /** 1 with lines around the board as well, else 0. */
  readonly frame: number;
}

const COMPACT: Scale = { width: 3, height: 1, line: 0, frame: 0 };

/** From the roomiest down. */
const SCALES: readonly Scale[] = [
  { width: 13, height: 5, line: 1, frame: 1 },
  { width: 9, height: 3, line: 1, frame: 1 },
  { width: 7, height: 3, line: 1, frame: 1 },
  { width: 5, height: 1, line: 1, frame: 1 },
  { width: 3, height: 1, line: 1, frame: 1 },
  { width: 3, height: 1, line: 1, frame: 0 },
];

/** The room for the row and column numbers. */
export const LABELS: Area = { width: 3, height: 1 };

/** The part of a board that is in view, and where its cells are drawn. */
export interface Camera extends Size {
  readonly scale: Scale;
  readonly first: Cell;
  /** The top left corner of the first cell. */
  readonly origin: Point;
}

export function scaleFor(size: Size, area: Area): Scale {
  const fits = (scale: Scale): boolean => {
    const { width, height } = extentOf(size, scale);
    return width <= area.width && height <= area.height;
  };
  return SCALES.find(fits) ?? COMPACT;
}

export function extentOf({ rows, columns }: Size, { width, height, line, frame }: Scale): Area {
  return {
    width: LABELS.width + columns * (width + line) - line + 2 * frame,
    height: LABELS.height + rows * (height + line) - line + 2 * frame,
  };
}

/** A board that is too large scrolls, but only once the focus nears the edge of the view. */
export function cameraFor(size: Size, area: Area, focus: Cell, before: Cell | undefined): Camera {
  const scale = scaleFor(size, area);
  const rows = Math.min(size.rows, Math.floor((area.height - LABELS.height) / scale.height));
  const columns = Math.min(size.columns, Math.floor((area.width - LABELS.width) / scale.width));
  const extent = extentOf({ rows, columns }, scale);
  return {
    scale,
    rows,
    columns,
    first: {
      row: follow(focus.row, before?.row, rows, size.rows),
      column: follow(focus.column, before?.column, columns, size.columns),
    },
    origin: {
      x: Math.floor((area.width - extent.width) / 2) + LABELS.width + scale.frame,
      y: Math.floor((area.height - extent.height) / 2) + LABELS.height + scale.frame,
    },
  };
}

function follow(focus: number, before: number | undefined, shown: number, all: number): number {
  const margin = Math.floor(shown / 3);
  const first = before ?? focus - Math.floor(shown / 2);
  return clamp(clamp(first, focus + margin + 1 - shown, focus - margin), 0, all - shown);
}

export function isInView({ first, rows, columns }: Camera, { row, column }: Cell): boolean {
  return (
    row >= first.row &&
    row < first.row + rows &&
    column >= first.column &&
    column < first.column + columns
  );
}

export function middleOf({ scale, first, origin }: Camera, { row, column }: Cell): Point {
  return {
    x: origin.x + (column - first.column) * (scale.width + scale.line) + (scale.width - 1) / 2,
    y: origin.y + (row - first.row) * (scale.height + scale.line) + (scale.height - 1) / 2,
  };
}

export function cellAt(camera: Camera, { x, y }: Point): Cell | undefined {
  const { scale, first, origin } = camera;
  const cell = {
    row: first.row + Math.floor((y - origin.y) / (scale.height + scale.line)),
    column: first.column + Math.floor((x - origin.x) / (scale.width + scale.line)),
  };
  return isInView(camera, cell) ? cell : undefined;
}

export function cellsInView({ first, rows, columns }: Camera): Cell[] {
  const cells: Cell[] = [];
  for (let row = first.row; row < first.row + rows; row++) {
    for (let column = first.column; column < first.column + columns; column++) {
      cells.push({ row, column });
    }
  }
  return cells;
}
