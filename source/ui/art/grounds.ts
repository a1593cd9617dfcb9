import type { Color } from '../theme/palette.ts';

/** The two shades of a board's checks, and what is scattered over them. */
export interface Ground {
  readonly shades: readonly [Color, Color];
  readonly speck: Color;
  /** The pixels of one speck. */
  readonly pattern: readonly (readonly [x: number, y: number])[];
  /** For the planet's name, and its place on the map. */
  readonly highlight: Color;
}

/** By the id of a planet, or of a mode that has none. */
export const GROUNDS: Readonly<Record<string, Ground>> = {
  classic: {
    shades: ['field', 'fieldAlternate'],
    speck: 'fieldSpeck',
    pattern: [[0, 0]],
    highlight: 'plain',
  },
  puzzle: {
    shades: ['slate', 'slateAlternate'],
    speck: 'slateSpeck',
    pattern: [],
    highlight: 'special',
  },
  moss: {
    shades: ['moss', 'mossAlternate'],
    speck: 'mossSpeck',
    pattern: [
      [0, 0],
      [1, 1],
      [2, 0],
    ],
    highlight: 'good',
  },
  dune: {
    shades: ['dune', 'duneAlternate'],
    speck: 'duneSpeck',
    pattern: [
      [0, 1],
      [1, 0],
      [2, 1],
    ],
    highlight: 'accent',
  },
  mire: {
    shades: ['mire', 'mireAlternate'],
    speck: 'mireSpeck',
    pattern: [
      [0, 0],
      [2, 1],
    ],
    highlight: 'attack',
  },
  void: {
    shades: ['void', 'voidAlternate'],
    speck: 'voidSpeck',
    pattern: [[1, 1]],
    highlight: 'special',
  },
  rime: {
    shades: ['rime', 'rimeAlternate'],
    speck: 'rimeSpeck',
    pattern: [
      [0, 1],
      [1, 0],
    ],
    highlight: 'energy',
  },
  cinder: {
    shades: ['cinder', 'cinderAlternate'],
    speck: 'cinderSpeck',
    pattern: [
      [0, 0],
      [1, 0],
      [2, 1],
    ],
    highlight: 'bad',
  },
};

/** For the tiles that a power may be aimed at. */
export const TARGET_SHADES: readonly Color[] = ['targetTile', 'targetTileAlternate'];

export function groundOf(id: string): Ground {
  return GROUNDS[id] ?? (GROUNDS.classic as Ground);
}

/** The checks for each level of danger. Light danger may cover most of a board, so it is barely warmer. */
export const DANGER_SHADES: readonly Ground['shades'][] = [
  ['lightDanger', 'lightDangerAlternate'],
  ['mediumDanger', 'mediumDangerAlternate'],
  ['heavyDanger', 'heavyDangerAlternate'],
];
