import { EventEmitter } from 'node:events';
import type { MouseEvent } from '../input/mouse.ts';
import { ESCAPE, finish, firstToken, isMouseReport, isPaste, mouseEventOf } from './tokens.ts';

/** How long the rest of an escape sequence, or of a paste, may take to arrive. */
const TIMEOUT_MS = { sequence: 30, paste: 1000 };

/** Ink would hold a bare escape back for 20 ms, to see whether more follows. This says Esc at once. */
const CERTAIN_ESCAPE = `${ESCAPE}[27u`;

export interface Handlers {
  onMouse(event: MouseEvent): void;
  /** For Ctrl-C, Ctrl-Z and Ctrl-L, which work whatever is on screen. */
  readonly controls: ReadonlyMap<string, () => void>;
}

/**
 * Stands in for standard input, and gives Ink one key at a time with a frame in between. Given
 * several in one read, as with fast typing or over ssh, Ink would take them for a paste.
 */
export class KeyStream extends EventEmitter {
  readonly isTTY = true;
  private readonly handlers: Handlers;
  private waiting = '';
  private offered: string | null = null;
  private isFeeding = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(handlers: Handlers) {
    super();
    this.handlers = handlers;
  }

  push(input: string): void {
    clearTimeout(this.timer);
    this.waiting += input;
    if (!this.isFeeding) this.feed();
  }

  read(): string | null {
    const { offered } = this;
    this.offered = null;
    return offered;
  }

  // The terminal's modes are `modes.ts`'s to set, not Ink's.
  setRawMode(): void {}
  setEncoding(): void {}

  private feed(): void {
    const token = this.waiting ? firstToken(this.waiting) : undefined;
    this.isFeeding = token !== undefined;
    if (token !== undefined) {
      this.waiting = this.waiting.slice(token.length);
      this.deliver(token);
      setImmediate(() => this.feed());
    } else if (this.waiting) {
      this.timer = setTimeout(
        () => this.giveUpWaiting(),
        TIMEOUT_MS[isPaste(this.waiting) ? 'paste' : 'sequence'],
      );
    }
  }

  private giveUpWaiting(): void {
    const token = finish(this.waiting);
    this.waiting = '';
    if (token) this.deliver(token);
  }

  private deliver(token: string): void {
    const control = this.handlers.controls.get(token);
    if (control) {
      control();
    } else if (isMouseReport(token)) {
      const event = mouseEventOf(token);
      if (event) this.handlers.onMouse(event);
    } else {
      this.offered = token === ESCAPE ? CERTAIN_ESCAPE : token.replace(/^\r?\n$/, '\r');
      this.emit('readable');
    }
  }
}
