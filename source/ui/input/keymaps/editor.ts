import { DIRECTIONS } from '../../../engine/grid.ts';
import { DIRECTION_KEYS } from '../presets.ts';
import type { KeyEntry } from './entry.ts';

export const EDITOR_KEYS = {
  moveBrush: {
    keys: DIRECTIONS,
    label: DIRECTION_KEYS,
    activity: 'editing',
    help: 'Move the cursor.',
  },
  place: {
    keys: [' '],
    label: 'Space',
    caption: 'place',
    activity: 'editing',
    help: 'Place the chosen piece, or rotate it if it is there already. So does a click.',
  },
  pickPiece: {
    keys: ['tab', 'shift-tab'],
    label: 'Tab',
    caption: 'piece',
    activity: 'editing',
    help: 'Choose the next piece. Or click its name.',
  },
  placeArrow: {
    keys: DIRECTIONS.map((way) => `shift-${way}`),
    label: 'Shift ←↑↓→',
    activity: 'editing',
    help: 'Place an arrow that points that way. So does a drag.',
  },
  erase: {
    keys: ['delete', '_'],
    label: 'Del',
    caption: 'erase',
    activity: 'editing',
    help: 'Empty the tile. So do _ and the right button.',
  },
  setLife: {
    keys: ['+', '=', '-'],
    label: '+ -',
    caption: 'life',
    activity: 'editing',
    help: 'Add or take 10 life. So does the wheel.',
  },
  resize: {
    keys: ['[', ']', '{', '}'],
    label: '[ ] { }',
    activity: 'editing',
    help: 'Fewer or more columns, and fewer or more rows.',
  },
  setMoves: { keys: ['#'], label: '#', activity: 'editing', help: 'Allow one move, or two.' },
  undoEdit: {
    keys: ['backspace'],
    label: 'Bksp',
    caption: 'undo',
    activity: 'editing',
    help: 'Take back the last change.',
  },
  tryOut: {
    keys: ['enter'],
    label: 'Enter',
    caption: 'play',
    isFinal: true,
    activity: 'editing',
    help: 'Play the puzzle. Esc comes back.',
  },
} as const satisfies Record<string, KeyEntry>;
