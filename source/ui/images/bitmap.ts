import { type Area, type Box, clamp, type Point } from '../geometry.ts';
import { over, type Rgba } from './rgba.ts';

/** An image in the terminal's own pixels. It starts out clear, and drops whatever falls off it. */
export class Bitmap implements Area {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;

  constructor({ width, height }: Area) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint32Array(width * height);
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.pixels.buffer);
  }

  fill(box: Box, color: Rgba, opacity = 1): void {
    const { pixels, width } = this;
    const { left, right, top, bottom } = this.clipped(box);
    for (let y = top; y < bottom; y++) {
      if (opacity >= 1) pixels.fill(color, y * width + left, y * width + right);
      else this.blendRow(y, left, right, color, opacity);
    }
  }

  /** From `left` up to `right`, which must lie on the bitmap. */
  blendRow(y: number, left: number, right: number, color: Rgba, opacity: number): void {
    if (opacity <= 0) return;
    const { pixels, width } = this;
    let below = -1;
    let blended = 0;
    for (let at = y * width + left; at < y * width + right; at++) {
      // Most pixels are like the one before.
      if (pixels[at] !== below) {
        below = pixels[at] as Rgba;
        blended = over(below, color, opacity);
      }
      pixels[at] = blended;
    }
  }

  /** Lays another bitmap over this one, with its middle at a point. */
  stamp({ pixels, width, height }: Bitmap, middle: Point, opacity = 1): void {
    const [x0, y0] = [Math.round(middle.x - width / 2), Math.round(middle.y - height / 2)];
    const { left, right, top, bottom } = this.clipped({ x: x0, y: y0, width, height });
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const color = pixels[(y - y0) * width + x - x0] as Rgba;
        const share = ((color >>> 24) / 255) * opacity;
        if (share >= 1) this.pixels[y * this.width + x] = color;
        else if (share > 0) this.blendRow(y, x, x + 1, color, share);
      }
    }
  }

  /** Replaces pixels with a part of another bitmap. The part must fit. */
  paste(source: Bitmap, { x, y, width, height }: Box, corner: Point): void {
    for (let row = 0; row < height; row++) {
      const start = (y + row) * source.width + x;
      this.pixels.set(
        source.pixels.subarray(start, start + width),
        (corner.y + row) * this.width + corner.x,
      );
    }
  }

  /** The whole pixels of a box that lie on the bitmap. */
  clipped({ x, y, width, height }: Box): Record<'left' | 'right' | 'top' | 'bottom', number> {
    return {
      left: clamp(Math.round(x), 0, this.width),
      right: clamp(Math.round(x + width), 0, this.width),
      top: clamp(Math.round(y), 0, this.height),
      bottom: clamp(Math.round(y + height), 0, this.height),
    };
  }
}

/** A bitmap all in one colour. */
export function filledBitmap(area: Area, color: Rgba): Bitmap {
  const bitmap = new Bitmap(area);
  bitmap.pixels.fill(color);
  return bitmap;
}
