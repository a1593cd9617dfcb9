import type { Cell } from '../../../engine/grid.ts';
import { spriteOf } from '../../art/index.ts';
import { SPRITE_SIZES, type Sprite } from '../../art/sprite.ts';
import { type Camera, centerPixelOf, cornerOf } from '../../board/camera.ts';
import { type Tile, tileAt } from '../../board/display-list.ts';
import { type Color, dimmed } from '../../theme/palette.ts';
import type { Painting } from '../paint.ts';

/** Solid objects lie under the route, which may break through them. */
export function drawSolids(painting: Painting): void {
  for (const tile of painting.list.tiles.values())
    if (tile.object?.isSolid) drawObject(painting, tile);
}

export function drawObjects(painting: Painting): void {
  for (const tile of painting.list.tiles.values())
    if (!tile.object?.isSolid) drawObject(painting, tile);
}

/** A frame in the gaps around a boss. The route and the tags lie over it. */
export function drawBossFrames({ list, canvas, camera }: Painting): void {
  const side = camera.tile.width;
  for (const { isBoss, place } of list.zombies) {
    if (!isBoss || !tileAt(list, { row: Math.round(place.row), column: Math.round(place.column) }))
      continue;
    const { x, y } = centerPixelOf(camera, place);
    canvas.fill(x - side / 2, y - side / 2, side + 1, side + 1, 'bossFrame');
    canvas.fill(x - side / 2 + 1, y - side / 2 + 1, side - 1, side - 1, 'ink');
  }
}

export function drawFighters(painting: Painting): void {
  const { alien, zombies } = painting.list;
  for (const { id, place, tint, life } of [...zombies, alien])
    if (life > 0) drawSprite(painting, id, place, (color) => tint ?? color);
}

/** The corners of a frame. An arrow of the route has brackets of its own. */
export function drawCursor({ list, canvas, camera }: Painting): void {
  if (!list.cursor || tileAt(list, list.cursor)?.isRouteChip) return;
  const corner = cornerOf(camera, list.cursor);
  // The left corners lie in the gap of the tile before, clear of the sprite.
  const [x, y] = [corner.x - 1, corner.y];
  const [right, bottom] = [x + camera.tile.width, y + camera.tile.height - 1];
  const corners = [
    [x, y, '┏'],
    [right, y, '┓'],
    [x, bottom, '┗'],
    [right, bottom, '┛'],
  ] as const;
  for (const [left, top, text] of corners)
    canvas.write(left, top, { text, style: 'cursor bold', background: 'cursorTile' });
}

function drawObject(painting: Painting, tile: Tile): void {
  const { cell, object, growth, isRouteChip, isSwitched, isDimmed } = tile;
  if (!object || isRouteChip) return;
  const recolor = (color: Color): Color => {
    // An object rises out of the ground, green at first.
    if (growth < 0.6) return 'darkGreen';
    if (isSwitched) return 'switched';
    return isDimmed ? dimmed(color) : color;
  };
  drawSprite(painting, object.id, cell, recolor, growth);
}

function drawSprite(
  { canvas, camera }: Painting,
  id: string,
  cell: Cell,
  recolor: (color: Color) => Color,
  scale = 1,
): void {
  const { dots, width } = spriteFor(camera, id);
  const { x, y } = centerPixelOf(camera, cell);
  const scaled = (at: number): number => Math.round((at - (width - 1) / 2) * scale);
  for (const dot of dots) canvas.dot(x + scaled(dot.x), y + scaled(dot.y), recolor(dot.color));
}

/** The sprite that suits a camera's tiles. */
export function spriteFor({ tile }: Camera, id: string): Sprite {
  const size = tile.width >= 18 ? 15 : SPRITE_SIZES.findLast((each) => each < tile.width);
  return spriteOf(id, size ?? SPRITE_SIZES[0]);
}
