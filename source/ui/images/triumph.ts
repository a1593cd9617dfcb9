import type { Sprite } from '../art/sprite.ts';
import { type Area, type Box, centerOf, type Point } from '../geometry.ts';
import type { Fireworks } from '../pages/fireworks.ts';
import type { Color } from '../theme/palette.ts';
import type { Bitmap } from './bitmap.ts';
import { disc, draw, drawRimmed, line, star } from './shapes.ts';
import { fittedStamp } from './stamps.ts';

const RAYS = 20;

/** A sprite, and the characters that it may fill. */
export interface PlacedSprite {
  readonly sprite: Sprite;
  readonly box: Box;
  readonly isFallen?: boolean;
}

/** The picture of a won run: smooth fireworks, the winner, and the bosses crossed out. */
export function drawTriumphImage(
  bitmap: Bitmap,
  character: Area,
  { bursts, confetti }: Fireworks,
  sprites: readonly PlacedSprite[],
): void {
  const { width, height } = character;
  // Fireworks are placed in half characters.
  const placeOf = ({ x, y }: Point): Point => ({
    x: (x + 0.5) * width,
    y: ((y + 0.5) * height) / 2,
  });
  for (const spark of confetti) draw(bitmap, star(placeOf(spark), width / 2, 4), spark.color);
  for (const burst of bursts) drawBurst(bitmap, placeOf(burst), burst.radius * width, burst.color);
  for (const { sprite, box, isFallen } of sprites) {
    const room = { width: box.width * width, height: box.height * height };
    const inside = centerOf(room);
    const middle = { x: box.x * width + inside.x, y: box.y * height + inside.y };
    bitmap.stamp(fittedStamp(sprite, room), middle);
    if (isFallen) drawCross(bitmap, middle, 0.36 * Math.min(room.width, room.height));
  }
}

function drawBurst(bitmap: Bitmap, middle: Point, radius: number, color: Color): void {
  const thickness = Math.max(1.5, radius / 35);
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (2 * Math.PI * ray) / RAYS;
    const along = (share: number): Point => ({
      x: middle.x + Math.cos(angle) * radius * share,
      y: middle.y + Math.sin(angle) * radius * share,
    });
    // Every other ray is shorter, so that they stay apart.
    const [from, to] = ray % 2 === 0 ? [0.45, 0.88] : [0.18, 0.58];
    draw(bitmap, line([along(from), along(to)], thickness), color);
    draw(bitmap, disc(along(to + 0.1), thickness), ray % 2 === 0 ? 'plain' : color);
  }
}

function drawCross(bitmap: Bitmap, { x, y }: Point, reach: number): void {
  for (const across of [reach, -reach]) {
    const ends = [
      { x: x - across, y: y - reach },
      { x: x + across, y: y + reach },
    ];
    drawRimmed(bitmap, line(ends, reach / 8), 'red', 1);
  }
}
