// Other terminals' ways to send a key, as they follow the escape. rxvt's are listed in urxvt(7).

/** rxvt marks a modifier by the end of the sequence, where xterm gives its number. */
const RXVT_MODIFIERS: Readonly<Record<string, number>> = { $: 2, '^': 5, '@': 6 };

/** In application mode, each key of the keypad sends an O and a letter. */
const KEYPAD_LETTERS = 'MXjklmnopqrstuvwxy';
const KEYPAD_KEYS = '\r=*+,-./0123456789';

/** The character that a sequence from the keypad stands for. */
export function keypadKeyOf(sequence: string): string | undefined {
  // With Num Lock on, some terminals add a modifier's number.
  const letter = /^O[\d;]*(.)$/.exec(sequence)?.[1];
  return letter && KEYPAD_KEYS[KEYPAD_LETTERS.indexOf(letter)];
}

/** The sequence that xterm sends for the same key. */
export function asXterm(sequence: string): string {
  return sequence
    .replace(/^\[([a-d])$/, (_, arrow) => `[1;2${arrow.toUpperCase()}`)
    .replace(/^O([a-d])$/, (_, arrow) => `[1;5${arrow.toUpperCase()}`)
    .replace(/^\[(\d)([$^@])$/, (_, key, mark) => `[${key};${RXVT_MODIFIERS[mark]}~`)
    .replace(/^\p{Cc}[[O]([A-D])$/u, '[1;3$1');
}
