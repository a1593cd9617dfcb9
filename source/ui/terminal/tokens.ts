import type { MouseEvent } from '../input/mouse.ts';

export const ESCAPE = '\x1b';
const PASTE_START = `${ESCAPE}[200~`;
const PASTE_END = `${ESCAPE}[201~`;

/** What may follow an escape: an old-style mouse report, a CSI sequence or an SS3 sequence. */
const SEQUENCE = /^(?:\[M.{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|O[0-9;]*[@-~])/s;
const UNFINISHED = /^(?:\[M.{0,2}|\[\[?|\[[0-?]*[ -/]*|O[0-9;]*)?$/s;

/** The first key, mouse report or paste in some input, or nothing if its end has yet to arrive. */
export function firstToken(input: string): string | undefined {
  if (input.startsWith(PASTE_START)) {
    const end = input.indexOf(PASTE_END);
    return end === -1 ? undefined : input.slice(0, end + PASTE_END.length);
  }
  if (!input.startsWith(ESCAPE)) {
    return input.startsWith('\r\n') ? '\r\n' : String.fromCodePoint(input.codePointAt(0) ?? 0);
  }
  const rest = input.slice(1, 64);
  const sequence = SEQUENCE.exec(rest)?.[0];
  if (sequence) return ESCAPE + sequence;
  // The game has no Alt keys, so an escape before anything else is Esc, typed fast.
  return UNFINISHED.test(rest) ? undefined : ESCAPE;
}

/** What an unfinished token is taken for when no more of it comes. */
export function finish(input: string): string {
  if (input.startsWith(PASTE_START)) return input + PASTE_END;
  return input === ESCAPE ? ESCAPE : '';
}

export function isPaste(input: string): boolean {
  return input.startsWith(PASTE_START);
}

const BUTTONS: Readonly<Record<string, MouseEvent['action']>> = {
  0: 'click',
  2: 'right-click',
  64: 'wheel-up',
  65: 'wheel-down',
  66: 'wheel-left',
  67: 'wheel-right',
  // With Shift, for a wheel that turns only one way.
  68: 'wheel-left',
  69: 'wheel-right',
};

export function isMouseReport(token: string): boolean {
  return token.startsWith(`${ESCAPE}[<`) || token.startsWith(`${ESCAPE}[M`);
}

/** Presses and the wheel only: a release means nothing here. */
export function mouseEventOf(token: string): MouseEvent | undefined {
  const [, button = '', x, y] = /^.\[<(\d+);(\d+);(\d+)M$/s.exec(token) ?? [];
  const action = BUTTONS[button];
  return action && { action, x: Number(x) - 1, y: Number(y) - 1 };
}
