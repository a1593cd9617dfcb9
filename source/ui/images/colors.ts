import type { Bitmap } from './bitmap.ts';
import type { Rgba } from './rgba.ts';

/**
 * Changes an image so that it has at most `limit` colours, and returns them. The commonest are kept
 * exactly: with dithering, or a palette of averages, each box that is sent again would show as a patch.
 */
export function reduceColors({ pixels }: Bitmap, limit: number): Rgba[] {
  const counts = new Map<Rgba, number>();
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const color = pixels[start] as Rgba;
    while (pixels[end] === color) end += 1;
    counts.set(color, (counts.get(color) ?? 0) + end - start);
  }
  const colors = [...counts].sort(([, a], [, b]) => b - a).map(([color]) => color);
  const kept = colors.slice(0, limit);
  const standIns = new Map(colors.slice(limit).map((color) => [color, nearest(color, kept)]));
  for (let start = 0, end = 0; standIns.size > 0 && start < pixels.length; start = end) {
    const color = pixels[start] as Rgba;
    while (pixels[end] === color) end += 1;
    const standIn = standIns.get(color);
    if (standIn) pixels.fill(standIn, start, end);
  }
  return kept;
}

function nearest(color: Rgba, colors: readonly Rgba[]): Rgba {
  const gap = (other: Rgba, shift: number): number =>
    (((color >>> shift) & 0xff) - ((other >>> shift) & 0xff)) ** 2;
  const gaps = colors.map((other) => gap(other, 0) + gap(other, 8) + gap(other, 16));
  return colors[gaps.indexOf(Math.min(...gaps))] as Rgba;
}
