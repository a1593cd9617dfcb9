import type { MouseEvent } from '../input/mouse.ts';
import { asXterm, keypadKeyOf } from './dialects.ts';

export const ESCAPE = '\x1b';
const PASTE_START = `${ESCAPE}[200~`;
const PASTE_END = `${ESCAPE}[201~`;
const BELL = '\x07';

/**
 * What may follow an escape: an old-style mouse report, a CSI or SS3 sequence, or a terminal's reply in
 * a string. rxvt ends a shifted key with a `$`, which in any other sequence has more behind it.
 */
const SEQUENCE = new RegExp(
  `^${ESCAPE}?(?:\\[M.{3}|\\[\\[[A-E]|\\[\\d+\\$|\\[(?![M[])[0-?]*[ -/]*[@-~]|O[0-9;]*[@-~]|[\\]P_^X].*?(?:${BELL}|${ESCAPE}\\\\))`,
  's',
);
const UNFINISHED = new RegExp(
  `^(?:\\[M.{0,2}|\\[\\[?|${ESCAPE}?\\[[0-?]*[ -/]*|O[0-9;]*|[\\]P_^X].*)?$`,
  's',
);
/** The start of a sequence that something else has cut short. */
const BROKEN = /^(?:\[[0-?]*[ -/]*|O[0-9;]*)/;
const MAX_SEQUENCE_LENGTH = 4096;

/** After an escape: the keys that the game has a use for. Any other sequence is dropped whole. */
const KNOWN = /^(?:\[(?:1;[2-8])?[A-DFH]|O[A-DFH]|\[Z|\[[13-8](?:;[2-8])?~|[bf\b])$/;

/** More characters than this at once are a paste, even without its brackets. */
const LONGEST_BURST = 200;
const BURST = new RegExp(`^[^\\p{Cc}]{${LONGEST_BURST},}`, 'u');

/** The first key, mouse report or paste in some input, or nothing if its end has yet to arrive. */
export function firstToken(input: string): string | undefined {
  if (input.startsWith(PASTE_START)) {
    const end = input.indexOf(PASTE_END);
    return end === -1 ? undefined : input.slice(0, end + PASTE_END.length);
  }
  if (!input.startsWith(ESCAPE)) {
    return input.startsWith('\r\n') ? '\r\n' : (BURST.exec(input)?.[0] ?? firstCharacter(input));
  }
  const rest = input.slice(1, MAX_SEQUENCE_LENGTH);
  const sequence = SEQUENCE.exec(rest)?.[0];
  if (sequence) return ESCAPE + sequence;
  if (UNFINISHED.test(rest)) return undefined;
  // An escape in front of any other character means Alt.
  return rest.startsWith(ESCAPE)
    ? ESCAPE
    : ESCAPE + (BROKEN.exec(rest)?.[0] ?? firstCharacter(rest));
}

/** What an unfinished token is taken for when no more of it comes. */
export function completedToken(input: string): string {
  if (input.startsWith(PASTE_START)) return input + PASTE_END;
  return input === ESCAPE ? ESCAPE : '';
}

/** The text of a token that is a paste. */
export function pastedIn(token: string): string | undefined {
  if (token.startsWith(PASTE_START)) return token.slice(PASTE_START.length, -PASTE_END.length);
  return BURST.test(token) ? token : undefined;
}

/** Whether input that follows a lone escape is the rest of a sequence. */
export function continuesSequence(input: string): boolean {
  return /^(?:\[|P>\||_G|O[A-DFHMP-S]|O[a-dj-y]$|O$)/.test(input);
}

/** A key as Ink should get it, or nothing for a token that is to be dropped. */
export function keyOf(token: string): string | undefined {
  // Ink would hold a bare escape back, to see whether more follows. This code can only mean Esc.
  if (token === ESCAPE) return `${ESCAPE}[27u`;
  // Most terminals send DEL for Backspace, and Ink would call that Delete.
  const key = token.replace(/^\r?\n$/, '\r').replace('\x7f', '\b');
  if (!key.startsWith(ESCAPE)) return key;
  const sequence = asXterm(key.slice(1));
  return KNOWN.test(sequence) ? ESCAPE + sequence : keypadKeyOf(sequence);
}

const BUTTONS: Readonly<Record<string, MouseEvent['action']>> = {
  '0M': 'click',
  '0m': 'release',
  '2M': 'right-click',
  '32M': 'drag',
  '35M': 'hover',
  '64M': 'wheel-up',
  '65M': 'wheel-down',
  '66M': 'wheel-left',
  '67M': 'wheel-right',
  // With Shift, for a wheel that turns only one way.
  '68M': 'wheel-left',
  '69M': 'wheel-right',
};

export function mouseEventOf(token: string): MouseEvent | undefined {
  const [, button, x, y, end] = /^.\[<(\d+);(\d+);(\d+)([Mm])$/s.exec(token) ?? [];
  const action = BUTTONS[`${button}${end}`];
  return action && { action, x: Number(x) - 1, y: Number(y) - 1 };
}

function firstCharacter(text: string): string {
  return String.fromCodePoint(text.codePointAt(0) ?? 0);
}
