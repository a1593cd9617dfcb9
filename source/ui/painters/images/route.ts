import { CLOCKWISE, type Direction, OPPOSITE } from '../../../engine/grid.ts';
import { tileAt } from '../../board/display-list.ts';
import { deflectorsOf, isPassing, isWrapping, type Leg, type Waypoint } from '../../board/route.ts';
import { between, type Point, vectorOf } from '../../geometry.ts';
import {
  arrow,
  arrowhead,
  disc,
  draw,
  drawRimmed,
  line,
  star,
  widened,
} from '../../images/shapes.ts';
import { pieceStamp, textStamp } from '../../images/stamps.ts';
import { variantMarkOf } from '../../marks.ts';
import { drawSwitchedMark } from './chips.ts';
import { moved, pointIn, type Stage } from './stage.ts';

/** How far each lane lies from a tile's middle. In a row the second lies above, away from the tags. */
const LANE_OFFSETS = [0, 0.29, -0.29];
const STEPS_IN_A_BEND = 4;

/** Each leg lies over those before it, so the order shows where the route crosses itself. */
export function drawRouteLine(stage: Stage): void {
  const { bitmap, rim, side, list } = stage;
  const legs = list.route?.legs ?? [];
  const width = lineWidthOf(stage);
  let last: Point[][] = [];
  for (const [index, leg] of legs.entries()) {
    const strokes = strokesOf(stage, leg, legs[index - 1], legs[index + 1]);
    for (const points of strokes) draw(bitmap, widened(line(points, width), rim), 'ink');
    // The dark edge has cut into the end of the leg before.
    for (const points of [...last, ...strokes]) draw(bitmap, line(points, width), 'route');
    last = strokes;
  }
  for (const [index, leg] of legs.entries()) {
    const { from, direction, kind, deflector } = leg;
    const [exit, way] = [edgeOf(stage, from, direction), vectorOf(direction)];
    // No arrowhead is needed beside an arrow or a mirror.
    const isBesideChip = legs[index - 1]?.deflector || (index > 0 && deflector);
    if (kind === 'bump') {
      const [end, across] = [moved(exit, way, -width), vectorOf(CLOCKWISE[direction])];
      const bar = [-1, 1].map((sign) => moved(end, across, sign * 2 * width));
      drawRimmed(bitmap, line(bar, width), 'route', rim);
    } else if (kind === 'slide' && !isBesideChip && !isWrapping(leg) && !isPassing(leg)) {
      drawRimmed(bitmap, arrowhead(exit, way, 2 * width + side / 20), 'route', rim);
    }
  }
}

/** Two white arrowheads where the route leaves the board, and two where it comes in. */
export function drawWraps(stage: Stage): void {
  const size = 2 + stage.side / 7;
  for (const { from, to, direction } of stage.list.route?.legs.filter(isWrapping) ?? []) {
    const way = vectorOf(direction);
    const [exit, entry] = [edgeOf(stage, from, direction), edgeOf(stage, to, OPPOSITE[direction])];
    const places = [-1.3, -0.6].flatMap((count) => [
      moved(exit, way, count * size),
      moved(entry, way, (count + 1.7) * size),
    ]);
    for (const place of places)
      drawRimmed(stage.bitmap, arrowhead(place, way, size), 'white', stage.rim);
  }
}

/** Each arrow and mirror that the route takes, as a bright chip on its line. */
export function drawRouteChips(stage: Stage): void {
  const { list, bitmap, side, rim, textScale, isCompact } = stage;
  const radius = side * (isCompact ? 0.42 : 0.22);
  for (const { object, waypoint } of list.route ? deflectorsOf(list.route) : []) {
    const tile = tileAt(list, waypoint.cell);
    if (!tile) continue;
    const middle = pointOf(stage, waypoint);
    const color = tile.isSwitched ? 'switched' : 'route';
    drawRimmed(bitmap, disc(middle, radius), color, rim);
    if (object.points) draw(bitmap, arrow(middle, vectorOf(object.points), radius * 0.8), 'ink');
    else bitmap.stamp(pieceStamp(object.id, 1.9 * radius, ['ink', 1]), middle);
    // The marks lie towards the middle of the tile, so that they stay on it.
    const down = waypoint.rowLane === 1 ? 0.8 : -0.8;
    const beside = (across: number): Point => moved(middle, { x: across, y: down }, radius);
    if (tile.isSwitched) drawSwitchedMark(stage, beside(-0.8));
    const variant = variantMarkOf(object);
    if (variant) bitmap.stamp(textStamp(variant, 'white', isCompact ? 1 : textScale), beside(1));
  }
}

/** A burst where the route meets a zombie. */
export function drawRams(stage: Stage): void {
  for (const leg of stage.list.route?.legs ?? []) {
    const { from, direction, kind } = leg;
    if (kind !== 'ram' && !isPassing(leg)) continue;
    const edge = moved(edgeOf(stage, from, direction), vectorOf(direction), -stage.side / 16);
    const burst = star(edge, 3 + stage.side / 8, 7);
    drawRimmed(stage.bitmap, burst, 'white', stage.rim);
  }
}

export function lineWidthOf({ side }: Stage): number {
  // An even width has crisp edges, since a line runs between pixels.
  return 2 * Math.max(1, Math.round(side / 36));
}

/** The line of a leg, with the bend that leads into the next. Over the border, it is in two parts. */
function strokesOf(stage: Stage, leg: Leg, before?: Leg, after?: Leg): Point[][] {
  const { from, to, direction, kind } = leg;
  const radius = stage.side * 0.14;
  const way = wayOf(stage, leg);
  const start = moved(pointOf(stage, from), way, before && bends(before, leg) ? radius : 0);
  const exit = edgeOf(stage, from, direction);
  if (kind === 'ram' || kind === 'bump')
    return [[start, moved(exit, way, kind === 'bump' ? -lineWidthOf(stage) : 0)]];
  const end = pointOf(stage, to);
  const bend =
    after && bends(leg, after)
      ? curve(moved(end, way, -radius), end, moved(end, wayOf(stage, after), radius))
      : [end];
  return isWrapping(leg)
    ? [
        [start, exit],
        [edgeOf(stage, to, OPPOSITE[direction]), ...bend],
      ]
    : [[start, ...bend]];
}

/** A U-turn goes to whichever side its next lane lies on. */
function wayOf(stage: Stage, { from, to, direction, kind }: Leg): Point {
  if (kind !== 'u-turn') return vectorOf(direction);
  const [start, end] = [pointOf(stage, from), pointOf(stage, to)];
  return { x: Math.sign(end.x - start.x), y: Math.sign(end.y - start.y) };
}

function bends(leg: Leg, next: Leg): boolean {
  const hasStopped = leg.kind === 'ram' || leg.kind === 'bump';
  return !hasStopped && leg.to.cell === next.from.cell && leg.direction !== next.direction;
}

function curve(from: Point, corner: Point, to: Point): Point[] {
  return Array.from({ length: STEPS_IN_A_BEND + 1 }, (_, step) => {
    const share = step / STEPS_IN_A_BEND;
    const at = (axis: keyof Point): number =>
      between(
        between(from[axis], corner[axis], share),
        between(corner[axis], to[axis], share),
        share,
      );
    return { x: at('x'), y: at('y') };
  });
}

function pointOf(stage: Stage, { cell, rowLane, columnLane }: Waypoint): Point {
  return pointIn(stage, cell, LANE_OFFSETS[columnLane], -(LANE_OFFSETS[rowLane] ?? 0));
}

/** Where a line from a waypoint leaves its tile. */
function edgeOf(stage: Stage, waypoint: Waypoint, direction: Direction): Point {
  const way = vectorOf(direction);
  const [point, edge] = [
    pointOf(stage, waypoint),
    pointIn(stage, waypoint.cell, way.x / 2, way.y / 2),
  ];
  return { x: way.x === 0 ? point.x : edge.x, y: way.y === 0 ? point.y : edge.y };
}
