import { spriteOf } from '../../art/index.ts';
import { SPRITE_SIZES, type Sprite } from '../../art/sprite.ts';
import type { Camera } from '../../board/camera.ts';
import { between, type Point } from '../../geometry.ts';

/** The sprite that suits a camera's tiles. */
export function spriteFor({ tile }: Camera, id: string): Sprite {
  const size = tile.width >= 18 ? 15 : SPRITE_SIZES.findLast((each) => each < tile.width);
  return spriteOf(id, size ?? SPRITE_SIZES[0]);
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
