import { groundOf } from '../art/grounds.ts';
import { noise } from '../art/noise.ts';
import { Canvas } from '../canvas.ts';
import type { Box } from '../geometry.ts';
import type { ImagePainter } from '../images/painter.ts';

/** From this many rows on, the room under a page has a planet's rim in it. */
const LEAST_HORIZON = 4;
const CHARACTERS_A_STAR = 45;

/** Each star belongs to its place on the screen, so it stays put when a page changes its size. */
export function drawStars(box: Box, rows = box.height, canvas = new Canvas(box)): Canvas {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < box.width; x++) {
      const rarity = noise(box.x + x, box.y + y) * CHARACTERS_A_STAR;
      const style = rarity < 1 / 9 ? 'silver' : rarity < 1 / 3 ? 'steel' : 'rule';
      if (rarity < 1) canvas.write(x, y, { text: noise(x + box.x) < 1 / 13 ? '+' : '·', style });
    }
  }
  return canvas;
}

/** Stars, over the rim of a planet if there is room for one. */
export function drawHorizon(box: Box, ground: string, images?: ImagePainter): Canvas {
  const { width, height } = box;
  const rows = height >= LEAST_HORIZON ? Math.min(height - 1, 8) : 0;
  if (images && rows > 0) return drawStars(box, height - rows, images.horizon(box, rows, ground));
  const canvas = drawStars(box, height - rows);
  const { shades, speck } = groundOf(ground);
  for (let x = 0; x < width; x++) {
    const rise = Math.round(rows * 2 * (1 - 0.8 * ((2 * x) / width - 1) ** 2));
    const top = height * 2 - rise;
    canvas.fill(x, top, 1, rise, shades[0]);
    for (let y = top; y < height * 2; y++)
      if (y === top || noise(x, y) < 0.06) canvas.dot(x, y, speck);
  }
  return canvas;
}
