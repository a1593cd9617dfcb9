import type { Canvas } from '../canvas.ts';
import type { Theme } from '../theme/theme.ts';

/** In columns. Each stretch starts its codes afresh, so the terminal can be sent one alone. */
const STRETCH = 8;

/** Turns one canvas after another into rows of text, and paints only the stretches that have changed. */
export class Painter {
  private readonly theme: Theme;
  private last: Canvas | undefined;
  private stretches: string[][] = [];
  private rows: readonly string[] = [];

  constructor(theme: Theme) {
    this.theme = theme;
  }

  rowsOf(canvas: Canvas): readonly string[] {
    const { width, height } = canvas;
    const last = this.last?.width === width && this.last.height === height ? this.last : undefined;
    if (!last) this.stretches = Array.from({ length: height }, () => []);
    this.rows = this.stretches.map((stretches, y) => {
      if (last?.matches(canvas, y, 0, width)) return this.rows[y] as string;
      for (let left = 0; left < width; left += STRETCH) {
        const right = Math.min(left + STRETCH, width);
        if (!last?.matches(canvas, y, left, right))
          stretches[left / STRETCH] = this.theme.paintOpen(canvas.line(y, left, right));
      }
      return stretches.join('');
    });
    this.last = canvas;
    return this.rows;
  }
}
