import type { Cell } from '../../../engine/grid.ts';
import type { Point } from '../../geometry.ts';
import { disc, drawRimmed } from '../../images/shapes.ts';
import { textStamp } from '../../images/stamps.ts';
import type { Color } from '../../theme/palette.ts';
import { type Stage, tileBoxOf } from './stage.ts';

export function chipRadiusOf({ textScale }: Stage): number {
  return 4 * textScale + 1.5;
}

/** A chip lies in one of a tile's left corners. */
export function chipPlaceIn(stage: Stage, cell: Cell, corner: 'top' | 'foot'): Point {
  const { x, y, height } = tileBoxOf(stage, cell);
  const inset = Math.min(chipRadiusOf(stage) + stage.rim, height / 2);
  return { x: x + inset, y: corner === 'top' ? y + inset : y + height - inset };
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
