import { DIRECTIONS } from '../../../engine/grid.ts';
import { DIRECTION_KEYS } from '../presets.ts';
import type { KeyEntry } from './entry.ts';

/** Stands for every key that types something. */
export const ANY_CHARACTER = 'any character';

const editing = (keys: readonly string[], label = '', help?: string): KeyEntry => ({
  keys,
  label,
  help,
  worksWhileTyping: true,
});

/** The keys of menus, of pages to read, and of the prompt. */
export const GENERAL_KEYS = {
  scrollLog: editing(
    ['pageup', 'pagedown'],
    'PgUp PgDn',
    'Scroll the log, which then has every step.',
  ),
  leaveLog: { keys: ['escape'], label: 'Esc', caption: 'stop scrolling' },

  choose: {
    keys: [...DIRECTIONS, 'tab', 'shift-tab', 'pageup', 'pagedown', 'home', 'end'],
    label: DIRECTION_KEYS,
    caption: 'choose',
  },
  chooseDoor: { keys: ['up', 'down'], label: '↑↓', caption: 'door' },
  chooseSlot: { keys: ['left', 'right'], label: '←→' },
  select: { keys: ['enter', ' '], label: 'Enter', caption: 'select', isFinal: true },
  discard: { keys: ['delete', 'backspace'], label: 'Del', caption: 'discard', isFinal: true },
  scroll: {
    keys: ['up', 'down', 'pageup', 'pagedown', ' ', 'home', 'end'],
    label: DIRECTION_KEYS,
    caption: 'scroll',
  },
  close: { keys: ['escape', 'enter', '?'], label: 'Esc', caption: 'close', isFinal: true },
  stepPage: { keys: ['right', 'left'], label: '← →', caption: 'page' },
  nextPage: { keys: ['tab', 'shift-tab'], label: 'Tab', caption: 'next page' },
  enterGrid: { keys: ['down'], label: '↓', caption: 'browse' },
  browse: { keys: DIRECTIONS, label: DIRECTION_KEYS, caption: 'browse' },
  answerDirection: { keys: DIRECTIONS, label: DIRECTION_KEYS, caption: 'answer', isFinal: true },
  type: { keys: [ANY_CHARACTER], label: '' },

  send: { ...editing(['enter'], 'Enter'), caption: 'send' },
  complete: editing(['tab'], 'Tab', 'In a half-typed command, complete the word.'),
  recall: editing(
    ['up', 'down', 'ctrl-p', 'ctrl-n'],
    'Ctrl-P Ctrl-N',
    'Earlier and later commands. So do Up and Down in a half-typed one.',
  ),
  cancel: editing(['escape'], 'Esc'),
  moveCaret: editing(['left', 'right', 'ctrl-b', 'ctrl-f']),
  moveByWord: editing(['ctrl-left', 'ctrl-right', 'alt-left', 'alt-right', 'alt-b', 'alt-f']),
  toStart: editing(
    ['home', 'ctrl-a'],
    'Home End',
    'Go to either end of the line. Ctrl-A, -E, -K, -U and -W edit it as in a shell.',
  ),
  toEnd: editing(['end', 'ctrl-e']),
  deleteForward: editing(['delete', 'ctrl-d']),
  deleteWord: editing(['ctrl-w', 'alt-backspace', 'ctrl-backspace']),
  deleteToStart: editing(['ctrl-u']),
  deleteToEnd: editing(['ctrl-k']),
} as const satisfies Record<string, KeyEntry>;
