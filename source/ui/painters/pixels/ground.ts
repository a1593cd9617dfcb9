import { cellKey, sameCell } from '../../../engine/grid.ts';
import { DANGER_SHADES, groundOf, TARGET_SHADES } from '../../art/grounds.ts';
import { noise } from '../../art/noise.ts';
import { COMPACT_TILE, cornerOf } from '../../board/camera.ts';
import type { DisplayList, Tile } from '../../board/display-list.ts';
import type { Color } from '../../theme/palette.ts';
import type { Painting } from '../paint.ts';

/** The planet's ground, unless the cursor, a target, a zombie, danger or the landing colours the tile. */
export function tileColorOf(list: DisplayList, { cell, danger, isTarget }: Tile): Color {
  const { ground, route, cursor, zombies, pointedAt } = list;
  if (cursor && sameCell(cursor, cell)) return 'cursorTile';
  if (isTarget) return TARGET_SHADES[(cell.row + cell.column) % 2] as Color;
  if (zombies.some(({ place }) => sameCell(place, cell))) return 'ink';
  if (danger && pointedAt) return 'dangerTile';
  if (route?.landing && sameCell(route.landing, cell)) return 'landingTile';
  const shades = (danger && DANGER_SHADES[danger.level]) ?? groundOf(ground).shades;
  return shades[(cell.row + cell.column) % 2] as Color;
}

export function drawGround({ list, canvas, camera }: Painting): void {
  const { width, height } = camera.tile;
  const { speck, pattern } = groundOf(list.ground);
  // The numbers stand on the planet's colour, which is all that tells planets apart in 256 colours.
  const { origin, rows, columns, first } = camera;
  const margin = String(first.row + rows).length + 1;
  canvas.fill(
    origin.x - margin,
    2 * origin.y - 2,
    margin + columns * width,
    2 + 2 * rows * height,
    speck,
  );
  for (const tile of list.tiles.values()) {
    const { x, y } = cornerOf(camera, tile.cell);
    canvas.fill(x, y * 2, width, height * 2, tileColorOf(list, tile));
    // Under a sprite or a line, a speck would be taken for a part of it.
    if (
      camera.tile === COMPACT_TILE ||
      !tile.isBare ||
      tile.danger ||
      list.route?.cells.has(cellKey(tile.cell))
    )
      continue;
    for (let count = 0; count < width / 7; count++) {
      const left = Math.floor(noise(cellKey(tile.cell), count, 0) * (width - 3));
      const top = 2 + Math.floor(noise(cellKey(tile.cell), count, 1) * (width - 4));
      for (const [dx, dy] of pattern) canvas.fill(x + left + dx, y * 2 + top + dy, 1, 1, speck);
    }
  }
}
