import { memoized } from '../memoized.ts';
import type { Color } from '../theme/palette.ts';
import { ALIEN_ART } from './aliens.ts';
import { OBJECT_ART } from './objects.ts';
import { parseSprite, resized, rotated, rowsOfSize, SPRITE_SIZES, type Sprite } from './sprite.ts';
import { UPGRADE_PICTURES } from './upgrades.ts';
import { ZOMBIE_ART } from './zombies.ts';

const DRAWINGS: Readonly<Record<string, string>> = { ...OBJECT_ART, ...ALIEN_ART, ...ZOMBIE_ART };

/** Quarter turns of the arrow that points up. */
const ARROW_TURNS: Readonly<Record<string, number>> = {
  'arrow-right': 1,
  'arrow-down': 2,
  'arrow-left': 3,
};

const spritesOfSize = memoized((size: number) =>
  memoized((id: string) => parseSprite(rowsOf(id, size))),
);

/** The picture of a piece or an upgrade. It is empty for an id that has none. */
export function spriteOf(id: string, size: number): Sprite {
  return spritesOfSize(size)(UPGRADE_PICTURES[id] ?? id);
}

function rowsOf(id: string, size: number): string[] {
  const turns = ARROW_TURNS[id] ?? 0;
  const largest = Math.max(...SPRITE_SIZES);
  let rows = rowsOfSize(DRAWINGS[turns ? 'arrow-up' : id] ?? '', Math.min(size, largest));
  for (let turn = 0; turn < turns; turn++) rows = rotated(rows);
  // Stretching would put steps in an arrow's edges, and arrows should stay quiet anyway.
  return size > largest && rows.length > 0 && !id.startsWith('arrow') ? resized(rows, size) : rows;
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
};

export function letterColorOf(id: string): Color {
  return LETTER_COLORS[id] ?? (id.startsWith('arrow') ? 'arrow' : 'plain');
}
