import Original from '../../../node_modules/ink/build/output.js';
import { simpleWidth } from './simple-text.ts';

type Write = Parameters<Original['write']>;

/** Ink would keep a style that is left open from spreading to the next piece. */
const RESET = '\x1b[0m';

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
    const rows = this.isClipped ? undefined : this.joinedRows();
    return rows ? { output: rows.join('\n'), height: this.height } : super.get();
  }

  /** The frame, if each row is written from left to right in simple pieces. */
  private joinedRows(): string[] | undefined {
    const rows = Array<string>(this.height).fill('');
    const ends = Array<number>(this.height).fill(0);
    for (const [x, y, raw, { transformers }] of this.writes) {
      const text = transformers.reduce((line, transform) => transform(line, 0), raw);
      const width = simpleWidth(text);
      const end = ends[y];
      if (width === undefined || end === undefined || x < end) return undefined;
      rows[y] += ' '.repeat(x - end) + text + (width === text.length ? '' : RESET);
      ends[y] = x + width;
    }
    return rows.map((row) => row.trimEnd());
  }
}
