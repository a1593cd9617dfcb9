import { memoized } from '../../flow/memoized.ts';
import { type Color, PALETTE } from '../theme/palette.ts';

/** Red, green, blue and opacity in one number, with red in its lowest byte. */
export type Rgba = number;

export const rgbaOf = memoized(
  (color: Color): Rgba => Buffer.from(`${PALETTE[color][0].slice(1)}ff`, 'hex').readUInt32LE(),
);

/** The colour that lies `share` of the way from one to another. */
export function mix(from: Rgba, to: Rgba, share: number): Rgba {
  const weight = Math.round(share * 256);
  // Two channels are mixed at once, each with a spare byte above it.
  const mixed = (shift: number): number =>
    ((((from >>> shift) & 0xff00ff) * (256 - weight) + ((to >>> shift) & 0xff00ff) * weight) >>>
      8) &
    0xff00ff;
  return (mixed(0) | (mixed(8) << 8)) >>> 0;
}

/** One colour laid over another, which may itself be partly clear. */
export function over(below: Rgba, color: Rgba, opacity: number): Rgba {
  if (opacity >= 1) return color;
  const total = opacity + ((below >>> 24) / 255) * (1 - opacity);
  return ((mix(below, color, opacity / total) & 0xffffff) | (Math.round(total * 255) << 24)) >>> 0;
}
