import { memoized } from '../flow/memoized.ts';
import type { Sprite } from './art/sprite.ts';
import { type Area, clamp } from './geometry.ts';
import type { Line, Span, Style } from './line.ts';
import type { Color } from './theme/palette.ts';

const LOWER_HALF = '▄';

/** The numbers that each character has, one after the other. 0 is the background, or no text. */
const FIELDS = { top: 0, bottom: 1, mark: 2, style: 3, background: 4 };
const FIELD_COUNT = Object.keys(FIELDS).length;

/** Colours and styles are held as numbers, so that a canvas is quick to copy and to compare. */
const styles: Style[] = ['background'];
const numberOf = memoized<Style, number>(
  (style) => styles.push(style) - 1,
  new Map([['background', 0]]),
);

/**
 * A buffer to draw on. Each character holds two pixels, one above the other, unless text is written
 * over them. So `x` is the same for both, and a pixel's `y` is twice that of its text.
 */
export class Canvas {
  readonly width: number;
  readonly height: number;
  private readonly numbers: Uint16Array;
  private readonly bytes: Buffer;

  constructor({ width, height }: Area) {
    this.width = width;
    this.height = height;
    this.numbers = new Uint16Array(width * height * FIELD_COUNT);
    this.bytes = Buffer.from(this.numbers.buffer);
  }

  copy(): Canvas {
    const copy = new Canvas(this);
    copy.numbers.set(this.numbers);
    return copy;
  }

  /** Whatever falls off the canvas is dropped, here and below. */
  dot(x: number, y: number, color: Color): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height * 2)
      this.numbers[this.indexOf(x, y >> 1) + (y & 1)] = numberOf(color);
  }

  fill(x: number, y: number, width: number, height: number, color: Color): void {
    const left = clamp(x, 0, this.width);
    const right = clamp(x + width, 0, this.width);
    const number = numberOf(color);
    for (let row = Math.max(0, y); row < Math.min(y + height, this.height * 2); row++) {
      const end = this.indexOf(right, row >> 1);
      for (let at = this.indexOf(left, row >> 1) + (row & 1); at < end; at += FIELD_COUNT)
        this.numbers[at] = number;
    }
  }

  /** A sprite from its top left corner, in its own colours or all in one. */
  draw({ dots }: Sprite, x: number, y: number, tint?: Color): void {
    for (const dot of dots) this.dot(x + dot.x, y + dot.y, tint ?? dot.color);
  }

  /** The game's own text, one column a character. Without a background it lies on the pixels. */
  write(x: number, y: number, text: string, style: Style, background?: Color): void {
    if (y < 0 || y >= this.height) return;
    const { numbers, width } = this;
    for (let index = Math.max(0, -x); index < Math.min(text.length, width - x); index++) {
      const at = this.indexOf(x + index, y);
      numbers[at + FIELDS.mark] = text.charCodeAt(index);
      numbers[at + FIELDS.style] = numberOf(style);
      numbers[at + FIELDS.background] = background ? numberOf(background) : 0;
    }
  }

  /** Whether some columns of a row are the same on another canvas of this size. */
  matches(other: Canvas, y: number, left: number, right: number): boolean {
    const start = this.indexOf(left, y) * Uint16Array.BYTES_PER_ELEMENT;
    const end = this.indexOf(right, y) * Uint16Array.BYTES_PER_ELEMENT;
    return this.bytes.compare(other.bytes, start, end, start, end) === 0;
  }

  lines(): Line[] {
    return Array.from({ length: this.height }, (_, y) => this.line(y, 0, this.width));
  }

  line(y: number, left: number, right: number): Line {
    const { numbers } = this;
    const spans: Span[] = [];
    let run = { text: '', style: 'plain' as Style, background: 'background' as Color };
    for (let at = this.indexOf(left, y); at < this.indexOf(right, y); at += FIELD_COUNT) {
      const mark = numbers[at + FIELDS.mark] as number;
      const top = numbers[at + FIELDS.top] as number;
      const bottom = numbers[at + FIELDS.bottom] as number;
      // One colour is a space, since some terminals leave gaps around a block. It keeps the style
      // before it, which saves a code.
      const isBlank = !mark && top === bottom;
      const keeps = isBlank && !run.style.endsWith('inverse');
      const style = keeps ? run.style : (styles[numbers[at + FIELDS.style] || bottom] as Style);
      const background = styles[numbers[at + FIELDS.background] || top] as Color;
      if (style !== run.style || background !== run.background) {
        spans.push(run);
        run = { text: '', style, background };
      }
      run.text += mark ? String.fromCharCode(mark) : isBlank ? ' ' : LOWER_HALF;
    }
    spans.push(run);
    return spans;
  }

  private indexOf(x: number, y: number): number {
    return (y * this.width + x) * FIELD_COUNT;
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
