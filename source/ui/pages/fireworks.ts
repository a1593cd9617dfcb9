import { noise } from '../art/noise.ts';
import type { Canvas } from '../canvas.ts';
import { type Area, type Box, between, clamp, type Point } from '../geometry.ts';
import type { Color } from '../theme/palette.ts';

/** These have a colour in the letters look too. */
const COLORS: readonly Color[] = ['accent', 'energy', 'bad', 'good', 'special'];
const RAYS = 16;
/** For rays that point right, down to the right, down, and so on round half a circle. */
const RAY_MARKS = '-\\|/';
const CONFETTI_MARKS = "*+.'";
const CHARACTERS_A_CONFETTO = 28;
const ATTEMPTS = 60;
const RADIUS = { min: 3, max: 13 };

/** Places are in pixels, of which a character has two. */
interface Spark extends Point {
  readonly color: Color;
}

interface Burst extends Spark {
  readonly radius: number;
}

export interface Fireworks {
  readonly bursts: readonly Burst[];
  readonly confetti: readonly Spark[];
}

/** Bursts and confetti all over an area, except on one box. */
export function fireworksAround(clear: Box, area: Area): Fireworks {
  const bursts = burstsAround(clear, area);
  const length = Math.ceil((area.width * area.height) / CHARACTERS_A_CONFETTO);
  const confetti = Array.from({ length }, (_, index) => ({
    x: Math.floor(noise(index, 1) * area.width),
    y: Math.floor(noise(index, 2) * area.height * 2),
    color: colorOf(index),
  })).filter(
    ({ x, y }) =>
      distanceTo(clear, { x, y }) >= 2 &&
      bursts.every((burst) => Math.hypot(burst.x - x, burst.y - y) > burst.radius + 2),
  );
  return { bursts, confetti };
}

/** In pixels or in letters. */
export function drawFireworks(
  canvas: Canvas,
  { bursts, confetti }: Fireworks,
  hasPixels: boolean,
): void {
  const spark = (x: number, y: number, color: Color, mark: string): void => {
    if (hasPixels) canvas.dot(x, y, color);
    else canvas.write(x, y >> 1, { text: mark, style: color });
  };
  for (const [index, { x, y, color }] of confetti.entries())
    spark(x, y, color, CONFETTI_MARKS.charAt(index % CONFETTI_MARKS.length));
  for (const { x, y, radius, color } of bursts) {
    const rays = radius > 7 && hasPixels ? RAYS : RAYS / 2;
    for (let ray = 0; ray < rays; ray++) {
      const angle = (2 * Math.PI * ray) / rays;
      const mark = RAY_MARKS.charAt(Math.round((4 * angle) / Math.PI) % RAY_MARKS.length);
      // Where there are many rays, every other one starts further out, so that they stay apart.
      const first = Math.round(radius * (rays === RAYS && ray % 2 === 1 ? 0.75 : 0.4));
      for (let reach = first; reach <= radius; reach++) {
        const [across, down] = [
          Math.round(Math.cos(angle) * reach),
          Math.round(Math.sin(angle) * reach),
        ];
        const isTip = reach === radius;
        spark(x + across, y + down, isTip ? 'plain' : color, isTip ? '*' : mark);
      }
    }
  }
}

/** Tries places at random, for large bursts first, and keeps those that touch nothing. */
function burstsAround(clear: Box, { width, height }: Area): Burst[] {
  const bursts: Burst[] = [];
  const largest = clamp(Math.floor(height * 0.6), RADIUS.min, RADIUS.max);
  for (let radius = largest; radius >= RADIUS.min; radius--) {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const x = Math.floor(between(radius / 2, width - radius / 2, noise(radius, attempt, 1)));
      const y = Math.floor(between(radius / 2, 2 * height - radius, noise(radius, attempt, 2)));
      const isApart = bursts.every(
        (other) => Math.hypot(other.x - x, other.y - y) > other.radius + radius + 4,
      );
      if (isApart && distanceTo(clear, { x, y }) > radius)
        bursts.push({ x, y, radius, color: colorOf(bursts.length) });
    }
  }
  return bursts;
}

/** From a pixel to a box of characters. */
function distanceTo(box: Box, { x, y }: Point): number {
  return Math.hypot(
    x - clamp(x, box.x, box.x + box.width - 1),
    y - clamp(y, box.y * 2, (box.y + box.height) * 2 - 1),
  );
}

function colorOf(index: number): Color {
  return COLORS[index % COLORS.length] as Color;
}
