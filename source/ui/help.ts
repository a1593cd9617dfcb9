import type { Activity, Block, Term } from '../flow/frontend.ts';
import { heading, terms } from '../flow/text/pages.ts';
import { KEYMAP, type KeyEntry } from './input/keymap.ts';
import { labelOfKeys } from './input/presets.ts';
import { DANGER_STEPS } from './marks.ts';
import type { ScreenState } from './screen-state.ts';

const MARKS = {
  '━━→━':
    'The planned route: one gold line from the Alien. Where it comes back along a row or a column, it runs beside itself. It passes behind pieces.',
  '▶ •▶':
    'An arrow that the route takes, and the way that it points. With • and in blue, you have switched it. An arrow that the route misses is dim. G marks a gold arrow, and I an iron one.',
  '→ … →': 'At the edge of the board: the route leaves, and comes in opposite.',
  '×  ┫': 'The route rams a zombie, or meets something solid.',
  '(A)': 'Where the Alien stops.',
  '[▶] +60': 'The cursor, and the attack gathered up to there.',
  '2 140':
    "A zombie's digit and its life. On gold it is the life after the move, or KO. With ? luck decides, and this is the least.",
  '═→(2)':
    'Zombie 2 will walk along the double line, and stand here. Without one, it stays or steps at random. (+) is where a new zombie will appear.',
  '! !! !!!': `Stopping on this tile hurts: a little, from ${DANGER_STEPS[0]}, and from ${DANGER_STEPS[1]} or fatally. A tile without one is safe.`,
  'A pink frame': 'A boss. In letters it is in { }.',
  'A blue bar': "A zombie's shield. In letters it is #.",
  '*2*  (p)':
    'Only on a very large board: the move hits zombie 2, and a zombie will stand on that piece.',
};

const FORECAST = {
  'deal 60': 'All the life that the zombies lose. "60+" is at least 60. KO is a zombie defeated.',
  'rock, no hit':
    'The move harms nobody. "rams for 0" meets a zombie without any attack, and "blocked" meets its guard.',
  'safe, -8, +20':
    "The change in your own life, the zombies' turns included. With ? it is the worst that luck can do.",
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
  Hover: "Tell what a thing is, or show a zombie's threat alone.",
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
    ...marksHelp(),
    heading('If you go'),
    terms(FORECAST),
  ];
}

export function marksHelp(): Block[] {
  return [heading('Marks on the board'), terms(MARKS)];
}
