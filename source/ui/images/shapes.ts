// Shapes with smooth edges. Each is given by how far any point lies outside it.

import { type Box, clamp, type Point } from '../geometry.ts';
import type { Color } from '../theme/palette.ts';
import type { Bitmap } from './bitmap.ts';
import { rgbaOf } from './rgba.ts';

export interface Shape {
  readonly bounds: Box;
  /** In pixels. It is negative inside. */
  distanceAt(x: number, y: number): number;
}

/** An edge has only this many shades, since a sixel image holds only 256 colours. */
const EDGE_SHADES = 4;

export function draw(bitmap: Bitmap, shape: Shape, color: Color, opacity = 1): void {
  const { left, right, top, bottom } = bitmap.clipped(grown(shape.bounds, 1));
  const rgba = rgbaOf(color);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const distance = shape.distanceAt(x + 0.5, y + 0.5);
      // No edge is nearer than that, so this many more pixels are on the same side of it.
      const alike = Math.max(0, Math.floor(Math.abs(distance) - 0.5));
      const cover = Math.round(clamp(0.5 - distance, 0, 1) * EDGE_SHADES) / EDGE_SHADES;
      if (cover > 0) bitmap.blendRow(y, x, Math.min(right, x + 1 + alike), rgba, cover * opacity);
      x += alike;
    }
  }
}

/** With a dark rim, so that it stands out on any ground. */
export function drawRimmed(bitmap: Bitmap, shape: Shape, color: Color, rim: number): void {
  draw(bitmap, widened(shape, rim), 'ink');
  draw(bitmap, shape, color);
}

export function disc(middle: Point, radius: number): Shape {
  return {
    bounds: grown({ ...middle, width: 0, height: 0 }, radius),
    distanceAt: (x, y) => lengthOf(x - middle.x, y - middle.y) - radius,
  };
}

export function roundedBox(box: Box, radius: number): Shape {
  const [halfWidth, halfHeight] = [box.width / 2, box.height / 2];
  return {
    bounds: box,
    distanceAt: (x, y) => {
      const across = Math.abs(x - box.x - halfWidth) - halfWidth + radius;
      const down = Math.abs(y - box.y - halfHeight) - halfHeight + radius;
      const inside = Math.min(Math.max(across, down), 0);
      return lengthOf(Math.max(across, 0), Math.max(down, 0)) + inside - radius;
    },
  };
}

/** Through two or more points, with round ends and joints. */
export function line(points: readonly Point[], width: number): Shape {
  return widened(
    { bounds: boundsOf(points), distanceAt: (x, y) => gapTo(points, x, y) },
    width / 2,
  );
}

export function polygon(corners: readonly Point[]): Shape {
  const points = [...corners, corners[0] as Point];
  return {
    bounds: boundsOf(corners),
    distanceAt: (x, y) => {
      let isInside = false;
      for (let index = 1; index < points.length; index++) {
        const [a, b] = [points[index - 1] as Point, points[index] as Point];
        if (a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y))
          isInside = !isInside;
      }
      return gapTo(points, x, y) * (isInside ? -1 : 1);
    },
  };
}

/** A triangle around a point. `way` is a unit step towards its tip. */
export function arrowhead(middle: Point, way: Point, size: number): Shape {
  return symmetric(middle, way, size, [
    [0.6, 0],
    [-0.4, 0.55],
  ]);
}

export function arrow(middle: Point, way: Point, radius: number): Shape {
  return symmetric(middle, way, radius, [
    [1, 0],
    [0, 0.85],
    [0, 0.28],
    [-0.85, 0.28],
  ]);
}

/** A shape that points one way, from the corners of one of its halves. */
function symmetric(
  { x, y }: Point,
  way: Point,
  size: number,
  half: readonly (readonly [along: number, across: number])[],
): Shape {
  const cornersOn = (side: number): Point[] =>
    half.map(([along, across]) => ({
      x: x + size * (way.x * along - way.y * across * side),
      y: y + size * (way.y * along + way.x * across * side),
    }));
  return polygon([...cornersOn(1), ...cornersOn(-1).reverse()]);
}

export function star(middle: Point, radius: number, rays: number): Shape {
  return polygon(
    Array.from({ length: 2 * rays }, (_, index) => {
      const [angle, reach] = [(Math.PI * index) / rays, index % 2 === 0 ? radius : radius / 2];
      return { x: middle.x + Math.sin(angle) * reach, y: middle.y - Math.cos(angle) * reach };
    }),
  );
}

/** A band just inside a shape's edge. */
export function border({ bounds, distanceAt }: Shape, width: number): Shape {
  return { bounds, distanceAt: (x, y) => Math.abs(distanceAt(x, y) + width / 2) - width / 2 };
}

export function widened({ bounds, distanceAt }: Shape, by: number): Shape {
  return { bounds: grown(bounds, by), distanceAt: (x, y) => distanceAt(x, y) - by };
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function boundsOf(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** From a point to the nearest stretch of a line. */
function gapTo(points: readonly Point[], x: number, y: number): number {
  let least = Infinity;
  for (let index = 1; index < points.length; index++) {
    const a = points[index - 1] as Point;
    const b = points[index] as Point;
    const across = b.x - a.x;
    const down = b.y - a.y;
    const along = ((x - a.x) * across + (y - a.y) * down) / (across * across + down * down || 1);
    const share = clamp(along, 0, 1);
    least = Math.min(least, (x - a.x - across * share) ** 2 + (y - a.y - down * share) ** 2);
  }
  return Math.sqrt(least);
}

/** `Math.hypot` takes several times as long. */
function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
