import { type Cell, type Direction, directionTo, sameCell } from '../../../engine/grid.ts';
import type { Position } from '../../../engine/position.ts';
import { EMPTY, isAlive, isVacant, objectAt } from '../../../flow/queries.ts';
import type { Point } from '../../geometry.ts';
import { DIRECTION_MARKS } from '../../marks.ts';
import type { Color } from '../../theme/palette.ts';
import { type Camera, centerPixelOf, radiusOf } from '../camera.ts';
import { label } from '../labels.ts';
import type { Drawing } from '../picture.ts';
import { type Leg, type Route, vectorOf } from '../route.ts';
import { pointsBetween } from './shapes.ts';

/** Joins the route's tiles into one road, so that it can be followed under any picture. */
export function drawRoad({ canvas, camera }: Drawing, { legs }: Route): void {
  const half = Math.max(1, Math.round(radiusOf(camera) * 0.6));
  const pitch = camera.tile.width;
  for (const { from, to, direction } of legs) {
    for (let along = 0; direction && along <= pitch; along++) {
      const { x, y } = pointOn(camera, { from, to, isTwoWay: false }, direction, along);
      canvas.fill(x - half, y - half, 2 * half + 1, 2 * half + 1, 'road');
    }
  }
}

/** The line down the road. */
export function drawRoute(drawing: Drawing, { legs }: Route): void {
  const { canvas, camera } = drawing;
  for (const leg of legs) {
    if (leg.direction) {
      drawStep(drawing, leg, leg.direction, 'routeLine');
      continue;
    }
    const points = pointsBetween(centerPixelOf(camera, leg.from), centerPixelOf(camera, leg.to));
    for (const [index, { x, y }] of points.entries())
      if (index % 2 === 0) canvas.dot(x, y, 'route');
  }
}

/** Where each zombie will walk. */
export function drawIntents(drawing: Drawing): void {
  const { position } = drawing;
  for (const { cell, intent } of position.zombies.filter(isAlive)) {
    const cells = [cell, ...(intent?.path ?? [])];
    for (const [index, to] of cells.slice(1).entries()) {
      const from = cells[index] as Cell;
      drawStep(drawing, { from, to, isTwoWay: false }, directionTo(from, to), 'intent');
      if (to === cells.at(-1) && isBare(position, to))
        drawArrowhead(drawing, to, directionTo(from, to));
    }
  }
}

/** Open, so that it is not taken for one of the board's own arrows. */
function drawArrowhead({ canvas, camera }: Drawing, cell: Cell, direction: Direction): void {
  const way = vectorOf(direction);
  const { x, y } = centerPixelOf(camera, cell);
  for (let back = 0; back <= Math.ceil(radiusOf(camera) / 2); back++) {
    for (const side of [-back, 0, back])
      canvas.dot(
        x + way.x * (1 - back) + way.y * side,
        y + way.y * (1 - back) + way.x * side,
        'intent',
      );
  }
}

/** A bar on the side from which a zombie cannot be rammed. */
export function drawShields({ canvas, camera, position }: Drawing): void {
  for (const { cell, intent } of position.zombies.filter(isAlive)) {
    if (!intent?.shieldedSide) continue;
    const way = vectorOf(intent.shieldedSide);
    const { x, y } = centerPixelOf(camera, cell);
    const radius = radiusOf(camera);
    // Below, the zombie's tag would hide it.
    const out = radius + (way.y > 0 ? 2 : 1);
    for (let along = -radius; along <= radius; along++) {
      canvas.dot(
        x + way.x * out + way.y * along,
        y + way.y * out + way.x * along,
        Math.abs(along) === radius ? 'white' : 'blue',
      );
    }
  }
}

export function isBare(position: Position, cell: Cell): boolean {
  return objectAt(position.board, cell) === EMPTY && isVacant(position, cell);
}

function drawStep(
  { canvas, camera, position }: Drawing,
  leg: Leg,
  direction: Direction,
  color: Color,
): void {
  const pitch = camera.tile.width;
  // A line that touched a picture would blur it.
  const clearanceOf = (cell: Cell): number =>
    isBare(position, cell) ? 0 : Math.min(pitch / 2, pitch >= 18 ? 7 : 6);
  const end = pitch - clearanceOf(leg.to);
  for (let along = Math.max(1, clearanceOf(leg.from)); along <= end; along++) {
    const { x, y } = pointOn(camera, leg, direction, along);
    canvas.dot(x, y, color);
  }
}

/** A pixel on the way from the middle of a cell to the next, or out over the border and in again. */
function pointOn(
  camera: Camera,
  { from, to, isTwoWay }: Leg,
  direction: Direction,
  along: number,
): Point {
  const way = vectorOf(direction);
  const pitch = camera.tile.width;
  const lane = isTwoWay ? Math.ceil(pitch / 9) : 0;
  const isFirstHalf = along < pitch / 2 + 1;
  const { x, y } = centerPixelOf(camera, isFirstHalf ? from : to);
  const offset = isFirstHalf ? along : along - pitch;
  return { x: x + way.x * offset - way.y * lane, y: y + way.y * offset + way.x * lane };
}

/** The way that the route runs: on each bare tile, or on each step where tiles are large. */
export function drawHeadings(
  { camera, labels, position }: Drawing,
  { legs, landing }: Route,
): void {
  const pitch = camera.tile.width;
  for (const leg of legs) {
    const { to, direction, isTwoWay } = leg;
    const isOnBare = isBare(position, to) && !(landing && sameCell(to, landing));
    if (!direction || (pitch < 10 && !isOnBare)) continue;
    // In a small tile two lanes share a row, so each has its mark on the side that it comes from.
    const along = pitch >= 10 ? pitch / 2 : pitch - Number(isTwoWay);
    const { x, y } = pointOn(camera, leg, direction, along);
    labels.put(x, Math.floor(y / 2), [label(DIRECTION_MARKS[direction], 'route inverse')]);
  }
}
