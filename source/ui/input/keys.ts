import type { Key as InkKey } from 'ink';

export interface Key {
  /** Such as "up", "shift-tab" or "ctrl-u"; for a character, the character in lower case. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text: string;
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

/** A key with a modifier has a name of its own, so it never acts as the plain one. */
export function readKey(input: string, key: InkKey): Key {
  const named = Object.entries(NAMES).find(([flag]) => key[flag as keyof typeof NAMES])?.[1];
  if (input === '\n') return { name: 'enter', text: '' };
  if (named === 'escape') return { name: named, text: '' };
  const modifiers = `${key.ctrl ? 'ctrl-' : ''}${key.meta ? 'alt-' : ''}`;
  if (named) return { name: `${modifiers}${key.shift ? 'shift-' : ''}${named}`, text: '' };
  if (modifiers || /\p{Cc}/u.test(input))
    return { name: `${modifiers || 'ctrl-'}${input}`, text: '' };
  return { name: input.toLowerCase(), text: input };
}
