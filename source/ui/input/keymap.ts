import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import type { Activity } from '../../flow/frontend.ts';
import type { Key } from './keys.ts';
import { DIRECTION_KEYS } from './presets.ts';

/** A named action's keys, and its words for the bottom line and for help. */
export interface KeyEntry {
  readonly keys: readonly string[];
  /** What the keys are called. */
  readonly label: string;
  /** Without one, it is not on the bottom line. */
  readonly caption?: string;
  /** Without one, it is not in help. */
  readonly help?: string;
  /** Where it belongs in help, if not under playing. */
  readonly activity?: Activity;
  /** Most keys give way to a half-typed line. */
  readonly worksWhileTyping?: boolean;
  /** It spends a turn or answers a question, so holding its key down must not repeat it. */
  readonly isFinal?: boolean;
}

/** Stands for every key that types something. */
export const ANY_CHARACTER = 'any character';

const editing = (keys: readonly string[], label = '', help?: string): KeyEntry => ({
  keys,
  label,
  help,
  worksWhileTyping: true,
});

export const PAN_KEYS: Readonly<Record<string, Direction>> = {
  '{': 'up',
  '}': 'down',
  '[': 'left',
  ']': 'right',
};

/** The one table that feeds the keyboard, the bottom line and help. */
export const KEYMAP = {
  steer: {
    keys: DIRECTIONS,
    label: DIRECTION_KEYS,
    caption: 'steer',
    help: 'Aim the Alien. Each further key points the next arrow on its route.',
  },
  move: { keys: DIRECTIONS, label: DIRECTION_KEYS, caption: 'move at once', isFinal: true },
  startSteering: { keys: ['tab', '='], label: 'Tab', caption: 'steering on' },
  stopSteering: {
    keys: ['='],
    label: '=',
    caption: 'steering off',
    help: 'Turn steering off or on. While it is off, a direction key sends the Alien at once.',
  },
  go: {
    keys: ['enter', ' '],
    label: 'Enter',
    caption: 'go',
    isFinal: true,
    help: 'Make the planned move. So does Space. A move that would surely lose the game needs its key twice.',
  },
  stepBack: {
    keys: ['backspace'],
    label: 'Bksp',
    caption: 'back',
    help: 'Step back along the route, and take back the switch made there.',
  },
  pass: {
    keys: ['tab', 'shift-tab'],
    label: 'Tab',
    caption: 'skip',
    help: 'Leave the arrow under the cursor as it is, and go on to the next.',
  },
  undo: { keys: ['backspace'], label: 'Bksp', caption: 'undo' },
  help: { keys: ['?'], label: '?', caption: 'help', help: 'This page.' },
  hint: { keys: ['*'], label: '*', caption: 'hint', help: 'Ask for a hint. Enter accepts it.' },
  nudge: {
    keys: ['+'],
    label: '+',
    caption: 'nudge',
    help: 'In a puzzle, ask for a nudge, which costs no star.',
  },
  threats: {
    keys: ['!'],
    label: '!',
    caption: 'threats',
    help: 'Show or hide the tiles where you can be hurt.',
  },
  pointAtZombie: {
    keys: ['#'],
    label: '#',
    caption: 'zombie',
    help: "Show one zombie's threat alone, and then the next one's.",
  },
  legend: {
    keys: ['/'],
    label: '/',
    caption: 'legend',
    help: 'Explain every piece and mark on the board.',
  },
  accept: { keys: ['enter', ' '], label: 'Enter', caption: 'accept the hint', isFinal: true },
  menu: {
    keys: ['escape'],
    label: 'Esc',
    caption: 'menu',
    help: 'Clear the aim, back out of a question, or open the menu.',
  },
  clearAim: { keys: ['escape'], label: 'Esc', caption: 'clear' },
  // Shift-Up is not offered, because some terminals send it as Up, which may play a turn.
  pan: {
    keys: [...Object.keys(PAN_KEYS), ...DIRECTIONS.map((way) => `shift-${way}`)],
    label: '[ ] { }',
    caption: 'pan',
    help: 'Pan a large board left, right, up and down.',
  },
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
  scrollLog: editing(
    ['pageup', 'pagedown'],
    'PgUp PgDn',
    'Scroll the log, which then has every step.',
  ),

  choose: {
    keys: [...DIRECTIONS, 'tab', 'shift-tab', 'pageup', 'pagedown', 'home', 'end'],
    label: DIRECTION_KEYS,
    caption: 'choose',
  },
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

export type KeyAction = keyof typeof KEYMAP;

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
