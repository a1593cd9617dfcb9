import type { Activity, Block, Term } from '../../flow/frontend.ts';
import { heading, terms } from '../../flow/text/pages.ts';
import type { KeyPreset } from '../../storage/preferences.ts';
import { KEYMAP } from '../input/keymap.ts';
import type { KeyEntry } from '../input/keymaps/entry.ts';
import { labelOfKeys } from '../input/presets.ts';

export const MOUSE_PAGE: readonly Block[] = [
  heading('The mouse'),
  terms({
    'Drag the Alien': 'Draw a route. The arrows on it switch to follow the mouse.',
    'Drag an arrow': 'Switch it to point that way.',
    'Click an arrow': 'Switch it clockwise. The right button goes the other way.',
    'Click the Alien': 'Aim it in the next direction, and show its route.',
    'Click "Go"': 'Make the move. Or click a line of "If you go" twice.',
    'Click the power': 'Then click a tile, and drag from it if it needs a way.',
    'Click a tile': 'Describe what is on it.',
    'Click a key': 'Every key on the bottom line is a button too.',
    Hover: "Name a piece, or show one zombie's threat alone.",
    Wheel: 'Scroll the log, or pan a large board. Shift pans sideways.',
  }),
];

export function keysPage(activity: Activity, preset: KeyPreset): Block[] {
  const applies = (entry: KeyEntry): boolean =>
    !entry.worksWhileTyping && (entry.activity ?? 'playing') === activity;
  return [{ type: 'terms', terms: keyTerms(applies, preset) }];
}

/** The keys that work while a command is half typed. */
export function typingPage(preset: KeyPreset): Block[] {
  const keys = keyTerms(({ worksWhileTyping = false }) => worksWhileTyping, preset);
  const colon = { term: ':', text: 'Begin a command, whatever its first letter.' };
  return [
    heading('While you type a command'),
    { type: 'terms', terms: preset === 'arrows' ? keys : [colon, ...keys] },
  ];
}

function keyTerms(applies: (entry: KeyEntry) => boolean, preset: KeyPreset): Term[] {
  return Object.values<KeyEntry>(KEYMAP).flatMap((entry) =>
    entry.help && applies(entry) ? [{ term: labelOfKeys(entry, preset), text: entry.help }] : [],
  );
}
