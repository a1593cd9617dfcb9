import type { Cell } from '../../../engine/grid.ts';
import { centerPixelOf, radiusOf } from '../../board/camera.ts';
import { type Tile, tileAt } from '../../board/display-list.ts';
import type { Color } from '../../theme/palette.ts';
import type { Painting } from '../paint.ts';
import { drawEffects, drawGlow } from './effects.ts';
import { drawGround, drawTeeth } from './ground.ts';
import { drawIntents, drawRoad, drawRoute, drawShields } from './paths.ts';
import { drawFrame, drawSprite, spriteFor } from './shapes.ts';

/** The board as filled tiles and sprites. */
export function drawPixelTiles(painting: Painting): void {
  const { list } = painting;
  const { tiles, alien, zombies, route, cursor } = list;
  for (const tile of tiles.values()) drawGround(painting, tile);
  drawRoad(painting);
  for (const tile of tiles.values()) drawTeeth(painting, tile);
  drawGlow(painting);
  drawIntents(painting);
  drawRoute(painting);
  for (const tile of tiles.values()) drawObject(painting, tile);
  for (const { id, place, tint, life } of [...zombies, alien])
    if (life > 0) drawSprite(painting, id, place, tint);
  if (route?.landing) {
    if (tileAt(list, route.landing)?.isBare)
      drawSprite(painting, alien.id, route.landing, 'darkGreen');
    frameTile(painting, route.landing, 'green');
  }
  if (cursor) frameTile(painting, cursor, 'white');
  drawShields(painting);
  drawEffects(painting);
}

function drawObject(
  painting: Painting,
  { cell, object, growth, isOnRoute, isSwitched }: Tile,
): void {
  if (!object) return;
  const arrowColor = isOnRoute ? 'route' : isSwitched ? 'blue' : undefined;
  if (growth < 1) drawGrowing(painting, object.id, cell, growth);
  else drawSprite(painting, object.id, cell, object.points && arrowColor);
}

/** An object rises out of the ground, green at first. */
function drawGrowing({ canvas, camera }: Painting, id: string, cell: Cell, growth: number): void {
  const { dots, width } = spriteFor(camera, id);
  const { x, y } = centerPixelOf(camera, cell);
  const half = (width - 1) / 2;
  for (const dot of dots) {
    const [dx, dy] = [Math.round((dot.x - half) * growth), Math.round((dot.y - half) * growth)];
    canvas.dot(x + dx, y + dy, growth < 0.6 ? 'darkGreen' : dot.color);
  }
}

function frameTile({ canvas, camera }: Painting, cell: Cell, color: Color): void {
  drawFrame(canvas, centerPixelOf(camera, cell), radiusOf(camera) + 1, color);
}
