import type { Line, Span, Style } from '../line.ts';

/** A grid of one-column characters to draw on in layers. */
export class Canvas {
  private readonly width: number;
  private readonly marks: string[];
  private readonly styles: Style[];

  constructor(width: number, height: number) {
    this.width = width;
    this.marks = Array<string>(width * height).fill(' ');
    this.styles = Array<Style>(width * height).fill('plain');
  }

  /** What falls off the canvas is dropped. */
  write(x: number, y: number, text: string, style: Style): void {
    for (let index = 0; index < text.length; index++) {
      const at = y * this.width + x + index;
      if (x + index < 0 || x + index >= this.width || at < 0 || at >= this.marks.length) continue;
      this.marks[at] = text.charAt(index);
      this.styles[at] = style;
    }
  }

  lines(): Line[] {
    return Array.from({ length: this.marks.length / this.width }, (_, y) => this.line(y));
  }

  private line(y: number): Line {
    const spans: Span[] = [];
    let text = '';
    let style: Style = 'plain';
    let isFilled = false;
    for (let at = y * this.width; at < (y + 1) * this.width; at++) {
      const mark = this.marks[at] as string;
      const next = this.styles[at] as Style;
      // A blank takes the style before it, which saves most of a row's escape codes.
      if (next !== style && (mark !== ' ' || isFilled || next.endsWith('inverse'))) {
        spans.push({ text, style });
        text = '';
        style = next;
        isFilled = next.endsWith('inverse');
      }
      text += mark;
    }
    return [...spans, { text, style }];
  }
}
