import { Canvas } from '../canvas.ts';
import type { Patch, Rows } from '../compositor/cells.ts';
import type { Area, Box } from '../geometry.ts';
import type { Theme } from '../theme/theme.ts';
import { type Bitmap, filledBitmap } from './bitmap.ts';
import { rgbaOf } from './rgba.ts';

/** A canvas with an image in it. A character shows its patch of the image, unless text is written there. */
export class ImageCanvas extends Canvas {
  readonly bitmap: Bitmap;
  private readonly character: Area;
  private readonly box: Box;

  /** `character` is in pixels. `box` is in characters, and is the whole canvas by default. */
  constructor(area: Area, character: Area, box: Box = { ...area, x: 0, y: 0 }) {
    super(area);
    this.character = character;
    this.box = box;
    this.bitmap = filledBitmap(
      { width: box.width * character.width, height: box.height * character.height },
      rgbaOf('background'),
    );
  }

  override cells(theme: Theme): Rows {
    const { bitmap, box } = this;
    const { width, height } = this.character;
    return super.cells(theme).map((row, y) =>
      row.map((cell, x) => {
        const [across, down] = [x - box.x, y - box.y];
        if (across < 0 || across >= box.width || down < 0 || down >= box.height) return cell;
        const patch = { bitmap, x: across * width, y: down * height, width, height };
        if (this.hasText(x, y) || isBlank(patch)) return cell;
        // Spreading the cell takes several times as long.
        return { text: cell.text, pen: cell.pen, patch };
      }),
    );
  }
}

function isBlank({ bitmap, x, y, width, height }: Patch): boolean {
  const background = rgbaOf('background');
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++)
      if (bitmap.pixels[row * bitmap.width + column] !== background) return false;
  }
  return true;
}
