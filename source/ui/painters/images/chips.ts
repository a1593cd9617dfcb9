import type { Point } from '../../geometry.ts';
import { disc, drawRimmed } from '../../images/shapes.ts';
import { textStamp } from '../../images/stamps.ts';
import type { Color } from '../../theme/palette.ts';
import type { Stage } from './stage.ts';

export function chipRadiusOf({ textScale }: Stage): number {
  return 4 * textScale + 1.5;
}

/** One character on a bright disc. */
export function drawChip(stage: Stage, middle: Point, text: string, color: Color): void {
  const { bitmap, rim, textScale } = stage;
  drawRimmed(bitmap, disc(middle, chipRadiusOf(stage)), color, rim / 2);
  bitmap.stamp(textStamp(text, 'ink', textScale), middle);
}

export function drawSwitchedMark({ bitmap, side, rim }: Stage, middle: Point): void {
  drawRimmed(bitmap, disc(middle, 1 + side / 22), 'white', rim);
}
