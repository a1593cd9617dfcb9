import { CLOCKWISE, type Direction, OPPOSITE, sameCell } from '../../engine/grid.ts';
import { spriteOf } from '../art/index.ts';
import { type Camera, COMPACT_TILE, cellAt, cornerOf, middleOf } from '../board/camera.ts';
import { tileAt } from '../board/display-list.ts';
import { deflectorsOf, isPassing, isWrapping, type Waypoint } from '../board/route.ts';
import { label } from '../canvas.ts';
import { type Point, vectorOf } from '../geometry.ts';
import { CHIP_MARKS, DIRECTION_MARKS, RAM_MARK, SWITCHED_MARK, variantMarkOf } from '../marks.ts';
import type { Style } from '../theme/theme.ts';
import { Lines, SINGLE_LINE } from './lines.ts';
import type { Painting } from './paint.ts';
import { tileColorOf } from './pixels/ground.ts';

/** From this height on, a tile has room for an arrow of the route in pixels. */
const LARGE_CHIP_TILE = 7;

/** The route's line, with the way that it runs. The pieces are drawn over it. */
export function drawRouteLine({ list, canvas, camera }: Painting): void {
  const lines = new Lines();
  const heads: [Point, Direction][] = [];
  const rams: Point[] = [];
  const legs = list.route?.legs ?? [];
  for (const [index, leg] of legs.entries()) {
    const { from, to, direction, kind } = leg;
    const [start, end] = [pointOf(camera, from), pointOf(camera, to)];
    const exit = edgeOf(camera, from, direction);
    const leavesTile = kind === 'ram' || kind === 'bump' || isWrapping(leg);
    lines.connect(start, leavesTile ? exit : end);
    if (kind === 'ram' || isPassing(leg)) rams.push(exit);
    else if (kind === 'bump')
      for (const side of [direction, OPPOSITE[direction]]) lines.join(exit, CLOCKWISE[side]);
    else if (leavesTile) lines.connect(edgeOf(camera, to, OPPOSITE[direction]), end);
    // No arrowhead is needed right after an arrow or a mirror.
    else if (kind === 'slide' && !legs[index - 1]?.deflector)
      heads.push([camera.tile === COMPACT_TILE ? end : exit, direction]);
  }
  const write = (point: Point, text: string, style: Style = 'route bold'): void => {
    const tile = tileAt(list, cellAt(camera, point));
    if (tile) canvas.write(point.x, point.y, { text, style, background: tileColorOf(list, tile) });
  };
  lines.draw(SINGLE_LINE, (point, text) => write(point, text, 'route'));
  for (const [point, way] of heads)
    if (lines.isStraightAt(point)) write(point, DIRECTION_MARKS[way]);
  for (const point of rams) write(point, RAM_MARK);
}

/** Where the route leaves the board and where it comes in: on its line if there is room, or else beside it. */
export function drawWraps({ list, camera, labels }: Painting): void {
  for (const { from, to, direction } of list.route?.legs.filter(isWrapping) ?? []) {
    const mark = DIRECTION_MARKS[direction];
    for (const [end, side] of [
      [from, direction],
      [to, OPPOSITE[direction]],
    ] as const) {
      const tile = tileAt(list, end.cell);
      if (!tile) continue;
      const { x, y } = edgeOf(camera, end, side);
      const hasFace = !tile.isBare && !tile.object;
      const spans = [label(mark + mark, 'route bold')];
      // An arrow may lie right at the edge.
      const lefts = side === 'right' ? [x - 1] : side === 'left' ? [x] : [x, x + 2];
      const isPut =
        !hasFace &&
        lefts.some(
          (left) =>
            left + 2 <= cornerOf(camera, end.cell).x + camera.tile.width &&
            labels.put(left, y, spans),
        );
      if (!isPut) labels.place(end.cell, spans, hasFace);
    }
  }
}

/** Each arrow and mirror that the route takes, as a bright chip on its line. */
export function drawRouteChips(painting: Painting): void {
  const { list, camera, labels, hasPixels } = painting;
  for (const { object: deflector, waypoint } of list.route ? deflectorsOf(list.route) : []) {
    const tile = tileAt(list, waypoint.cell);
    if (!tile) continue;
    const { x, y } = pointOf(camera, waypoint);
    const isUnderCursor = list.cursor && sameCell(list.cursor, waypoint.cell);
    const color = isUnderCursor ? 'cursor' : tile.isSwitched ? 'switched' : 'route';
    if (hasPixels && camera.tile.height >= LARGE_CHIP_TILE) {
      painting.canvas.fill(x - 3, 2 * y - 2, 7, 6, color);
      painting.canvas.draw(spriteOf(deflector.id, 5), x - 2, 2 * y - 2, 'ink');
      if (tile.isSwitched) labels.put(x - 3, y - 1, [label(SWITCHED_MARK, `${color} inverse`)]);
      if (deflector.variant)
        labels.put(x + 3, y - 1, [label(variantMarkOf(deflector) ?? '', `${color} inverse`)]);
      labels.reserve(x - 3, y - 1, { width: 7, height: 3 });
      continue;
    }
    const mark = hasPixels && deflector.points ? CHIP_MARKS[deflector.points] : deflector.glyph;
    const [before, after] = isUnderCursor ? '[]' : '  ';
    const text =
      (tile.isSwitched ? SWITCHED_MARK : before) +
      mark +
      (isUnderCursor ? after : (variantMarkOf(deflector) ?? after));
    labels.put(x - 1, y, [label(text, `${color} inverse`)]);
  }
}

/** The second lane lies right of the first. In a row it lies below, unless the tags are there. */
function pointOf(camera: Camera, { cell, rowLane, columnLane }: Waypoint): Point {
  const { x, y } = middleOf(camera, cell);
  if (camera.tile === COMPACT_TILE) return { x, y };
  const { width, height } = camera.tile;
  const sideOf = (lane: number): number => [0, 1, -1][lane] ?? 0;
  return {
    x: x + sideOf(columnLane) * Math.floor(width / 3),
    y: y + sideOf(rowLane) * (height > 3 ? Math.floor(height / 3) : -1),
  };
}

/** The last character of a waypoint's tile, in a direction from it. */
function edgeOf(camera: Camera, waypoint: Waypoint, direction: Direction): Point {
  const [point, corner] = [pointOf(camera, waypoint), cornerOf(camera, waypoint.cell)];
  const { x, y } = vectorOf(direction);
  return {
    x: x === 0 ? point.x : corner.x + Math.max(0, x) * (camera.tile.width - 1),
    y: y === 0 ? point.y : corner.y + Math.max(0, y) * (camera.tile.height - 1),
  };
}
