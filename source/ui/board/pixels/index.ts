import { type Cell, cellKey, sameCell } from '../../../engine/grid.ts';
import { EMPTY, isAlive, objectAt } from '../../../flow/queries.ts';
import { drawEffects, drawGlow } from '../../animation/effects.ts';
import {
  growthOf,
  objectUnderAlien,
  placeOfAlien,
  placeOfZombie,
  tintOf,
} from '../../animation/moment.ts';
import type { Color } from '../../theme/palette.ts';
import { centerPixelOf, radiusOf } from '../camera.ts';
import type { Drawing } from '../picture.ts';
import { drawGround, drawTeeth } from './ground.ts';
import { drawIntents, drawRoad, drawRoute, drawShields, isBare } from './paths.ts';
import { drawFrame, drawSprite, spriteFor } from './shapes.ts';

/** The board as filled tiles and sprites. */
export function drawPixelTiles(drawing: Drawing): void {
  const { position, route, moment } = drawing;
  for (const cell of drawing.cells) drawGround(drawing, cell);
  if (route) drawRoad(drawing, route);
  for (const cell of drawing.cells) drawTeeth(drawing, cell);
  if (moment) drawGlow(drawing, moment);
  else drawIntents(drawing);
  if (route) drawRoute(drawing, route);
  for (const cell of drawing.cells) drawObject(drawing, cell);
  for (const zombie of position.zombies.filter(isAlive)) {
    const tint = moment && tintOf(moment, zombie.digit);
    drawSprite(
      drawing,
      zombie.kind.id,
      placeOfZombie(zombie, moment),
      tint ?? (zombie.isFrozen ? 'ice' : undefined),
    );
  }
  if (isAlive(position.alien)) {
    drawSprite(
      drawing,
      drawing.alien,
      moment ? placeOfAlien(moment) : position.alien.cell,
      moment && tintOf(moment, 'alien'),
    );
  }

  if (route?.landing) drawLanding(drawing, route.landing);
  drawShields(drawing);
  if (moment) drawEffects(drawing, moment);
}

function drawObject(drawing: Drawing, cell: Cell): void {
  const { position, moment } = drawing;
  const object = (moment && objectUnderAlien(moment, cell)) ?? objectAt(position.board, cell);
  if (!object || object === EMPTY) return;
  const growth = moment ? growthOf(moment, cell) : 1;
  if (growth < 1) drawGrowing(drawing, object.id, cell, growth);
  else drawSprite(drawing, object.id, cell, object.points && arrowColorOf(drawing, cell));
}

function arrowColorOf({ position, route }: Drawing, cell: Cell): Color | undefined {
  if (route?.cells.has(cellKey(cell))) return 'route';
  return position.switched.some((done) => sameCell(done.cell, cell)) ? 'blue' : undefined;
}

/** An object rises out of the ground, green at first. */
function drawGrowing({ canvas, camera }: Drawing, id: string, cell: Cell, growth: number): void {
  const { dots, width } = spriteFor(camera, id);
  const { x, y } = centerPixelOf(camera, cell);
  const half = (width - 1) / 2;
  for (const dot of dots) {
    const [dx, dy] = [Math.round((dot.x - half) * growth), Math.round((dot.y - half) * growth)];
    canvas.dot(x + dx, y + dy, growth < 0.6 ? 'darkGreen' : dot.color);
  }
}

function drawLanding(drawing: Drawing, cell: Cell): void {
  const { canvas, camera, position } = drawing;
  if (isBare(position, cell)) drawSprite(drawing, drawing.alien, cell, 'darkGreen');
  drawFrame(canvas, centerPixelOf(camera, cell), radiusOf(camera) + 1, 'green');
}
