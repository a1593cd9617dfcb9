import type { Cell } from '../../../engine/grid.ts';
import type { Camera } from '../../board/camera.ts';
import type { DisplayList } from '../../board/display-list.ts';
import type { Area, Box, Point } from '../../geometry.ts';
import type { Bitmap } from '../../images/bitmap.ts';

/** A display list with the image that it is painted on. All lengths are in the image's pixels. */
export interface Stage {
  readonly list: DisplayList;
  readonly bitmap: Bitmap;
  /** The cell in the image's top left corner. */
  readonly first: Cell;
  readonly tile: Area;
  /** The shorter side of a tile. */
  readonly side: number;
  /** The width of the dark edge around a line or a mark. */
  readonly rim: number;
  readonly textScale: number;
  /** A tile is one row of text high. Its marks then stand beside its piece, and not under it. */
  readonly isCompact: boolean;
}

export function stageFor(list: DisplayList, camera: Camera, bitmap: Bitmap): Stage {
  const tile = { width: bitmap.width / camera.columns, height: bitmap.height / camera.rows };
  const side = Math.min(tile.width, tile.height);
  const isCompact = camera.tile.height === 1;
  return {
    list,
    bitmap,
    first: camera.first,
    tile,
    side,
    rim: Math.max(1, Math.round(side / 40)),
    textScale: Math.max(1, Math.floor(isCompact ? side / 10 : Math.sqrt(side / 11.1))),
    isCompact,
  };
}

/** The cell may lie between others, as a moving character does. */
export function tileBoxOf({ first, tile }: Stage, { row, column }: Cell): Box {
  return { x: (column - first.column) * tile.width, y: (row - first.row) * tile.height, ...tile };
}

/** A point in a tile, by how far it lies from the middle. The edges are at -0.5 and 0.5. */
export function pointIn(stage: Stage, cell: Cell, across = 0, down = 0): Point {
  const { x, y, width, height } = tileBoxOf(stage, cell);
  return { x: Math.round(x + width * (0.5 + across)), y: Math.round(y + height * (0.5 + down)) };
}

/** A point moved by so many steps. */
export function moved({ x, y }: Point, step: Point, count: number): Point {
  return { x: x + step.x * count, y: y + step.y * count };
}
