import { groundOf } from '../art/grounds.ts';
import { Canvas } from '../canvas.ts';
import { type Area, noise } from '../geometry.ts';
import type { Line } from '../line.ts';

/** From this many rows on, the room under a page has a planet's rim in it. */
const LEAST_HORIZON = 4;

/** The stars behind every page, and the ground at their foot. The page leaves `freeRows` below it. */
export function skyLines(area: Area, ground: string, freeRows: number): Line[] {
  const canvas = new Canvas(area);
  const height = freeRows >= LEAST_HORIZON ? Math.min(freeRows - 1, 8) * 2 : 0;
  for (let star = 0; star < (area.width * area.height) / 45; star++) {
    const color = star % 9 === 0 ? 'silver' : star % 3 === 0 ? 'steel' : 'rule';
    const y = Math.floor(noise(star, 2) * area.height);
    if (y < area.height - height / 2)
      canvas.write(Math.floor(noise(star, 1) * area.width), y, star % 13 === 0 ? '+' : '·', color);
  }
  const { shades, speck } = groundOf(ground);

  for (let x = 0; x < area.width; x++) {
    const rise = Math.round(height * (1 - 0.8 * ((2 * x) / area.width - 1) ** 2));
    const top = area.height * 2 - rise;
    canvas.fill(x, top, 1, rise, shades[0]);
    for (let y = top; y < area.height * 2; y++)
      if (y === top || noise(x, y) < 0.06) canvas.dot(x, y, speck);
  }
  return canvas.lines();
}

/** The columns from `start` up to `end` of lines that have one column a character. */
export function cropped(lines: readonly Line[], start: number, end: number): Line[] {
  return lines.map((line) => {
    let x = 0;
    return line.map((part) => {
      const text = part.text.slice(Math.max(0, start - x), Math.max(0, end - x));
      x += part.text.length;
      return { ...part, text };
    });
  });
}
