export const KEYS = {
  Up: '\x1b[A',
  Down: '\x1b[B',
  Right: '\x1b[C',
  Left: '\x1b[D',
  Enter: '\r',
  Tab: '\t',
  ShiftTab: '\x1b[Z',
  Esc: '\x1b',
  Backspace: '\x7f',
  PageUp: '\x1b[5~',
  PageDown: '\x1b[6~',
  CtrlC: '\x03',
  CtrlP: '\x10',
  CtrlU: '\x15',
  CtrlZ: '\x1a',
};

/** The names here of the keys that `keysFor` gives. */
export const KEY_NAMES = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  enter: 'Enter',
  tab: 'Tab',
  '.': '.',
};

/** The key of that name, a whole escape sequence, or else each character of the text. */
export function keysOf(key) {
  if (key.startsWith('\x1b')) return [key];
  return Object.hasOwn(KEYS, key) ? [KEYS[key]] : [...key];
}

export function pasted(text) {
  return `\x1b[200~${text}\x1b[201~`;
}
