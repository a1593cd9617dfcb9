/** A colour for terminals with millions of them, and the one of the 256 that stands in for it. */
type Swatch = readonly [hex: string, xterm: number];

/** The second of each pair is picked by eye: rounding turns ground and danger into one grey. */
export const PALETTE = {
  background: ['#0e111a', 233],
  panel: ['#1c2233', 235],
  rule: ['#39425c', 239],

  plain: ['#e8ebf4', 255],
  faint: ['#9aa3ba', 248],
  good: ['#7ee787', 120],
  bad: ['#ff8a80', 210],
  attack: ['#6fd8d0', 80],
  energy: ['#7cc4ff', 117],
  accent: ['#ffd257', 221],
  special: ['#d2a8ff', 183],

  arrow: ['#8cb4c2', 109],
  route: ['#ffd257', 221],
  routeLine: ['#d09a2c', 178],
  road: ['#665410', 58],
  intent: ['#d2a8ff', 183],
  dangerText: ['#f0c0c0', 224],
  alienBar: ['#1b3d2a', 237],
  zombieBar: ['#312650', 237],

  lightDanger: ['#4a2220', 52],
  mediumDanger: ['#621f1c', 52],
  heavyDanger: ['#841e1c', 88],
  lightDangerMark: ['#743430', 88],
  mediumDangerMark: ['#943430', 124],
  heavyDangerMark: ['#b83a34', 124],

  field: ['#222b42', 236],
  fieldAlternate: ['#27314b', 237],
  fieldSpeck: ['#303c5a', 238],
  slate: ['#272748', 236],
  slateAlternate: ['#2d2d53', 237],
  slateSpeck: ['#393968', 60],
  moss: ['#133a44', 236],
  mossAlternate: ['#16424c', 237],
  mossSpeck: ['#1f5e50', 22],
  rime: ['#1b3558', 236],
  rimeAlternate: ['#1f3d64', 237],
  rimeSpeck: ['#2f5584', 24],
  cinder: ['#2a3040', 236],
  cinderAlternate: ['#303748', 237],
  cinderSpeck: ['#54423c', 94],

  ink: ['#0b0d14', 232],
  white: ['#ffffff', 231],
  silver: ['#b9c0cf', 250],
  steel: ['#727b92', 243],
  green: ['#6ef07e', 83],
  darkGreen: ['#2fa65a', 35],
  lime: ['#c4f25a', 155],
  red: ['#ff5560', 203],
  darkRed: ['#b82c48', 160],
  orange: ['#ff9a4d', 215],
  brown: ['#b5592a', 130],
  yellow: ['#ffe066', 227],
  gold: ['#d09a2c', 172],
  blue: ['#58b4ff', 75],
  darkBlue: ['#3470d0', 26],
  ice: ['#c4f0ff', 159],
  pink: ['#ff8ad8', 212],
  darkPink: ['#b84ca4', 133],
  violet: ['#c3a2f0', 183],
  darkViolet: ['#7c56b8', 97],
  mint: ['#62f0d0', 86],
  darkMint: ['#22a094', 37],
  bone: ['#ecdcb8', 223],
  tan: ['#a88c64', 137],
} as const satisfies Record<string, Swatch>;

export type Color = keyof typeof PALETTE;

/** On the terminal's own background: middle tones of the 256, which read on dark and on light. */
export const LETTER_PALETTE: Partial<Record<Color, number>> = {
  faint: 244,
  rule: 244,
  good: 29,
  bad: 167,
  attack: 30,
  arrow: 30,
  energy: 33,
  accent: 166,
  route: 166,
  special: 135,
  intent: 135,
};

/** Of the 16, yellow fails on light and blue on dark, so neither is used. */
export const BASIC_PALETTE: Partial<Record<Color, number>> = {
  good: 32,
  bad: 31,
  attack: 36,
  arrow: 36,
  energy: 36,
  special: 35,
  intent: 35,
};
