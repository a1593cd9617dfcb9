import type { Size } from '../../engine/board.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Graphics } from '../../storage/preferences.ts';
import { type Area, clamp, type Point } from '../geometry.ts';

/** The characters that one cell takes. A sprite leaves the last column and the last row of pixels free. */
export type TileSize = Area;

/** One row of text, for boards that are too large for anything more. */
export const COMPACT_TILE: TileSize = { width: 4, height: 1 };

/** From the roomiest down. A character is twice as tall as wide, so each is a square. */
const TILES: readonly TileSize[] = [20, 18, 16, 14, 12, 10, 8, 6].map((width) => ({
  width,
  height: width / 2,
}));

/** An image still has room for sprites on this one. */
const SMALL_IMAGE_TILE: TileSize = { width: 4, height: 2 };

/** A lone letter is lost in a tile that is wider than this. */
const WIDEST_LETTER_TILE = 10;

/** The part of a board that is in view. */
export interface Region extends Size {
  readonly first: Cell;
}

/** Where the cells in view are drawn. */
export interface Camera extends Region {
  readonly area: Area;
  readonly tile: TileSize;
  /** The top left corner of the first cell. */
  readonly origin: Point;
}

const TILES_BY_LOOK: Readonly<Record<Graphics, readonly TileSize[]>> = {
  images: [...TILES, SMALL_IMAGE_TILE],
  pixels: TILES,
  letters: TILES.filter(({ width }) => width <= WIDEST_LETTER_TILE),
};

export function tileFor(size: Size, area: Area, look: Graphics): TileSize {
  const fits = (tile: TileSize): boolean => {
    const { width, height } = extentOf(size, tile);
    return width <= area.width && height <= area.height;
  };
  return TILES_BY_LOOK[look].find(fits) ?? COMPACT_TILE;
}

/** The room that a whole board takes, with its row and column numbers. */
export function extentOf(size: Size, tile: TileSize): Area {
  const margin = marginOf(size);
  return {
    width: margin.width + size.columns * tile.width,
    height: margin.height + size.rows * tile.height,
  };
}

/** A board that is too large shows the part from `first` on, or as near to that as can be. */
export function cameraFor(size: Size, tile: TileSize, area: Area, first: Cell): Camera {
  const margin = marginOf(size);
  const fitsWhole =
    extentOf(size, tile).width <= area.width && extentOf(size, tile).height <= area.height;
  // The last row then says which zombies lie out of sight.
  const height = fitsWhole ? area.height : area.height - 1;
  const rows = Math.min(size.rows, Math.floor((height - margin.height) / tile.height));
  const columns = Math.min(size.columns, Math.floor((area.width - margin.width) / tile.width));
  return {
    area,
    tile,
    rows,
    columns,
    first: {
      row: clamp(first.row, 0, size.rows - rows),
      column: clamp(first.column, 0, size.columns - columns),
    },
    origin: {
      x: Math.floor((area.width + margin.width - columns * tile.width) / 2),
      y: Math.floor((height + margin.height - rows * tile.height) / 2),
    },
  };
}

/**
 * Where the view must start to keep a cell well inside it. It moves no further than it has to,
 * but once it must move in an animation it centres the cell: each scroll repaints the whole board.
 */
export function following(
  { first, rows, columns }: Camera,
  focus: Cell,
  isAnimating: boolean,
): Cell {
  const follow = (start: number, wanted: number, shown: number): number => {
    const margin = Math.floor(shown / 4);
    const nudged = clamp(start, wanted + margin + 1 - shown, wanted - margin);
    const isOutOfView = wanted < start || wanted >= start + shown;
    return isOutOfView || (isAnimating && nudged !== start)
      ? wanted - Math.floor(shown / 2)
      : nudged;
  };
  return {
    row: follow(first.row, focus.row, rows),
    column: follow(first.column, focus.column, columns),
  };
}

export function isInView({ first, rows, columns }: Region, { row, column }: Cell): boolean {
  return (
    row >= first.row &&
    row < first.row + rows &&
    column >= first.column &&
    column < first.column + columns
  );
}

/** A cell's top left corner, in characters. */
export function cornerOf({ tile, first, origin }: Camera, { row, column }: Cell): Point {
  return {
    x: origin.x + (column - first.column) * tile.width,
    y: origin.y + (row - first.row) * tile.height,
  };
}

/** A cell's middle character. */
export function middleOf(camera: Camera, cell: Cell): Point {
  const { x, y } = cornerOf(camera, cell);
  return { x: x + camera.tile.width / 2 - 1, y: y + Math.floor((camera.tile.height - 1) / 2) };
}

/** A cell's middle pixel. The cell may lie between others, as a moving character does. */
export function centerPixelOf(camera: Camera, cell: Cell): Point {
  const { x, y } = cornerOf(camera, cell);
  const radius = radiusOf(camera);
  return { x: Math.round(x) + radius, y: Math.round(y * 2) + radius };
}

/** The pixels from a tile's middle to its edge. */
export function radiusOf({ tile }: Camera): number {
  return tile.width / 2 - 1;
}

/** The cell at a point. It may be out of view, or off the board. */
export function cellAt({ tile, first, origin }: Camera, { x, y }: Point): Cell {
  return {
    row: first.row + Math.floor((y - origin.y) / tile.height),
    column: first.column + Math.floor((x - origin.x) / tile.width),
  };
}

export function cellsInView({ first, rows, columns }: Region): Cell[] {
  const cells: Cell[] = [];
  for (let row = first.row; row < first.row + rows; row++) {
    for (let column = first.column; column < first.column + columns; column++)
      cells.push({ row, column });
  }
  return cells;
}

/** The room for the row and column numbers. */
function marginOf({ rows }: Size): Area {
  return { width: String(rows).length + 1, height: 1 };
}
