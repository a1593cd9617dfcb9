import type { KeyEntry } from './entry.ts';

export const REPLAY_KEYS = {
  playOn: {
    keys: [' '],
    label: 'Space',
    caption: 'play',
    isFinal: true,
    activity: 'watching',
    help: 'Play on. Any key pauses.',
  },
  step: {
    keys: ['left', 'right'],
    label: '← →',
    caption: 'turn',
    activity: 'watching',
    help: 'Go a turn back, or show the next.',
  },
  jump: {
    keys: ['up', 'down'],
    label: '↑ ↓',
    caption: 'jump',
    activity: 'watching',
    help: 'Go to an earlier or a later battle, or to either end.',
  },
  setSpeed: {
    keys: ['+', '=', '-'],
    label: '+ -',
    caption: 'speed',
    activity: 'watching',
    help: 'Play on faster, or more slowly.',
  },
  takeOver: {
    keys: ['enter'],
    label: 'Enter',
    caption: 'take over',
    isFinal: true,
    activity: 'watching',
    help: 'Play on yourself from here, as practice.',
  },
} as const satisfies Record<string, KeyEntry>;
