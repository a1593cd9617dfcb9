import { memoized } from '../flow/memoized.ts';
import type { Sprite } from './art/sprite.ts';
import { type Area, clamp } from './geometry.ts';
import type { Line, Span, Style } from './line.ts';
import type { Color } from './theme/palette.ts';

const LOWER_HALF = '▄';

/**
 * A buffer to draw on. Each character holds two pixels, one above the other, unless text is written
 * over them. So `x` is the same for both, and a pixel's `y` is twice that of its text.
 */
export class Canvas {
  readonly width: number;
  readonly height: number;
  private readonly pixels: Color[];
  private readonly marks: (string | undefined)[];
  private readonly styles: (Style | undefined)[];
  private readonly backgrounds: (Color | undefined)[];
  private finished: Line[] = [];

  constructor({ width, height }: Area) {
    this.width = width;
    this.height = height;
    this.pixels = Array<Color>(width * height * 2).fill('background');
    this.marks = Array(width * height);
    this.styles = Array(width * height);
    this.backgrounds = Array(width * height);
  }

  /** Makes it as new. */
  clear(): this {
    this.pixels.fill('background');
    for (const texts of [this.marks, this.styles, this.backgrounds]) texts.fill(undefined);
    return this;
  }

  /** Whatever falls off the canvas is dropped, here and below. */
  dot(x: number, y: number, color: Color): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height * 2)
      this.pixels[y * this.width + x] = color;
  }

  fill(x: number, y: number, width: number, height: number, color: Color): void {
    const left = clamp(x, 0, this.width);
    const right = clamp(x + width, 0, this.width);
    for (let row = Math.max(0, y); row < Math.min(y + height, this.height * 2); row++) {
      for (let at = row * this.width + left; at < row * this.width + right; at++)
        this.pixels[at] = color;
    }
  }

  /** A sprite from its top left corner, in its own colours or all in one. */
  draw({ dots }: Sprite, x: number, y: number, tint?: Color): void {
    for (const dot of dots) this.dot(x + dot.x, y + dot.y, tint ?? dot.color);
  }

  /** The game's own text, one column a character. Without a background it lies on the pixels. */
  write(x: number, y: number, text: string, style: Style, background?: Color): void {
    if (y < 0 || y >= this.height) return;
    for (let index = Math.max(0, -x); index < Math.min(text.length, this.width - x); index++) {
      const at = y * this.width + x + index;
      this.marks[at] = text.charAt(index);
      this.styles[at] = style;
      this.backgrounds[at] = background;
    }
  }

  /** A row that is as it was on an `earlier` canvas gives the same line, which need not be painted again. */
  lines(earlier?: Canvas): Line[] {
    const isAlike = earlier?.width === this.width && earlier.height === this.height;
    this.finished = Array.from(
      { length: this.height },
      (_, y) => (isAlike && this.hasRowOf(earlier, y) && earlier.finished[y]) || this.line(y),
    );
    return this.finished;
  }

  private hasRowOf(other: Canvas, y: number): boolean {
    const { width, pixels, marks, styles, backgrounds } = this;
    for (let at = 2 * y * width; at < (2 * y + 2) * width; at++)
      if (pixels[at] !== other.pixels[at]) return false;
    for (let at = y * width; at < (y + 1) * width; at++) {
      if (
        marks[at] !== other.marks[at] ||
        styles[at] !== other.styles[at] ||
        backgrounds[at] !== other.backgrounds[at]
      )
        return false;
    }
    return true;
  }

  private line(y: number): Line {
    const { width, pixels, marks, styles, backgrounds } = this;
    const spans: Span[] = [];
    let run = { text: '', style: 'plain' as Style, background: 'background' as Color };
    for (let x = 0; x < width; x++) {
      const written = marks[y * width + x];
      const top = pixels[2 * y * width + x] as Color;
      const bottom = pixels[(2 * y + 1) * width + x] as Color;
      // One colour is a space, since some terminals leave gaps around a block. It keeps the style
      // before it, which saves a code.
      const isBlank = !written && top === bottom;
      const keeps = isBlank && !run.style.endsWith('inverse');
      const style = styles[y * width + x] ?? (keeps ? run.style : bottom);
      const background = backgrounds[y * width + x] ?? top;
      if (style !== run.style || background !== run.background) {
        spans.push(run);
        run = { text: '', style, background };
      }
      run.text += written ?? (isBlank ? ' ' : LOWER_HALF);
    }
    spans.push(run);
    return spans;
  }
}

/** A sprite as lines, to stand beside text. */
export function spriteLines(sprite: Sprite, tint?: Color): Line[] {
  return linesByTint(sprite)(tint);
}

const linesByTint = memoized((sprite: Sprite) =>
  memoized((tint: Color | undefined) => {
    const canvas = new Canvas({ width: sprite.width, height: Math.ceil(sprite.height / 2) });
    canvas.draw(sprite, 0, 0, tint);
    return canvas.lines();
  }),
);
