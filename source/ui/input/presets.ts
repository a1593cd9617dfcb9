import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import type { KeyPreset } from '../../storage/preferences.ts';

/** Stands for the direction keys, whose name depends on the preset. */
export const DIRECTION_KEYS = '←↑↓→';

/** The letters that each preset adds, in the order of `DIRECTIONS`, and its name for them. */
const PRESETS: Readonly<Record<KeyPreset, { letters: string; label: string }>> = {
  arrows: { letters: '', label: DIRECTION_KEYS },
  wasd: { letters: 'wsad', label: 'wasd' },
  vi: { letters: 'kjhl', label: 'hjkl' },
};

export function directionOfLetter(letter: string, preset: KeyPreset): Direction | undefined {
  return letter.length === 1 ? DIRECTIONS[PRESETS[preset].letters.indexOf(letter)] : undefined;
}

/** For a letter of another alphabet, which was most likely meant as one of a preset's keys. */
export function layoutWarning(text: string, preset: KeyPreset): string | false {
  const { letters, label } = PRESETS[preset];
  return (
    letters !== '' &&
    /^(?!\p{ASCII})\p{L}/u.test(text) &&
    `Your keyboard typed "${text}". The ${label} keys need a Latin layout. ${DIRECTION_KEYS} work with any.`
  );
}

export function labelOfKeys({ label }: { readonly label: string }, preset: KeyPreset): string {
  return label === DIRECTION_KEYS ? PRESETS[preset].label : label;
}

/** The preset that a typed line looks like an attempt to use. */
export function presetLike(typed: string): KeyPreset | undefined {
  const presets = Object.keys(PRESETS) as KeyPreset[];
  return presets.find(
    (preset) =>
      typed !== '' && [...typed.toLowerCase()].every((letter) => directionOfLetter(letter, preset)),
  );
}
