import { BATTLE_KEYS } from './keymaps/battle.ts';
import { EDITOR_KEYS } from './keymaps/editor.ts';
import type { KeyEntry } from './keymaps/entry.ts';
import { GENERAL_KEYS } from './keymaps/general.ts';
import { REPLAY_KEYS } from './keymaps/replay.ts';
import type { Key } from './keys.ts';

/** The one table that feeds the keyboard, the bottom line and help. */
export const KEYMAP = { ...BATTLE_KEYS, ...EDITOR_KEYS, ...REPLAY_KEYS, ...GENERAL_KEYS };

type KeyAction = keyof typeof KEYMAP;

/** An action of the keymap, as it applies now. */
export interface Binding extends KeyEntry {
  run(key: Key): void;
}

/** `changes` are for a caption or a label that depends on the moment; an empty caption hides it. */
export function bind(
  action: KeyAction,
  run: Binding['run'],
  changes: Partial<KeyEntry> = {},
): Binding {
  return { run, ...KEYMAP[action], ...changes };
}
