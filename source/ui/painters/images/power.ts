import { sameCell } from '../../../engine/grid.ts';
import { vectorOf } from '../../geometry.ts';
import { arrow, border, disc, draw, drawRimmed, polygon } from '../../images/shapes.ts';
import { pieceStamp } from '../../images/stamps.ts';
import { plateOf } from './ground.ts';
import { moved, pointIn, type Stage, tileBoxOf } from './stage.ts';

/** In the order of a diamond's corners. */
const CORNERS = (['up', 'right', 'down', 'left'] as const).map(vectorOf);

/** Each tile that the power may be aimed at has a frame, and a hollow diamond in its corner. */
export function drawTargets(stage: Stage): void {
  const { list, bitmap, side, rim } = stage;
  for (const { cell, isTarget } of list.tiles.values()) {
    if (!isTarget) continue;
    draw(bitmap, border(plateOf(stage, tileBoxOf(stage, cell)), rim), 'energy');
    const middle = pointIn(stage, cell, 0.3, -0.3);
    const diamond = polygon(CORNERS.map((way) => moved(middle, way, 2 + side / 10)));
    drawRimmed(bitmap, border(diamond, 1.5 * rim), 'energy', rim / 2);
  }
}

/** The armed power's tile has a thick frame, its picture in a corner, and an arrow for its direction. */
export function drawArmedPower(stage: Stage): void {
  const { list, bitmap, side, rim } = stage;
  if (!list.power) return;
  const { id, cell, direction } = list.power;
  draw(bitmap, border(plateOf(stage, tileBoxOf(stage, cell)), 2 * rim), 'energy');
  // The top of a tile may have the attack and the landing, and a zombie has its tag at the foot.
  const lean = list.zombies.some((zombie) => sameCell(zombie.cell, cell)) ? 0.3 : -0.3;
  const [middle, radius] = [pointIn(stage, cell, lean, -lean), Math.max(8, side * 0.19)];
  drawRimmed(bitmap, disc(middle, radius), 'darkBlue', rim);
  bitmap.stamp(pieceStamp(id, 1.8 * radius), middle);
  if (!direction) return;
  const way = vectorOf(direction);
  drawRimmed(
    bitmap,
    arrow(pointIn(stage, cell, way.x / 4, way.y / 4), way, side / 4),
    'energy',
    rim,
  );
}
