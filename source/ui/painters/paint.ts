import { type Camera, COMPACT_TILE } from '../board/camera.ts';
import type { DisplayList } from '../board/display-list.ts';
import { Canvas } from '../canvas.ts';
import { drawCaptions, drawHeadline } from './captions.ts';
import { drawPaths, drawShields } from './intents.ts';
import { Labels } from './labels.ts';
import { drawCompactMarks, drawGrid, drawLetters } from './letters.ts';
import { drawHiddenZombies, drawNumbers } from './margins.ts';
import { drawEffects, drawGlow } from './pixels/effects.ts';
import { drawGround } from './pixels/ground.ts';
import {
  drawBossFrames,
  drawCursor,
  drawFighters,
  drawObjects,
  drawSolids,
} from './pixels/pieces.ts';
import { drawPowerMarks } from './power.ts';
import { drawRouteChips, drawRouteLine } from './route.ts';
import { drawTags } from './tags.ts';

/** A display list with what it is painted on. Each layer of the board takes one. */
export interface Painting {
  readonly list: DisplayList;
  readonly camera: Camera;
  readonly canvas: Canvas;
  readonly labels: Labels;
  readonly hasPixels: boolean;
}

/** The layers of each look, from the ground up. Among labels, the first to ask for a place has it. */
const LAYERS = {
  pixels: [
    drawBossFrames,
    drawSolids,
    drawGlow,
    drawRouteLine,
    drawObjects,
    drawPaths,
    drawShields,
    drawRouteChips,
    drawFighters,
    drawCursor,
    drawEffects,
    drawHeadline,
    drawPowerMarks,
    drawTags,
  ],
  letters: [
    drawRouteLine,
    drawPaths,
    drawHeadline,
    drawLetters,
    drawRouteChips,
    drawShields,
    drawPowerMarks,
    drawTags,
    drawGrid,
  ],
  compact: [
    drawRouteLine,
    drawHeadline,
    drawLetters,
    drawRouteChips,
    drawCompactMarks,
    drawPowerMarks,
  ],
};

export function paintBoard(list: DisplayList, camera: Camera, hasPixels: boolean): Canvas {
  const canvas = new Canvas(camera.area);
  const painting = { list, camera, canvas, labels: new Labels(canvas, camera), hasPixels };
  const look = camera.tile === COMPACT_TILE ? 'compact' : hasPixels ? 'pixels' : 'letters';
  if (hasPixels) drawGround(painting);
  for (const draw of [drawNumbers, ...LAYERS[look], drawCaptions, drawHiddenZombies])
    draw(painting);
  return canvas;
}
