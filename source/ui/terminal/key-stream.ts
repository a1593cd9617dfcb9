import { EventEmitter } from 'node:events';
import type { MouseEvent } from '../input/mouse.ts';
import {
  completedToken,
  continuesSequence,
  ESCAPE,
  firstToken,
  keyOf,
  mouseEventOf,
  pastedIn,
} from './tokens.ts';

/** How long the rest of a sequence may take to arrive. A lone escape waits less, for it may be Esc. */
const TIMEOUT_MS = { escape: process.env.SSH_CONNECTION ? 350 : 150, sequence: 1000 };

/** Input beyond this is dropped until the game has caught up. No line is anywhere near as long. */
const MAX_WAITING = 64 * 1024;
const INTERRUPT = '\x03';

interface Handlers {
  onMouse(event: MouseEvent): void;
  onPaste(text: string): void;
  /** For any other sequence. It may be the terminal's reply to a question. */
  onOther(token: string): void;
  /** While this is true, keys, clicks and pastes are dropped. */
  isDeaf?(): boolean;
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
  /** When a lone escape was last taken for Esc. */
  private escapedAt = -Infinity;
  private timer: NodeJS.Timeout | undefined;

  constructor(handlers: Handlers) {
    super();
    this.handlers = handlers;
  }

  push(input: string): void {
    clearTimeout(this.timer);
    // Ctrl-C does not queue behind a long paste.
    if (input.includes(INTERRUPT) && this.waiting.length + input.length > 256)
      this.deliver(INTERRUPT);
    // A waiting escape is the Esc key, unless this input continues a sequence.
    if (this.waiting === ESCAPE && !this.isFeeding && !continuesSequence(input))
      this.giveUpWaiting();
    // If its escape has already been taken for Esc, the rest of a sequence is dropped.
    const isLate =
      this.waiting === '' &&
      performance.now() - this.escapedAt < TIMEOUT_MS.sequence &&
      input.length > 1 &&
      continuesSequence(input);
    this.waiting += isLate
      ? input.slice(Math.max(0, (firstToken(ESCAPE + input)?.length ?? Infinity) - 1))
      : input;
    // The end is kept, since it may close a paste.
    if (this.waiting.length > MAX_WAITING)
      this.waiting = this.waiting.slice(0, MAX_WAITING / 2) + this.waiting.slice(-MAX_WAITING / 2);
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
  ref(): void {}
  unref(): void {}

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
        TIMEOUT_MS[this.waiting === ESCAPE ? 'escape' : 'sequence'],
      );
    }
  }

  private giveUpWaiting(): void {
    const token = completedToken(this.waiting);
    this.waiting = '';
    if (token === ESCAPE) this.escapedAt = performance.now();
    if (token) this.deliver(token);
  }

  private deliver(token: string): void {
    const control = this.handlers.controls.get(token);
    const [event, pasted, key] = [mouseEventOf(token), pastedIn(token), keyOf(token)];
    if (control) {
      control();
    } else if (this.handlers.isDeaf?.()) {
      this.handlers.onOther(token);
    } else if (event) {
      this.handlers.onMouse(event);
    } else if (pasted !== undefined) {
      this.handlers.onPaste(pasted);
    } else if (key) {
      this.offered = key;
      this.emit('readable');
    } else {
      this.handlers.onOther(token);
    }
  }
}
