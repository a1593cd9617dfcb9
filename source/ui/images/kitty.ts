// In kitty's protocol an image stays until it is deleted. So the screen is cut into blocks, and
// a block's old image is deleted once its new one is up: the terminal never holds more than a screenful.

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
  /** The id of each block's image, by the block's number. */
  private readonly shown = new Map<number, number>();

  changesBetween(before: Rows, after: Rows): string {
    let codes = '';
    for (let y = 0; y < after.length; y += BLOCK.height) {
      for (let x = 0; x < (after[y]?.length ?? 0); x += BLOCK.width) {
        const block = { x, y, ...BLOCK };
        if (!hasAnyChanged(before, after, block)) continue;
        const number = (y / BLOCK.height) * MOST_BLOCKS_IN_A_ROW + x / BLOCK.width;
        const image = imageIn(after, block);
        codes += image ? moveTo(x, y) + this.replace(number, image) : this.remove(number);
      }
    }
    return codes;
  }

  clear(): string {
    return [...this.shown.keys()].map((block) => this.remove(block)).join('');
  }

  /**
   * A block has two ids, and takes them in turn. kitty 0.26 goes on counting an image that is
   * overwritten under the same id, and after 320 MB of those it drops every image but the newest.
   */
  private replace(block: number, image: Bitmap): string {
    const first = 2 * block + 1;
    const id = this.shown.get(block) === first ? first + 1 : first;
    const codes = send(id, image) + this.remove(block);
    this.shown.set(block, id);
    return codes;
  }

  private remove(block: number): string {
    const id = this.shown.get(block);
    this.shown.delete(block);
    return id ? command(`a=d,d=I,i=${id}`) : '';
  }
}

function send(id: number, { width, height, bytes }: Bitmap): string {
  // Show compressed RGBA at once, without moving the cursor.
  const keys = `a=T,f=32,o=z,s=${width},v=${height},i=${id},C=1,`;
  const chunks = deflateSync(bytes, { level: 1 }).toString('base64').match(CHUNK) ?? [];
  return chunks
    .map((chunk, index) =>
      command(`${index === 0 ? keys : ''}m=${index < chunks.length - 1 ? 1 : 0}`, chunk),
    )
    .join('');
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
