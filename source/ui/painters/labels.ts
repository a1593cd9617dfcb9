import type { Cell } from '../../engine/grid.ts';
import { type Camera, cornerOf } from '../board/camera.ts';
import type { Canvas, Span } from '../canvas.ts';
import type { Area } from '../geometry.ts';

/** A place for a label, in a corner of a tile. */
export type Slot = 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right';

/** Writes text over a board so that no label covers another. The first to ask for a place has it. */
export class Labels {
  private readonly canvas: Canvas;
  private readonly camera: Camera;
  /** By character, counted in reading order. */
  private readonly taken = new Set<number>();

  constructor(canvas: Canvas, camera: Camera) {
    this.canvas = canvas;
    this.camera = camera;
  }

  /** In the first of the slots that is free, and clear of other labels: "100" beside "80" is a lie. */
  place(cell: Cell, spans: readonly Span[], ...slots: Slot[]): boolean {
    const { x, y } = cornerOf(this.camera, cell);
    const { width, height } = this.camera.tile;
    const length = lengthOf(spans);
    // In a small tile, a long label runs into the gap, which leaves the tile's middle clear.
    const right = x + width - length - (length < width / 2 ? 1 : 0);
    return slots.some((slot) => {
      const left = slot.endsWith('left') ? x : right;
      const top = slot.startsWith('top') ? y : y + height - 1;
      return this.isFree(left - 1, top, length + 2) && this.put(left, top, spans);
    });
  }

  /** Returns false, and writes nothing, if any of its place is taken. */
  put(x: number, y: number, spans: readonly Span[]): boolean {
    const length = lengthOf(spans);
    if (y < 0 || !this.isFree(x, y, length)) return false;
    this.reserve(x, y, { width: length, height: 1 });
    let at = x;
    for (const span of spans) {
      this.canvas.write(at, y, span);
      at += span.text.length;
    }
    return true;
  }

  /** Keeps labels off some rows, from `x` on. */
  reserve(x: number, y: number, { width, height }: Area): void {
    for (let index = 0; index < width * height; index++) {
      this.taken.add((y + Math.floor(index / width)) * this.canvas.width + x + (index % width));
    }
  }

  private isFree(x: number, y: number, length: number): boolean {
    const start = y * this.canvas.width + x;
    for (let at = start; at < start + length; at++) if (this.taken.has(at)) return false;
    return true;
  }
}

export function lengthOf(spans: readonly Span[]): number {
  return spans.reduce((length, { text }) => length + text.length, 0);
}
