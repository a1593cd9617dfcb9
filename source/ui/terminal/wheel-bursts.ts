import { ESCAPE } from './tokens.ts';

/** No finger presses a key this often in so short a time, and no keyboard repeats it so fast. */
const BURST = { keys: 3, withinMs: 50 };
/** A wheel that slows down sends single keys, so it has stopped only after this much quiet. */
const STOPPED_MS = 300;

const KEY_LENGTH = 3;
const ONLY_UP_OR_DOWN = new RegExp(`^(${ESCAPE}[[O][AB])\\1*$`);

/**
 * While the mouse is off, a terminal without mode 1007 sends its wheel as Up or Down, which would play
 * turns. This holds those keys for a moment, and passes a burst of them on as the wheel that it is.
 */
export class WheelBursts {
  private readonly pass: (input: string) => void;
  private held = '';
  private timer: NodeJS.Timeout | undefined;
  private turnedAt = -Infinity;

  constructor(pass: (input: string) => void) {
    this.pass = pass;
  }

  push(input: string): void {
    if (!ONLY_UP_OR_DOWN.test(input)) {
      this.turnedAt = -Infinity;
      this.release(this.held + input);
      return;
    }
    if (!this.held.startsWith(input.slice(0, KEY_LENGTH))) this.release(this.held);
    this.held += input;
    const count = this.held.length / KEY_LENGTH;
    if (count >= BURST.keys || performance.now() - this.turnedAt < STOPPED_MS) {
      this.turnedAt = performance.now();
      this.release(wheelReport(input).repeat(count));
    } else {
      this.timer ??= setTimeout(() => this.release(this.held), BURST.withinMs);
    }
  }

  private release(input: string): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.held = '';
    if (input) this.pass(input);
  }
}

/** The mouse's place is unknown. In the corner, the wheel scrolls menus and help, and edits nothing. */
function wheelReport(keys: string): string {
  return `${ESCAPE}[<${keys.endsWith('A') ? 64 : 65};1;1M`;
}
