import type { Sprite } from '../art/sprite.ts';
import type { Color } from '../theme/palette.ts';
import type { Bitmap } from './bitmap.ts';
import { border, draw, grown, roundedBox, type Shape } from './shapes.ts';
import { pieceStamp, plainStampOf } from './stamps.ts';

/** What is printed on a playing card. */
export interface CardFace {
  /** The number or letter over the suit, for the corners. */
  readonly index: Sprite;
  /** On a court card: the id of its sprite. */
  readonly portrait: string | undefined;
}

/** A card that fills a bitmap. It lies face down if it has no face. */
export function drawCardImage(bitmap: Bitmap, face: CardFace | undefined): void {
  const { width, height } = bitmap;
  const [box, middle] = [
    { x: 0, y: 0, width, height },
    { x: width / 2, y: height / 2 },
  ];
  const margin = Math.round(width / 18);
  const fill = (shape: Shape, color: Color): void => draw(bitmap, shape, color);
  fill(roundedBox(grown(box, -1), 1.5 * margin), 'plain');
  const inner = roundedBox(grown(box, -margin), margin);
  if (!face) {
    fill(inner, 'darkViolet');
    for (const count of [1, 2, 3])
      fill(border(roundedBox(grown(box, -margin * (1 + count)), margin), margin / 4), 'violet');
    bitmap.stamp(pieceStamp('star', width / 3), middle);
    return;
  }
  const corner = plainStampOf(face.index, Math.max(1, Math.floor(width / 70)));
  const inset = { x: margin + corner.width / 2, y: margin + corner.height / 2 };
  bitmap.stamp(corner, inset);
  bitmap.stamp(corner, { x: width - inset.x, y: height - inset.y });
  const scale = Math.max(1, Math.floor(Math.min(width / 24, height / 24)));
  bitmap.stamp(
    face.portrait ? pieceStamp(face.portrait, width * 0.66) : plainStampOf(face.index, scale),
    middle,
  );
}
