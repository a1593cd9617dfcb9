import type { Camera } from '../../board/camera.ts';
import type { DisplayList } from '../../board/display-list.ts';
import type { Area } from '../../geometry.ts';
import { ImageCanvas } from '../../images/image-canvas.ts';
import { Labels } from '../labels.ts';
import { drawHiddenZombies, drawNumbers } from '../margins.ts';
import { drawCaptions, drawHeadline } from './captions.ts';
import { drawEffects, drawGlow } from './effects.ts';
import { drawGround } from './ground.ts';
import { drawDestinations, drawPaths } from './intents.ts';
import {
  drawCursor,
  drawFighters,
  drawFighterTiles,
  drawObjects,
  drawShields,
  drawSolids,
} from './pieces.ts';
import { drawArmedPower, drawTargets } from './power.ts';
import { drawRams, drawRouteChips, drawRouteLine, drawWraps } from './route.ts';
import { stageFor } from './stage.ts';
import { drawFighterTags, drawLabels } from './tags.ts';

/** From the ground up. */
const LAYERS = [
  drawGround,
  drawFighterTiles,
  drawSolids,
  drawGlow,
  drawRouteLine,
  drawObjects,
  drawPaths,
  drawFighters,
  drawRouteChips,
  drawWraps,
  drawTargets,
  drawCursor,
  drawShields,
  drawArmedPower,
  drawRams,
  drawFighterTags,
  drawDestinations,
  drawLabels,
  drawEffects,
  drawCaptions,
  drawHeadline,
];

/** The tiles are an image, and the numbers around them are text. `character` is in pixels. */
export function paintBoardImage(list: DisplayList, camera: Camera, character: Area): ImageCanvas {
  const { area, origin, tile, rows, columns } = camera;
  const box = { ...origin, width: columns * tile.width, height: rows * tile.height };
  const canvas = new ImageCanvas(area, character, box);
  const stage = stageFor(list, camera, canvas.bitmap);
  for (const draw of LAYERS) draw(stage);
  const margins = { list, camera, canvas, labels: new Labels(canvas, camera), hasPixels: true };
  drawNumbers(margins);
  drawHiddenZombies(margins);
  return canvas;
}
