// Sprites and words as small bitmaps, at whole-number scales.

import { lettering } from '../art/font.ts';
import { spriteOf } from '../art/index.ts';
import { SHAFTED_ARROW_SIZE, type Sprite } from '../art/sprite.ts';
import type { Area, Point } from '../geometry.ts';
import type { Color } from '../theme/palette.ts';
import { Bitmap } from './bitmap.ts';
import { mix, type Rgba, rgbaOf } from './rgba.ts';

/** Numbers and window sizes keep asking for new stamps, so the old ones are dropped at this count. */
const MOST_STAMPS = 600;

/** Moves every colour of a sprite, but for its dark lines, `share` of the way towards one. */
export type Tint = readonly [color: Color, share: number];

const known = new Map<string, Bitmap>();

/** A piece, as large as it can be within `side` pixels. */
export function pieceStamp(id: string, side: number, tint?: Tint): Bitmap {
  return cached(`${id} ${side} ${tint}`, () => {
    // The largest sprite would be lost at its own size, so a smaller one is doubled.
    const size = side >= 24 || side < 15 ? 11 : 7;
    const scale = Math.max(1, Math.floor(side / (size + 0.6)));
    const sprite = spriteOf(id, size === 11 && id.includes('arrow-') ? SHAFTED_ARROW_SIZE : size);
    return stampOf(sprite, scale, tint);
  });
}

/** In capitals. A letter is seven times `scale` high. */
export function textStamp(text: string, color: Color, scale: number): Bitmap {
  return cached(`"${text}" ${color} ${scale}`, () => {
    const sprite = lettering(text.toUpperCase(), [color]);
    // Dark letters stand on a bright chip, where an outline would blot them.
    return color === 'ink' ? plainStampOf(sprite, scale) : stampOf(sprite, scale);
  });
}

/** A sprite of any shape, as large as fits. */
export function fittedStamp(sprite: Sprite, { width, height }: Area): Bitmap {
  // The outline and the shadow take about a dot on each side.
  const scale = Math.min(width / (sprite.width + 2), height / (sprite.height + 2));
  return stampOf(sprite, Math.max(1, Math.floor(scale)));
}

/** With an outline and a shadow. The sprite is in its middle. */
export function stampOf(sprite: Sprite, scale: number, tint?: Tint): Bitmap {
  const outline = Math.max(1, Math.round(scale / 2.5));
  const drop = Math.ceil(scale / 2);
  const margin = outline + drop;
  const bitmap = new Bitmap({
    width: sprite.width * scale + 2 * margin,
    height: sprite.height * scale + 2 * margin,
  });
  const square = ({ x, y }: Point, color: Rgba, wider = 0, moved = 0): void => {
    const [start, side] = [margin - wider + moved, scale + 2 * wider];
    bitmap.fill({ x: x * scale + start, y: y * scale + start, width: side, height: side }, color);
  };
  const [ink, shadow] = [rgbaOf('ink'), mix(0, rgbaOf('ink'), 0.4)];
  for (const dot of sprite.dots) square(dot, shadow, outline, drop);
  for (const dot of sprite.dots) square(dot, ink, outline);
  for (const dot of sprite.dots) {
    const own = rgbaOf(dot.color);
    square(dot, tint && own !== ink ? mix(own, rgbaOf(tint[0]), tint[1]) : own);
  }
  return bitmap;
}

export function plainStampOf({ width, height, dots }: Sprite, scale: number): Bitmap {
  const bitmap = new Bitmap({ width: width * scale, height: height * scale });
  for (const { x, y, color } of dots)
    bitmap.fill({ x: x * scale, y: y * scale, width: scale, height: scale }, rgbaOf(color));
  return bitmap;
}

export function cached(key: string, make: () => Bitmap): Bitmap {
  const stamp = known.get(key) ?? make();
  if (known.size >= MOST_STAMPS) known.clear();
  known.set(key, stamp);
  return stamp;
}
