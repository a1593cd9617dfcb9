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

export function centerOf({ x = 0, y = 0, width, height }: Area & Partial<Point>): Point {
  return { x: x + width / 2, y: y + height / 2 };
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
