import { directionTo, sameCell } from '../../../engine/grid.ts';
import { vectorOf } from '../../geometry.ts';
import { arrowhead, disc, drawRimmed } from '../../images/shapes.ts';
import { chipPlaceIn, chipRadiusOf, drawChip } from './chips.ts';
import { lineWidthOf } from './route.ts';
import { moved, type Stage } from './stage.ts';

/** Where each zombie will walk, as a row of dots. It runs off the middle, so it hides no arrow. */
export function drawPaths(stage: Stage): void {
  const { list, bitmap, rim } = stage;
  const radius = 0.5 + lineWidthOf(stage) / 2;
  for (const { cell, path } of list.intents) {
    for (const [index, to] of path.entries()) {
      const from = path[index - 1] ?? cell;
      const [start, end] = [chipPlaceIn(stage, from, 'foot'), chipPlaceIn(stage, to, 'foot')];
      const step = { x: end.x - start.x, y: end.y - start.y };
      const count = Math.round(Math.hypot(step.x, step.y) / (4 * radius));
      for (let dot = 0; dot < count; dot++)
        drawRimmed(bitmap, disc(moved(start, step, dot / count), radius), 'intent', rim / 2);
      if (index < path.length - 1) continue;
      const [way, size] = [vectorOf(directionTo(from, to)), chipRadiusOf(stage)];
      drawRimmed(bitmap, arrowhead(moved(end, way, -1.7 * size), way, size), 'intent', rim);
    }
  }
}

/** Each path ends in its zombie's digit. */
export function drawDestinations(stage: Stage): void {
  const { intents, zombies } = stage.list;
  for (const { digit, path } of intents) {
    const end = path.at(-1);
    if (!end) continue;
    // A zombie that stands there now has its tag at the foot of the tile.
    const isTaken = zombies.some(({ cell }) => sameCell(cell, end));
    drawChip(stage, chipPlaceIn(stage, end, isTaken ? 'top' : 'foot'), String(digit), 'intent');
  }
}
