import { groundOf } from '../art/grounds.ts';
import { noise } from '../art/noise.ts';
import { sceneryOf } from '../art/scenery.ts';
import type { Bitmap } from './bitmap.ts';
import { border, disc, draw, widened } from './shapes.ts';
import { plainStampOf } from './stamps.ts';

const GLOW_BANDS = 4;
/** In square pixels, at a scale of one. */
const ROOM_FOR_SCENERY = 500;

/** The top of a planet across a bitmap, with its air aglow and its scenery on it. */
export function drawPlanet(bitmap: Bitmap, ground: string): void {
  const { width, height } = bitmap;
  const { shades, speck, highlight } = groundOf(ground);
  const band = height / 20;
  const rise = (height - GLOW_BANDS * band) * 0.85;
  const radius = (width ** 2 / 4 + rise ** 2) / (2 * rise);
  const planet = disc({ x: width / 2, y: GLOW_BANDS * band + radius }, radius);
  for (let count = GLOW_BANDS; count > 0; count--)
    draw(bitmap, border(widened(planet, count * band), count * band), highlight, 0.05);
  draw(bitmap, planet, shades[0]);
  draw(bitmap, border(planet, band / 2), speck);
  const scale = Math.max(2, Math.round(height / 50));
  const stamps = sceneryOf(ground).map((sprite) => plainStampOf(sprite, scale));
  for (let index = 0; index < (width * height) / scale ** 2 / ROOM_FOR_SCENERY; index++) {
    const [x, y] = [noise(index, 1) * width, noise(index, 2) * height];
    const stamp = stamps[index % stamps.length];
    if (stamp && planet.distanceAt(x, y) < -stamp.height) bitmap.stamp(stamp, { x, y }, 0.4);
  }
}
