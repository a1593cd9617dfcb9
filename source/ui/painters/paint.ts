import { type Camera, COMPACT_TILE } from '../board/camera.ts';
import type { DisplayList } from '../board/display-list.ts';
import { Canvas } from '../canvas.ts';
import { drawCaptions, drawHeadline } from './captions.ts';
import { drawCompactCursor, drawCompactTiles } from './compact.ts';
import { Labels } from './labels.ts';
import { drawLetterCursor, drawLetterTiles } from './letters.ts';
import { drawNumbers, drawSignposts } from './margins.ts';
import { drawPixelTiles } from './pixels/index.ts';
import { drawHeadings } from './pixels/paths.ts';
import { drawTags } from './tags.ts';

/** A display list with what it is painted on. Each layer of the board takes one. */
export interface Painting {
  readonly list: DisplayList;
  readonly camera: Camera;
  readonly canvas: Canvas;
  readonly labels: Labels;
  readonly hasPixels: boolean;
}

/** Paints a board, in layers from the ground up. */
export function paintBoard(list: DisplayList, camera: Camera, hasPixels: boolean): Canvas {
  const canvas = new Canvas(camera.area);
  const painting = { list, camera, canvas, labels: new Labels(canvas, camera), hasPixels };
  const paint =
    camera.tile === COMPACT_TILE ? paintCompact : hasPixels ? paintPixels : paintLetters;
  drawNumbers(painting);
  paint(painting);
  drawCaptions(painting);
  drawSignposts(painting);
  return canvas;
}

function paintPixels(painting: Painting): void {
  drawPixelTiles(painting);
  drawHeadline(painting, true);
  drawTags(painting);
  drawHeadings(painting);
}

function paintLetters(painting: Painting): void {
  drawLetterTiles(painting);
  drawHeadline(painting, false);
  drawTags(painting);
  drawLetterCursor(painting);
}

function paintCompact(painting: Painting): void {
  drawCompactTiles(painting);
  drawHeadline(painting, false);
  drawCompactCursor(painting);
}
