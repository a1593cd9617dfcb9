import Original from '../../../node_modules/ink/build/output.js';
import stringWidth from './string-width.ts';

type Write = Parameters<Original['write']>;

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

  /** The frame, if each row is written from left to right, in pieces that do not overlap. */
  private joinedRows(): string[] | undefined {
    const rows = Array<string>(this.height).fill('');
    const ends = Array<number>(this.height).fill(0);
    for (const [x, top, block, { transformers }] of this.writes) {
      const lines = block.split('\n');
      // Ink would carry a style that is left open on to the block's next line.
      if (lines.slice(0, -1).some(isLeftOpen)) return undefined;
      for (const [index, raw] of lines.entries()) {
        const text = transformers.reduce((line, transform) => transform(line, index), raw);

        const y = top + index;
        const end = ends[y];
        if (end === undefined || x < end) return undefined;
        rows[y] += ' '.repeat(x - end) + text + (isLeftOpen(text) ? RESET : '');
        // No transform here changes a line's width, and the line is far shorter without its codes.
        ends[y] = x + stringWidth(raw);
      }
    }
    return rows.map((row) => row.trimEnd());
  }
}

/** Whether its last style might spread to whatever follows. */
function isLeftOpen(line: string): boolean {
  const last = line.lastIndexOf('\x1b');
  return last !== -1 && !line.startsWith(RESET, last);
}
