import type { Activity, Block, Term } from '../flow/frontend.ts';
import { heading, terms } from '../flow/text/pages.ts';
import { KEYMAP, type KeyEntry } from './input/keymap.ts';
import { labelOfKeys } from './input/presets.ts';
import type { ScreenState } from './screen-state.ts';

const MARKS = {
  Route:
    'A gold road, with small arrows along it. The numbers count the attack as it is gathered. It ends in a green frame; in letters, in ( ).',
  Cursor: 'A white frame; in letters, [ ].',
  '•': 'An arrow that you have switched this turn.',
  Danger:
    'A red tile with notched corners hurts if you stop there: the more notches, the more. Where there is room, and in letters, it says how much. A very large board has ! instead.',
  '1→140':
    "A zombie's digit, the step that it will take, and its life. + marks where a zombie will appear, and a bar is a shield.",
  '-40 KO': 'What the planned move takes from a zombie, or that it falls. With "?", luck decides.',
};

const FORECAST = {
  'deal 60': 'All the life that the zombies lose. KO is a defeat, and KO×2 two.',
  'rock, no hit':
    'The move harms nobody. "rams for 0" meets a zombie without any attack, and "blocked" meets its guard.',
  'safe, -8, +20': "What becomes of your own life, the zombies' turns included.",
  '0..-15, -15?': 'Luck decides: a range, or where room is short, the worst.',
  'VICTORY, DEFEAT':
    'The move surely ends the battle. "may fall" is a defeat if luck is against you.',
  unknown: 'Pods tie in too many ways to foresee.',
  'looking ahead…': 'A very long route is worked out when the keys rest.',
};

const MOUSE = {
  'Drag the Alien': 'Draw a whole route: each arrow that you pass through points after the mouse.',
  'Drag an arrow': 'Point it that way.',
  Click:
    'Turn an arrow, or the Alien, clockwise and show the route; the right button turns it back. On anything else, look at it.',
  Go: 'Click "Go" beside the prompt, or a line of "If you go" twice. Every key on the bottom line is a button too.',
  Hover: 'Tell what a thing is.',
  Wheel: 'Scroll the log, or pan a large board; sideways with Shift.',
};

/** What help says of the keys, the mouse and the marks on the screen. */
export function controlsHelp(
  { keys, hasMouse }: Pick<ScreenState, 'keys' | 'hasMouse'>,
  activity: Activity,
): Block[] {
  const entries = Object.values<KeyEntry>(KEYMAP).flatMap((entry): Term[] =>
    entry.help && (entry.activity ?? 'playing') === activity
      ? [{ term: labelOfKeys(entry, keys), text: entry.help }]
      : [],
  );
  if (activity !== 'playing') return [heading('Keys'), { type: 'terms', terms: entries }];
  // Where Node passes on no mouse, it passes on no Shift-Tab either.
  const back = hasMouse ? [{ term: 'Shift-Tab', text: 'Pass over an arrow backwards.' }] : [];
  const colon =
    keys === 'arrows' ? [] : [{ term: ':', text: 'Begin a command, whatever its first letter.' }];
  return [
    heading('Keys'),
    { type: 'terms', terms: [...entries, ...back, ...colon] },
    ...(hasMouse ? [heading('Mouse'), terms(MOUSE)] : []),
    heading('Marks on the board'),
    terms(MARKS),
    heading('If you go'),
    terms(FORECAST),
  ];
}
