import type { Cell } from '../../engine/grid.ts';
import { type Camera, cornerOf } from '../board/camera.ts';
import type { Canvas, Span } from '../canvas.ts';
import type { Area } from '../geometry.ts';

/** The penalties for a label's place, each per character or row. The lowest total wins. */
const FLAWS = { offMiddle: 3, higherUp: 7, onLine: 18, onSprite: 4, besideLabel: 6 };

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

  /** Puts a label where it hides least. It prefers a tile's lowest row, and must use that under a face. */
  place(cell: Cell, spans: readonly Span[], hasFace = false): void {
    const { x, y } = cornerOf(this.camera, cell);
    const { width, height } = this.camera.tile;
    const length = lengthOf(spans);
    let best: { left: number; top: number; flaws: number } | undefined;
    const bottom = y + height - 1;
    for (let top = hasFace ? bottom : y; top <= bottom; top++) {
      for (let left = x; left <= x + width - length; left++) {
        if (!this.isFree(left, top, length)) continue;
        let flaws =
          FLAWS.offMiddle * Math.abs(left - x - (width - 1 - length) / 2) +
          FLAWS.higherUp * (bottom - top);
        if (!this.isFree(left - 1, top, length + 2)) flaws += FLAWS.besideLabel;
        for (let at = left; at < left + length; at++) {
          if (this.canvas.hasText(at, top)) flaws += FLAWS.onLine;
          else if (this.canvas.hasDot(at, top)) flaws += FLAWS.onSprite;
        }
        if (!best || flaws < best.flaws) best = { left, top, flaws };
      }
    }
    if (best) this.put(best.left, best.top, spans);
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
