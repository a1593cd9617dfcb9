import { toAscii } from '../../flow/printable.ts';
import type { Rows } from '../compositor/cells.ts';
import { changesBetween, moveTo } from '../compositor/changes.ts';
import type { Screenful } from '../compositor/compositor.ts';
import type { ImageProtocol } from '../images/patches.ts';
import type { Replies } from './replies.ts';

/** A terminal that knows these codes shows all that lies between them at once. */
const FRAME = { start: '\x1b[?2026h', end: '\x1b[?2026l' };
const CURSOR = { hide: '\x1b[?25l', show: '\x1b[?25h' };

/** Frames with images are large. With this many still on their way, the next ones are dropped. */
const MOST_UNDER_WAY = 2;

/** Remembers what the terminal shows, and writes only what has changed. */
export class Display {
  isAscii = false;
  images: ImageProtocol | undefined;
  private readonly write: (codes: string) => void;
  private readonly replies: Replies;
  private rows: Rows = [];
  private cursorCodes = '';
  private underWay = 0;
  /** The latest screenful, while it waits for the terminal to catch up. */
  private waiting: Screenful | undefined;

  constructor(write: (codes: string) => void, replies: Replies) {
    this.write = write;
    this.replies = replies;
  }

  /** For when something else has been on the screen, or its size has changed. */
  forget(): void {
    this.rows = [];
    this.waiting = undefined;
  }

  /** Removes the images, which some terminals would go on showing after the game has left. */
  clear(): void {
    this.forget();
    if (this.images) this.write(this.images.clear());
  }

  show(screenful: Screenful): void {
    this.waiting = this.underWay < MOST_UNDER_WAY ? undefined : screenful;
    if (this.waiting) return;
    const { rows, caret } = screenful;
    const clearing = (this.rows.length === 0 && this.images?.clear()) || '';
    const changes = changesBetween(this.rows, rows);
    const images = this.images?.changesBetween(this.rows, rows) ?? '';
    const cursorCodes = caret ? moveTo(caret.x, caret.y) + CURSOR.show : '';
    if (changes || images || cursorCodes !== this.cursorCodes) {
      const text = this.isAscii ? toAscii(changes) : changes;
      this.write(FRAME.start + CURSOR.hide + clearing + text + images + cursorCodes + FRAME.end);
    }
    this.rows = rows;
    this.cursorCodes = cursorCodes;
    if (images) void this.awaitArrival();
  }

  /** The terminal answers a question only when it has got through all that came before. */
  private async awaitArrival(): Promise<void> {
    this.underWay += 1;
    await this.replies.ask('');
    this.underWay -= 1;
    if (this.waiting) this.show(this.waiting);
  }
}
