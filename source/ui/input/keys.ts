import type { Key as InkKey } from 'ink';

export interface Key {
  /** Such as "up", "shift-tab" or "ctrl-u"; for a character, the character in lower case. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text: string;
  /** The same key came so shortly before that it is being held down. */
  readonly isHeld: boolean;
}

/** A key, what it does, and how the key bar names it. */
export interface Binding {
  /** None for a button that only the mouse presses. */
  readonly keys: readonly string[];
  /** The key and its meaning. A binding without them is not shown. */
  readonly caption?: readonly [string, string];
  /** Most keys give way to a half-typed line. */
  readonly worksWhileTyping?: boolean;
  run(key: Key): void;
}

/** Stands for every key that types something. */
export const ANY_CHARACTER = 'any character';

export function isBound({ keys }: Binding, { name, text }: Key): boolean {
  return keys.includes(name) || (text !== '' && keys.includes(ANY_CHARACTER));
}

const NAMES = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  pageUp: 'pageup',
  pageDown: 'pagedown',
  home: 'home',
  end: 'end',
  return: 'enter',
  escape: 'escape',
  tab: 'tab',
  backspace: 'backspace',
  delete: 'delete',
} as const;

export function readKey(input: string, key: InkKey): Omit<Key, 'isHeld'> {
  const named = Object.entries(NAMES).find(([flag]) => key[flag as keyof typeof NAMES])?.[1];
  if (named) return { name: key.shift ? `shift-${named}` : named, text: '' };
  if (input === '\n') return { name: 'enter', text: '' };
  if (key.ctrl || key.meta || /\p{Cc}/u.test(input)) {
    return { name: `${key.meta ? 'alt' : 'ctrl'}-${input}`, text: '' };
  }
  return { name: input.toLowerCase(), text: input };
}
