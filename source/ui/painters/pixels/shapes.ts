import type { Cell } from '../../../engine/grid.ts';
import { spriteOf } from '../../art/index.ts';
import { SPRITE_SIZES, type Sprite } from '../../art/sprite.ts';
import { type Camera, centerPixelOf } from '../../board/camera.ts';
import type { Canvas } from '../../canvas.ts';
import { between, type Point } from '../../geometry.ts';
import type { Color } from '../../theme/palette.ts';
import type { Painting } from '../paint.ts';

/** The sprite that suits a camera's tiles. */
export function spriteFor({ tile }: Camera, id: string): Sprite {
  const size = tile.width >= 18 ? 15 : SPRITE_SIZES.findLast((each) => each < tile.width);
  return spriteOf(id, size ?? SPRITE_SIZES[0]);
}

export function drawSprite(
  { canvas, camera }: Painting,
  id: string,
  cell: Cell,
  tint?: Color,
): void {
  const sprite = spriteFor(camera, id);
  const { x, y } = centerPixelOf(camera, cell);
  const half = (sprite.width - 1) / 2;
  canvas.draw(sprite, x - half, y - half, tint);
}

/** A square around a point. */
export function drawFrame(canvas: Canvas, { x, y }: Point, radius: number, color: Color): void {
  for (let along = -radius; along <= radius; along++) {
    for (const side of [-radius, radius]) {
      canvas.dot(x + along, y + side, color);
      canvas.dot(x + side, y + along, color);
    }
  }
}

/** The pixels from one point to another, each with its share of the way. */
export function pointsBetween(from: Point, to: Point): (Point & { readonly share: number })[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: length + 1 }, (_, index) => {
    const share = index / length;
    return {
      x: Math.round(between(from.x, to.x, share)),
      y: Math.round(between(from.y, to.y, share)),
      share,
    };
  });
}
