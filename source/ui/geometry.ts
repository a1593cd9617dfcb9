import type { Direction } from '../engine/grid.ts';

/** A place on the screen or in a pane, counted from 0 at the top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Area {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Area {}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** The value that lies `share` of the way from one to another. */
export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 up to 1, and always the same for the same numbers. Art never draws on the game's luck. */
export function noise(a: number, b = 0, c = 0): number {
  let value =
    Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b) ^ Math.imul(c + 1, 0xc2b2ae35);
  value = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  value = Math.imul(value ^ (value >>> 12), 0x297a2d39);
  return ((value ^ (value >>> 15)) >>> 0) / 2 ** 32;
}

/** Things in rows of `count`. */
export function chunked<T>(things: readonly T[], count: number): T[][] {
  return Array.from({ length: Math.ceil(things.length / count) }, (_, row) =>
    things.slice(row * count, (row + 1) * count),
  );
}

const VECTORS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** The unit step of a direction on the screen. */
export function vectorOf(direction: Direction): Point {
  return VECTORS[direction];
}
