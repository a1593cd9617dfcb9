import type { Sprite } from './art/sprite.ts';
import { NARROW_TEXT, type Rows, type ScreenCell } from './compositor/cells.ts';
import { type Area, clamp } from './geometry.ts';
import type { Color } from './theme/palette.ts';
import type { Style, Theme } from './theme/theme.ts';

/** A run of the game's own text in a picture, one column a character. */
export interface Span {
  readonly text: string;
  readonly style: Style;
  /** Without one, it lies on the pixels. */
  readonly background?: Color;
}

/** Text on a dark ground of its own, so that it can be read over any picture. */
export function label(text: string, style: Style): Span {
  return { text, style, background: 'ink' };
}

/**
 * A buffer to draw on. Each character holds two pixels, one above the other, unless text is written
 * over them. So `x` is the same for both, and a pixel's `y` is twice that of its text.
 */
export class Canvas {
  readonly width: number;
  readonly height: number;
  private readonly pixels: Color[];
  private readonly marks: (Span | undefined)[];
  private readonly dotted: Uint8Array;

  constructor({ width, height }: Area) {
    this.width = width;
    this.height = height;
    this.pixels = Array<Color>(width * height * 2).fill('background');
    this.marks = Array<undefined>(width * height).fill(undefined);
    this.dotted = new Uint8Array(width * height);
  }

  /** A pixel wipes the text that was there. Like every method here, it ignores what is off the canvas. */
  dot(x: number, y: number, color: Color): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height * 2) return;
    this.pixels[y * this.width + x] = color;
    this.marks[(y >> 1) * this.width + x] = undefined;
    this.dotted[(y >> 1) * this.width + x] = 1;
  }

  fill(x: number, y: number, width: number, height: number, color: Color): void {
    const [left, right] = [clamp(x, 0, this.width), clamp(x + width, 0, this.width)];
    for (let row = Math.max(0, y); row < Math.min(y + height, this.height * 2); row++) {
      this.pixels.fill(color, row * this.width + left, row * this.width + right);
      this.marks.fill(undefined, (row >> 1) * this.width + left, (row >> 1) * this.width + right);
    }
  }

  /** A sprite from its top left corner, in its own colours or all in one. */
  draw({ dots }: Sprite, x: number, y: number, tint?: Color): void {
    for (const dot of dots) this.dot(x + dot.x, y + dot.y, tint ?? dot.color);
  }

  write(x: number, y: number, { text, style, background }: Span): void {
    if (y < 0 || y >= this.height) return;
    for (let index = Math.max(0, -x); index < Math.min(text.length, this.width - x); index++)
      this.marks[y * this.width + x + index] = { text: text.charAt(index), style, background };
  }

  hasText(x: number, y: number): boolean {
    return this.marks[y * this.width + x] !== undefined;
  }

  /** Whether a character holds a pixel of a sprite, and not only what was filled in behind it. */
  hasDot(x: number, y: number): boolean {
    return this.dotted[y * this.width + x] === 1;
  }

  cells(theme: Theme): Rows {
    return Array.from({ length: this.height }, (_, y) => {
      const row: ScreenCell[] = [];
      for (let x = 0; x < this.width; x++) row.push(this.cellAt(x, y, theme));
      return row;
    });
  }

  private cellAt(x: number, y: number, theme: Theme): ScreenCell {
    const top = this.pixels[2 * y * this.width + x] as Color;
    const mark = this.marks[y * this.width + x];
    if (!mark) return theme.pixelsOf(top, this.pixels[(2 * y + 1) * this.width + x] as Color);
    // A replay brings its own marks, and none may be a control code or spill into the next column.
    const text = NARROW_TEXT.test(mark.text) ? mark.text : '?';
    return { text, pen: theme.penOf(mark.style, mark.background ?? top) };
  }
}
