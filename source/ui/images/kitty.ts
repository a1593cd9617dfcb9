// In kitty's protocol an image stays until it is deleted. So the screen is cut into blocks, each
// with an id of its own, and sending a block replaces it: the terminal never holds more than a screenful.

import { deflateSync } from 'node:zlib';
import type { Rows } from '../compositor/cells.ts';
import { moveTo } from '../compositor/changes.ts';
import type { Box } from '../geometry.ts';
import type { Bitmap } from './bitmap.ts';
import { hasChanged, type ImageProtocol, imageIn } from './patches.ts';

/** In characters. */
const BLOCK = { width: 12, height: 4 };
const MOST_BLOCKS_IN_A_ROW = 1000;
/** The most data that one code may hold. */
const CHUNK = /.{1,4096}/g;

export class Kitty implements ImageProtocol {
  readonly isForgetful = false;
  private readonly shown = new Set<number>();

  changesBetween(before: Rows, after: Rows): string {
    let codes = '';
    for (let y = 0; y < after.length; y += BLOCK.height) {
      for (let x = 0; x < (after[y]?.length ?? 0); x += BLOCK.width) {
        const block = { x, y, ...BLOCK };
        if (!hasAnyChanged(before, after, block)) continue;
        const id = 1 + (y / BLOCK.height) * MOST_BLOCKS_IN_A_ROW + x / BLOCK.width;
        const image = imageIn(after, block);
        codes += image ? moveTo(x, y) + this.send(id, image) : this.remove(id);
      }
    }
    return codes;
  }

  clear(): string {
    return [...this.shown].map((id) => this.remove(id)).join('');
  }

  private send(id: number, { width, height, bytes }: Bitmap): string {
    this.shown.add(id);
    // Show compressed RGBA at once, without moving the cursor.
    const keys = `a=T,f=32,o=z,s=${width},v=${height},i=${id},C=1,`;
    const chunks = deflateSync(bytes, { level: 1 }).toString('base64').match(CHUNK) ?? [];
    return chunks
      .map((chunk, index) =>
        command(`${index === 0 ? keys : ''}m=${index < chunks.length - 1 ? 1 : 0}`, chunk),
      )
      .join('');
  }

  private remove(id: number): string {
    this.shown.delete(id);
    return command(`a=d,d=I,i=${id}`);
  }
}

/** `q=2` tells the terminal not to answer. */
function command(keys: string, data = ''): string {
  return `\x1b_G${keys},q=2;${data}\x1b\\`;
}

function hasAnyChanged(before: Rows, after: Rows, box: Box): boolean {
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++)
      if (hasChanged(before, after, x, y)) return true;
  }
  return false;
}
