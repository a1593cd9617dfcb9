import type { Patch, Rows } from '../compositor/cells.ts';
import type { Box } from '../geometry.ts';
import { Bitmap } from './bitmap.ts';

/** One way to send images to a terminal. */
export interface ImageProtocol {
  /** Images may be lost while the window is hidden, so they are sent again when it gets the focus. */
  readonly isForgetful: boolean;
  /** The codes that turn the images of one screenful into those of another. They follow its text. */
  changesBetween(before: Rows, after: Rows): string;
  /** The codes that take every image off the screen, and out of the terminal's memory. */
  clear(): string;
}

/** Whether a character's patch has come, has gone, or has other pixels. */
export function hasChanged(before: Rows, after: Rows, x: number, y: number): boolean {
  const [old, patch] = [before[y]?.[x]?.patch, after[y]?.[x]?.patch];
  return old !== patch && !(old && patch && havePixelsAlike(old, patch));
}

/** The patches in a box of characters as one image, which is clear where there is text. Nothing if there are none. */
export function imageIn(rows: Rows, box: Box): Bitmap | undefined {
  let image: Bitmap | undefined;
  for (let down = 0; down < box.height; down++) {
    for (let across = 0; across < box.width; across++) {
      const patch = rows[box.y + down]?.[box.x + across]?.patch;
      if (!patch) continue;
      image ??= new Bitmap({ width: box.width * patch.width, height: box.height * patch.height });
      image.paste(patch.bitmap, patch, { x: across * patch.width, y: down * patch.height });
    }
  }
  return image;
}

function havePixelsAlike(a: Patch, b: Patch): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  const [ours, theirs] = [a.bitmap.pixels, b.bitmap.pixels];
  for (let row = 0; row < a.height; row++) {
    const start = (a.y + row) * a.bitmap.width + a.x;
    const otherStart = (b.y + row) * b.bitmap.width + b.x;
    for (let at = 0; at < a.width; at++)
      if (ours[start + at] !== theirs[otherStart + at]) return false;
  }
  return true;
}
