import { toAscii } from '../../flow/printable.ts';
import type { Rows } from '../compositor/cells.ts';
import { changesBetween, moveTo } from '../compositor/changes.ts';
import type { Screenful } from '../compositor/compositor.ts';

/** A terminal that knows these codes shows all that lies between them at once. */
const FRAME = { start: '\x1b[?2026h', end: '\x1b[?2026l' };
const CURSOR = { hide: '\x1b[?25l', show: '\x1b[?25h' };

/** Remembers what the terminal shows, and writes only what has changed. */
export class Display {
  private rows: Rows = [];
  private cursorCodes = '';

  /** For when something else has been on the screen, or its size has changed. */
  forget(): void {
    this.rows = [];
  }

  show({ rows, caret }: Screenful, isAscii: boolean): void {
    const changes = changesBetween(this.rows, rows);
    const cursorCodes = caret ? moveTo(caret.x, caret.y) + CURSOR.show : '';
    if (changes || cursorCodes !== this.cursorCodes) {
      const text = isAscii ? toAscii(changes) : changes;
      process.stdout.write(FRAME.start + CURSOR.hide + text + cursorCodes + FRAME.end);
    }
    this.rows = rows;
    this.cursorCodes = cursorCodes;
  }
}
