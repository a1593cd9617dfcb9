import Original from '../../../node_modules/ink/build/output.js';
import { blockOf } from './block.ts';
import { Frame } from './frame.ts';
import { isLeftOpen, RESET } from './simple-text.ts';

type Write = Parameters<Original['write']>;

let last = new Frame([]);

/** Ink's canvas for one frame. */
export default class Output extends Original {
  private readonly writes: Write[] = [];
  private isClipped = false;

  override write(...write: Write): void {
    this.writes.push(write);
    super.write(...write);
  }

  override clip(...clip: Parameters<Original['clip']>): void {
    this.isClipped = true;
    super.clip(...clip);
  }

  override get(): ReturnType<Original['get']> {
    const pieces = this.isClipped ? undefined : this.piecesByRow();
    if (!pieces) return super.get();
    const frame = new Frame(pieces, last);
    // Ink writes nothing for the very same frame.
    if (!frame.equals(last)) last = frame;
    return { output: last as unknown as string, height: this.height };
  }

  /** Nothing, unless each row is written from left to right, in pieces that do not overlap. */
  private piecesByRow(): string[][] | undefined {
    const rows: string[][] = [];
    for (let y = 0; y < this.height; y++) rows.push([]);
    const ends = Array<number>(this.height).fill(0);
    for (const [x, top, block, { transformers }] of this.writes) {
      const { lines, widths, carriesStyle } = blockOf(block);
      if (carriesStyle) return undefined;
      for (let index = 0; index < lines.length; index++) {
        let text = lines[index] as string;
        for (const transform of transformers) text = transform(text, index);
        const row = rows[top + index];
        const end = ends[top + index] as number;
        if (!row || x < end) return undefined;
        if (x > end) row.push(' '.repeat(x - end));
        row.push(isLeftOpen(text) ? text + RESET : text);
        // No transform here changes a line's width.
        ends[top + index] = x + (widths[index] as number);
      }
    }
    return rows;
  }
}
