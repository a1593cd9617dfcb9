import { type Cell, type Direction, sameCell } from '../../../engine/grid.ts';
import { type Camera, centerPixelOf, radiusOf } from '../../board/camera.ts';
import { tileAt } from '../../board/display-list.ts';
import { type Leg, vectorOf } from '../../board/route.ts';
import { label } from '../../canvas.ts';
import type { Point } from '../../geometry.ts';
import { DIRECTION_MARKS } from '../../marks.ts';
import type { Color } from '../../theme/palette.ts';
import type { Painting } from '../paint.ts';
import { pointsBetween } from './shapes.ts';

/** Joins the route's tiles into one road, so that it can be followed under any picture. */
export function drawRoad({ list, canvas, camera }: Painting): void {
  const half = Math.max(1, Math.round(radiusOf(camera) * 0.6));
  const pitch = camera.tile.width;
  for (const { from, to, direction } of list.route?.legs ?? []) {
    for (let along = 0; direction && along <= pitch; along++) {
      const { x, y } = pointOn(camera, { from, to, isTwoWay: false }, direction, along);
      canvas.fill(x - half, y - half, 2 * half + 1, 2 * half + 1, 'road');
    }
  }
}

/** The line down the road. */
export function drawRoute(painting: Painting): void {
  const { list, canvas, camera } = painting;
  for (const leg of list.route?.legs ?? []) {
    if (leg.direction) {
      drawStep(painting, leg, leg.direction, 'routeLine');
      continue;
    }
    const points = pointsBetween(centerPixelOf(camera, leg.from), centerPixelOf(camera, leg.to));
    for (const [index, { x, y }] of points.entries())
      if (index % 2 === 0) canvas.dot(x, y, 'route');
  }
}

/** Where each zombie will walk. */
export function drawIntents(painting: Painting): void {
  for (const { legs } of painting.list.intents) {
    for (const leg of legs) drawStep(painting, leg, leg.direction, 'intent');
    const last = legs.at(-1);
    if (last && tileAt(painting.list, last.to)?.isBare)
      drawArrowhead(painting, last.to, last.direction);
  }
}

/** Open, so that it is not taken for one of the board's own arrows. */
function drawArrowhead({ canvas, camera }: Painting, cell: Cell, direction: Direction): void {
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
export function drawShields({ list, canvas, camera }: Painting): void {
  for (const { cell, shieldedSide } of list.intents) {
    if (!shieldedSide) continue;
    const way = vectorOf(shieldedSide);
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

function drawStep(
  { list, canvas, camera }: Painting,
  leg: Leg,
  direction: Direction,
  color: Color,
): void {
  const pitch = camera.tile.width;
  // A line that touched a picture would blur it.
  const clearanceOf = (cell: Cell): number =>
    tileAt(list, cell)?.isBare ? 0 : Math.min(pitch / 2, pitch >= 18 ? 7 : 6);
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
export function drawHeadings({ list, camera, labels }: Painting): void {
  const { legs = [], landing } = list.route ?? {};
  const pitch = camera.tile.width;
  for (const leg of legs) {
    const { to, direction, isTwoWay } = leg;
    const isOnBare = tileAt(list, to)?.isBare && !(landing && sameCell(to, landing));
    if (!direction || (pitch < 10 && !isOnBare)) continue;
    // In a small tile two lanes share a row, so each has its mark on the side that it comes from.
    const along = pitch >= 10 ? pitch / 2 : pitch - Number(isTwoWay);
    const { x, y } = pointOn(camera, leg, direction, along);
    labels.put(x, Math.floor(y / 2), [label(DIRECTION_MARKS[direction], 'route inverse')]);
  }
}
