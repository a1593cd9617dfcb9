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
  switched: ['#7cc4ff', 117],
  cursor: ['#ffffff', 231],
  intent: ['#d2a8ff', 183],
  boss: ['#ff9de0', 212],
  danger: ['#ff8a80', 217],

  cursorTile: ['#343c58', 237],
  landingTile: ['#124a2a', 22],
  targetTile: ['#143254', 17],
  targetTileAlternate: ['#1b4068', 24],
  dangerTile: ['#5a1c1c', 52],
  bossFrame: ['#a0247e', 125],

  lightDanger: ['#231b28', 233],
  lightDangerAlternate: ['#302535', 235],
  mediumDanger: ['#2c1a26', 233],
  mediumDangerAlternate: ['#3a2230', 235],
  heavyDanger: ['#421a22', 52],
  heavyDangerAlternate: ['#50202a', 52],

  field: ['#1a2134', 234],
  fieldAlternate: ['#242d46', 236],
  fieldSpeck: ['#303c5a', 238],
  slate: ['#1f1f3a', 234],
  slateAlternate: ['#2a2a4e', 236],
  slateSpeck: ['#393968', 60],
  moss: ['#0f2a2c', 234],
  mossAlternate: ['#15383a', 236],
  mossSpeck: ['#1f5444', 22],
  dune: ['#2a261e', 234],
  duneAlternate: ['#383226', 236],
  duneSpeck: ['#4c422c', 58],
  mire: ['#12222c', 234],
  mireAlternate: ['#19303c', 236],
  mireSpeck: ['#2a4e4c', 23],
  void: ['#181534', 234],
  voidAlternate: ['#25204c', 236],
  voidSpeck: ['#383070', 17],
  rime: ['#14263f', 234],
  rimeAlternate: ['#1b3354', 236],
  rimeSpeck: ['#294a74', 24],
  cinder: ['#211e24', 234],
  cinderAlternate: ['#2f2a30', 236],
  cinderSpeck: ['#54382e', 94],

  stone: ['#434a5e', 239],
  mortar: ['#2c3140', 237],
  dimGrey: ['#555c72', 242],
  dimArrow: ['#5a8094', 66],
  dimRed: ['#8e3e4c', 95],
  dimPink: ['#86507e', 96],
  dimBlue: ['#44668e', 60],
  dimOrange: ['#8a6640', 101],
  dimGreen: ['#3a6a4c', 65],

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

const DIMMED = {
  dimGrey: ['white', 'silver'],
  stone: ['steel'],
  dimArrow: ['arrow'],
  dimRed: ['red', 'darkRed'],
  dimPink: ['pink', 'darkPink', 'violet', 'darkViolet'],
  dimBlue: ['blue', 'darkBlue', 'ice'],
  dimOrange: ['orange', 'brown', 'yellow', 'gold', 'bone', 'tan'],
  dimGreen: ['green', 'darkGreen', 'lime', 'mint', 'darkMint'],
} satisfies Partial<Record<Color, Color[]>>;

const DIM_SHADES = new Map<Color, Color>(
  Object.entries(DIMMED).flatMap(([dim, colors]) =>
    colors.map((color) => [color, dim as Color] as const),
  ),
);

/** The colour of a sprite's pixel when the sprite is dimmed. */
export function dimmed(color: Color): Color {
  return DIM_SHADES.get(color) ?? color;
}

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
  switched: 33,
  boss: 163,
  danger: 167,
};

/** Of the 16, yellow fails on light and blue on dark, so neither is used. */
export const BASIC_PALETTE: Partial<Record<Color, 'green' | 'red' | 'cyan' | 'magenta'>> = {
  good: 'green',
  bad: 'red',
  attack: 'cyan',
  arrow: 'cyan',
  energy: 'cyan',
  special: 'magenta',
  intent: 'magenta',
  switched: 'cyan',
  boss: 'magenta',
  danger: 'red',
};
