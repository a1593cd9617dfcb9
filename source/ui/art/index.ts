import { memoized } from '../../flow/memoized.ts';
import type { Color } from '../theme/palette.ts';
import { ALIEN_ART } from './aliens.ts';
import { OBJECT_ART } from './objects.ts';
import { POWER_ART } from './powers.ts';
import { parseSprite, resized, rotated, rowsOfSize, SPRITE_SIZES, type Sprite } from './sprite.ts';
import { FREE_SLOT_ART, UPGRADE_ART } from './upgrades/index.ts';
import { ZOMBIE_ART } from './zombies.ts';

const DRAWINGS: Readonly<Record<string, string>> = {
  ...OBJECT_ART,
  ...ALIEN_ART,
  ...ZOMBIE_ART,
  ...POWER_ART,
  ...UPGRADE_ART,
  'free-slot': FREE_SLOT_ART,
};

/** Families of upgrades are pictured by the thing that they work with. */
const STAND_INS: Readonly<Record<string, string>> = {
  'family-pods': 'pod',
  'family-trail': 'comet',
  'family-walls': 'wall',
  'family-impact': 'fist',
  'family-energy': 'crystal',
  'family-guard': 'shield',
};

/** Quarter turns of the arrow that points up, and the letter that each kind of arrow is inked in. */
const ARROW_TURNS: Readonly<Record<string, number>> = { right: 1, down: 2, left: 3 };

const ARROW_INKS: Readonly<Record<string, string>> = { gold: 'o', iron: 'w' };

const spritesOfSize = memoized((size: number) =>
  memoized((id: string) => parseSprite(rowsOf(id, size))),
);

/** The picture of a piece or a family of upgrades. It is empty for an id that has none. */
export function spriteOf(id: string, size: number): Sprite {
  return spritesOfSize(size)(STAND_INS[id] ?? id);
}

function rowsOf(id: string, size: number): string[] {
  const [isArrow, variant = '', way = ''] = /^(?:(\w+)-)?arrow-(\w+)$/.exec(id) ?? [];
  const turns = ARROW_TURNS[way] ?? 0;
  const largest = Math.max(...SPRITE_SIZES);
  let rows = rowsOfSize(DRAWINGS[isArrow ? 'arrow-up' : id] ?? '', Math.min(size, largest));
  rows = rows.map((row) => row.replaceAll('a', ARROW_INKS[variant] ?? 'a'));
  for (let turn = 0; turn < turns; turn++) rows = rotated(rows);
  // Stretching would put steps in an arrow's edges, and arrows should stay quiet anyway.
  return size > largest && rows.length > 0 && !isArrow ? resized(rows, size) : rows;
}

/** The colour of each object's letter, where there is no room for its picture. */
const LETTER_COLORS: Readonly<Record<string, Color>> = {
  health: 'good',
  pod: 'special',
  rock: 'plain',
  trail: 'good',
  crystal: 'energy',
  bomb: 'accent',
  'mirror-rising': 'energy',
  'mirror-falling': 'energy',
  frost: 'energy',
  shield: 'good',
  portal: 'special',
  doubler: 'accent',
  fuel: 'accent',
  beacon: 'energy',
};

export function letterColorOf(id: string): Color {
  return LETTER_COLORS[id] ?? (id.includes('arrow') ? 'arrow' : 'plain');
}
