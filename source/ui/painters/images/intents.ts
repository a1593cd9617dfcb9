import { type Cell, directionTo } from '../../../engine/grid.ts';
import { type Point, vectorOf } from '../../geometry.ts';
import { arrowhead, disc, drawRimmed } from '../../images/shapes.ts';
import { chipRadiusOf, drawChip } from './chips.ts';
import { lineWidthOf } from './route.ts';
import { moved, pointIn, type Stage } from './stage.ts';

/** Where each zombie will walk, as a row of dots. It runs off the middle, so it hides no arrow. */
export function drawPaths(stage: Stage): void {
  const { list, bitmap, rim } = stage;
  const radius = 0.5 + lineWidthOf(stage) / 2;
  for (const { cell, path } of list.intents) {
    for (const [index, to] of path.entries()) {
      const from = path[index - 1] ?? cell;
      const [start, end] = [footOf(stage, from), footOf(stage, to)];
      const step = { x: end.x - start.x, y: end.y - start.y };
      const count = Math.round(Math.hypot(step.x, step.y) / (4 * radius));
      for (let dot = 0; dot < count; dot++)
        drawRimmed(bitmap, disc(moved(start, step, dot / count), radius), 'intent', rim / 2);
    }
  }
}

/** Each path ends in an arrowhead, and in a ring with its zombie's digit. */
export function drawDestinations(stage: Stage): void {
  const { list, bitmap, rim } = stage;
  for (const { digit, cell, path } of list.intents) {
    const end = path.at(-1);
    if (!end) continue;
    const way = vectorOf(directionTo(path.at(-2) ?? cell, end));
    const [foot, radius] = [footOf(stage, end), chipRadiusOf(stage)];
    drawRimmed(bitmap, arrowhead(moved(foot, way, -1.7 * radius), way, radius), 'intent', rim);
    drawChip(stage, foot, String(digit), 'intent');
  }
}

/** The point of a tile that paths run through. */
export function footOf(stage: Stage, cell: Cell): Point {
  const inset = chipRadiusOf(stage) + stage.rim;
  const { x, y } = pointIn(stage, cell, -0.5, 0.5);
  return { x: x + inset, y: y - Math.min(inset, stage.tile.height / 2) };
}
