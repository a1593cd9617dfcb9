import { DIRECTIONS, type Direction } from '../../../engine/grid.ts';
import { POWER_KEY } from '../../../flow/text/tutorial.ts';
import { DIRECTION_KEYS } from '../presets.ts';
import type { KeyEntry } from './entry.ts';

export const PAN_KEYS: Readonly<Record<string, Direction>> = {
  '{': 'up',
  '}': 'down',
  '[': 'left',
  ']': 'right',
};

export const BATTLE_KEYS = {
  steer: {
    keys: DIRECTIONS,
    label: DIRECTION_KEYS,
    caption: 'steer',
    help: 'Aim the Alien. Each further key points the next arrow on its route.',
  },
  move: { keys: DIRECTIONS, label: DIRECTION_KEYS, caption: 'move at once', isFinal: true },
  startSteering: { keys: ['tab', '='], label: 'Tab', caption: 'lay a route' },
  stopSteering: {
    keys: ['='],
    label: '=',
    caption: 'go without Enter',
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
    caption: 'keep arrow',
    help: 'Leave the arrow under the cursor as it is, and go on to the next.',
  },
  power: {
    keys: [POWER_KEY],
    // A bare full stop is easy to miss.
    label: `"${POWER_KEY}"`,
    caption: 'power',
    help: 'In the campaign, aim your power, or take it back.',
  },
  chooseTarget: { keys: DIRECTIONS, label: DIRECTION_KEYS, caption: 'choose a tile' },
  nextTarget: { keys: ['tab', 'shift-tab'], label: 'Tab', caption: 'next tile' },
  pickTarget: { keys: ['enter', ' '], label: 'Enter', caption: 'arm', isFinal: true },
  pointPower: { keys: DIRECTIONS, label: DIRECTION_KEYS, caption: 'which way', isFinal: true },
  undo: { keys: ['backspace'], label: 'Bksp', caption: 'undo' },
  help: { keys: ['?'], label: '?', caption: 'help', help: 'Open help.' },
  hint: { keys: ['*'], label: '*', caption: 'hint', help: 'Ask for a hint. Enter accepts it.' },
  nudge: {
    keys: ['+'],
    label: '+',
    caption: 'small hint',
    help: 'In a puzzle, ask for a nudge: a small hint that costs no star.',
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
    caption: 'show where a zombie can hit',
    help: "Show one zombie's threat alone, and then the next one's.",
  },
  legend: {
    keys: ['/'],
    label: '/',
    caption: 'legend',
    help: 'Explain every piece and mark on the board.',
  },
  accept: { keys: ['enter', ' '], label: 'Enter', caption: 'play this move', isFinal: true },
  menu: {
    keys: ['escape'],
    label: 'Esc',
    caption: 'menu',
    help: 'Clear the aim, back out of a question, or open the menu.',
  },
  clearAim: { keys: ['escape'], label: 'Esc', caption: 're-aim' },
  // Shift-Up is not offered, because some terminals send it as Up, which may play a turn.
  pan: {
    keys: [...Object.keys(PAN_KEYS), ...DIRECTIONS.map((way) => `shift-${way}`)],
    label: '[ ] { }',
    caption: 'pan',
    help: 'Pan a large board left, right, up and down.',
  },
} as const satisfies Record<string, KeyEntry>;
