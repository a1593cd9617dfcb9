// A sixel image replaces the characters under it, and text written later replaces the image.
// So only the boxes that have changed are sent, and nothing ever has to be deleted.

import { FINALIZER, introducer, sixelEncode } from 'sixel';
import type { Rows } from '../compositor/cells.ts';
import { moveTo } from '../compositor/changes.ts';
import type { Box } from '../geometry.ts';
import type { Bitmap } from './bitmap.ts';
import { reduceColors } from './colors.ts';
import { hasChanged, type ImageProtocol, imageIn } from './patches.ts';

/** In pixels. By default xterm cuts off an image that is wider or higher. */
const LONGEST_SIDE = 1000;
const MOST_COLORS = 256;
/** Has the terminal leave alone the pixels that an image does not set. */
const TRANSPARENT = 1;

export class Sixel implements ImageProtocol {
  /** xterm remembers only sixteen images. */
  readonly isForgetful = true;

  changesBetween(before: Rows, after: Rows): string {
    return changedBoxes(before, after)
      .map((box) => moveTo(box.x, box.y) + encode(imageIn(after, box) as Bitmap))
      .join('');
  }

  clear(): string {
    return '\x1b[2J';
  }
}

function encode(image: Bitmap): string {
  const palette = reduceColors(image, MOST_COLORS);
  const data = sixelEncode(image.bytes, image.width, image.height, palette);
  return introducer(TRANSPARENT) + data + FINALIZER;
}

/** Boxes that cover every patch that has changed, and no text. Runs that lie under one another are joined. */
function changedBoxes(before: Rows, after: Rows): Box[] {
  const boxes: Box[] = [];
  // An image in the last row would scroll the screen.
  for (const [y, row] of after.slice(0, -1).entries()) {
    for (let x = 0; x < row.length; x++) {
      const patch = row[x]?.patch;
      if (!patch || !hasChanged(before, after, x, y)) continue;
      let width = 1;
      for (let end = x + 1; row[end]?.patch && (end + 1 - x) * patch.width <= LONGEST_SIDE; end++)
        if (hasChanged(before, after, end, y)) width = end + 1 - x;
      const run = { x, y, width, height: 1 };
      const isJoined = boxes.some((box, index) => {
        const both = box.y + box.height === y && joined(box, run);
        const fits =
          both &&
          Math.max(both.width * patch.width, both.height * patch.height) <= LONGEST_SIDE &&
          isAllImage(after, both);
        if (fits) boxes[index] = both;
        return fits;
      });
      if (!isJoined) boxes.push(run);
      x += width - 1;
    }
  }
  return boxes;
}

/** A box with a run under it. Nothing if they do not touch. */
function joined(box: Box, run: Box): Box | undefined {
  const x = Math.min(box.x, run.x);
  const width = Math.max(box.x + box.width, run.x + run.width) - x;
  return width < box.width + run.width ? { x, y: box.y, width, height: box.height + 1 } : undefined;
}

function isAllImage(rows: Rows, { x, y, width, height }: Box): boolean {
  return rows
    .slice(y, y + height)
    .every((row) => row.slice(x, x + width).every(({ patch }) => patch));
}
