// The one way into the code for images. It is loaded only for a terminal that is to show them.

import type { Sprite } from '../art/sprite.ts';
import type { Camera } from '../board/camera.ts';
import type { DisplayList } from '../board/display-list.ts';
import type { Canvas } from '../canvas.ts';
import { type Area, centerOf } from '../geometry.ts';
import type { Fireworks } from '../pages/fireworks.ts';
import { paintBoardImage } from '../painters/images/paint.ts';
import type { Color } from '../theme/palette.ts';
import { type CardFace, drawCardImage } from './card.ts';
import { ImageCanvas } from './image-canvas.ts';
import { Kitty } from './kitty.ts';
import { drawPlanet } from './planet.ts';
import { draw, grown, roundedBox } from './shapes.ts';
import { Sixel } from './sixel.ts';
import { fittedStamp, pieceStamp } from './stamps.ts';
import { drawTriumphImage, type PlacedSprite } from './triumph.ts';

export const PROTOCOLS = { kitty: Kitty, sixel: Sixel };

/** Draws each kind of picture at a terminal's own resolution. Areas are in characters. */
export class ImagePainter {
  /** The size of a character, in pixels. */
  readonly character: Area;

  constructor(character: Area) {
    this.character = character;
  }

  board(list: DisplayList, camera: Camera): Canvas {
    return paintBoardImage(list, camera, this.character);
  }

  /** One piece, on a tile if it is given a `shade`. */
  portrait(area: Area, id: string, { tint, shade }: { tint?: Color; shade?: Color }): Canvas {
    const canvas = new ImageCanvas(area, this.character);
    const { bitmap } = canvas;
    const { width, height } = bitmap;
    const side = Math.min(width, height);
    if (shade) draw(bitmap, roundedBox(grown({ x: 0, y: 0, width, height }, -1), side / 10), shade);
    bitmap.stamp(pieceStamp(id, side - 2, tint && [tint, 0.85]), centerOf(bitmap));
    return canvas;
  }

  /** A sprite of any shape, as large as fits. */
  collage(area: Area, sprite: Sprite): Canvas {
    const canvas = new ImageCanvas(area, this.character);
    const { bitmap } = canvas;
    bitmap.stamp(fittedStamp(sprite, bitmap), centerOf(bitmap));
    return canvas;
  }

  triumph(area: Area, fireworks: Fireworks, sprites: readonly PlacedSprite[]): Canvas {
    const canvas = new ImageCanvas(area, this.character);
    drawTriumphImage(canvas.bitmap, this.character, fireworks, sprites);
    return canvas;
  }

  card(area: Area, face: CardFace | undefined): Canvas {
    const canvas = new ImageCanvas(area, this.character);
    drawCardImage(canvas.bitmap, face);
    return canvas;
  }

  /** The rim of a planet in the lowest `rows`. */
  horizon(area: Area, rows: number, ground: string): Canvas {
    const box = { x: 0, y: area.height - rows, width: area.width, height: rows };
    const canvas = new ImageCanvas(area, this.character, box);
    drawPlanet(canvas.bitmap, ground);
    return canvas;
  }
}
