import type { Area, Point } from '../geometry.ts';
import type { Color } from '../theme/palette.ts';

/** A small picture. Only its coloured pixels are listed. */
export interface Sprite extends Area {
  readonly dots: readonly (Point & { readonly color: Color })[];
}

/** The widths, and heights, in which every piece is drawn. */
export const SPRITE_SIZES = [5, 7, 11] as const;

/** The arrow has one more size, for images. */
export const SHAFTED_ARROW_SIZE = 9;

/** What each letter of a drawing stands for. A capital is the shade of its small letter. */
const INKS: Readonly<Record<string, Color>> = {
  k: 'ink',
  w: 'white',
  s: 'silver',
  S: 'steel',
  g: 'green',
  G: 'darkGreen',
  l: 'lime',
  r: 'red',
  R: 'darkRed',
  o: 'orange',
  O: 'brown',
  y: 'yellow',
  Y: 'gold',
  b: 'blue',
  B: 'darkBlue',
  i: 'ice',
  p: 'pink',
  P: 'darkPink',
  v: 'violet',
  V: 'darkViolet',
  m: 'mint',
  M: 'darkMint',
  n: 'bone',
  N: 'tan',
  a: 'arrow',
  t: 'stone',
  T: 'mortar',
};

/** Rows of those letters, with a dot for a pixel that is left clear. */
export function parseSprite(rows: readonly string[]): Sprite {
  const dots = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      const color = INKS[letter];
      return color ? [{ x, y, color }] : [];
    }),
  );
  return { width: rows[0]?.length ?? 0, height: rows.length, dots };
}

/** One size out of a drawing that has all of them side by side. */
export function rowsOfSize(drawing: string, size: number): string[] {
  return drawing.split(/\s+/).filter((row) => row.length === size);
}

/** Square rows, a quarter turn clockwise. */
export function rotated(rows: readonly string[]): string[] {
  return rows.map((_, y) =>
    rows
      .map((row) => row[y])
      .reverse()
      .join(''),
  );
}

/** Square rows at another size. Rows and columns are repeated evenly, so symmetry is kept. */
export function resized(rows: readonly string[], size: number): string[] {
  const sources = Array.from({ length: size }, (_, index) =>
    Math.floor(((index + 0.5) * rows.length) / size),
  );
  return sources.map((y) => sources.map((x) => rows[y]?.[x]).join(''));
}
