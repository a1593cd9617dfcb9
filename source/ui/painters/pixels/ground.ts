import { cellKey } from '../../../engine/grid.ts';
import { DANGER_SHADES, groundOf } from '../../art/grounds.ts';
import { cornerOf } from '../../board/camera.ts';
import type { Danger, DisplayList, Tile } from '../../board/display-list.ts';
import { noise } from '../../geometry.ts';
import type { Color } from '../../theme/palette.ts';
import type { Painting } from '../paint.ts';

/** In the order in which teeth appear in them. */
const CORNERS = [
  { isRight: false, isLow: true },
  { isRight: true, isLow: false },
  { isRight: false, isLow: false },
  { isRight: true, isLow: true },
];

/** Danger, or else the planet's ground. */
export function tileColorOf({ ground }: DisplayList, { cell, danger }: Tile): Color {
  return danger
    ? shadesOf(danger)[0]
    : (groundOf(ground).shades[(cell.row + cell.column) % 2] as Color);
}

export function drawGround({ list, canvas, camera }: Painting, tile: Tile): void {
  const { x, y } = cornerOf(camera, tile.cell);
  const side = camera.tile.width - 1;
  canvas.fill(x, y * 2, side, side, tileColorOf(list, tile));
  // Under a sprite or a line, a speck would be taken for a part of it.
  if (tile.danger || tile.isOnRoute || !tile.isBare) return;
  const { speck, pattern } = groundOf(list.ground);
  for (let count = 0; count < side / 6; count++) {
    const left = Math.floor(noise(cellKey(tile.cell), count, 0) * (side - 2));
    const top = Math.floor(noise(cellKey(tile.cell), count, 1) * (side - 2));
    for (const [dx, dy] of pattern) canvas.dot(x + left + dx, y * 2 + top + dy, speck);
  }
}

/** Colour is not danger's only sign: teeth bite into more of the tile's corners as the damage grows. */
export function drawTeeth({ canvas, camera }: Painting, { cell, danger }: Tile): void {
  if (!danger) return;
  const { x, y: row } = cornerOf(camera, cell);
  const side = camera.tile.width - 1;
  const tooth = Math.ceil(side / 7);
  for (const { isRight, isLow } of CORNERS.slice(0, 2 ** danger.level)) {
    for (let depth = 0; depth < tooth; depth++) {
      const length = tooth - depth;
      const y = row * 2 + (isLow ? side - 1 - depth : depth);
      canvas.fill(isRight ? x + side - length : x, y, length, 1, shadesOf(danger)[1]);
    }
  }
}

function shadesOf({ level }: Danger): readonly [tile: Color, mark: Color] {
  return DANGER_SHADES[level] as readonly [Color, Color];
}
