import {
  CLOCKWISE,
  type Direction,
  distance,
  neighbor,
  OPPOSITE,
  sameCell,
} from '../../engine/grid.ts';
import { spriteOf } from '../art/index.ts';
import { type Camera, COMPACT_TILE, cornerOf, isOnTiles, middleOf } from '../board/camera.ts';
import { tileAt } from '../board/display-list.ts';
import type { Leg, Waypoint } from '../board/route.ts';
import { label } from '../canvas.ts';
import { type Point, vectorOf } from '../geometry.ts';
import { CHIP_MARKS, DIRECTION_MARKS, RAM_MARK, SWITCHED_MARK, variantMarkOf } from '../marks.ts';
import { Lines, SINGLE_LINE } from './lines.ts';
import type { Painting } from './paint.ts';

/** From this height on, a tile has room for an arrow of the route in pixels. */
const LARGE_CHIP_TILE = 7;

/** The route's line, with the way that it runs. The pieces are drawn over it. */
export function drawRouteLine({ list, canvas, camera }: Painting): void {
  const lines = new Lines();
  const heads: [Point, Direction][] = [];
  const edges: [Point, string][] = [];
  const legs = list.route?.legs ?? [];
  for (const [index, leg] of legs.entries()) {
    const { from, to, direction, kind } = leg;
    const [start, end] = [pointOf(camera, from), pointOf(camera, to)];
    const exit = edgeOf(camera, from, direction);
    if (kind === 'ram' || kind === 'bump') {
      lines.connect(start, exit);
      if (kind === 'ram') edges.push([exit, RAM_MARK]);
      else for (const side of [direction, OPPOSITE[direction]]) lines.join(exit, CLOCKWISE[side]);
    } else if (isWrapping(leg)) {
      const entry = edgeOf(camera, to, OPPOSITE[direction]);
      lines.connect(start, exit);
      lines.connect(entry, end);
      edges.push([exit, DIRECTION_MARKS[direction]], [entry, DIRECTION_MARKS[direction]]);
    } else {
      lines.connect(start, end);
      // Right after an arrow or a mirror, the way is plain enough.
      if (kind === 'slide' && !legs[index - 1]?.steering)
        heads.push([camera.tile === COMPACT_TILE ? end : exit, direction]);
    }
  }
  const shows = (point: Point): boolean => isOnTiles(camera, point);
  lines.draw(canvas, SINGLE_LINE, { style: 'route' }, shows);
  for (const [point, direction] of heads)
    if (lines.isStraightAt(point)) edges.unshift([point, DIRECTION_MARKS[direction]]);
  for (const [point, text] of edges)
    if (shows(point)) canvas.write(point.x, point.y, { text, style: 'route bold' });
}

/** Each arrow and mirror that the route takes, as a bright chip on its line. */
export function drawChips(painting: Painting): void {
  const { list, camera, labels, hasPixels } = painting;
  const legs = list.route?.legs ?? [];
  for (const [index, { to, steering }] of legs.entries()) {
    const tile = tileAt(list, to.cell);
    if (!steering || !tile) continue;
    // In a U-turn the chip lies on the lane that leaves it.
    const next = legs[index + 1];
    const { x, y } = pointOf(camera, next?.kind === 'u-turn' ? next.to : to);
    const isUnderCursor = list.cursor && sameCell(list.cursor, to.cell);
    const color = isUnderCursor ? 'cursor' : tile.isSwitched ? 'switched' : 'route';
    if (hasPixels && camera.tile.height >= LARGE_CHIP_TILE) {
      painting.canvas.fill(x - 3, 2 * y - 2, 7, 6, color);
      painting.canvas.draw(spriteOf(steering.id, 5), x - 2, 2 * y - 2, 'ink');
      if (tile.isSwitched) labels.put(x - 3, y - 1, [label(SWITCHED_MARK, `${color} inverse`)]);
      if (steering.variant)
        labels.put(x + 3, y - 1, [label(variantMarkOf(steering) ?? '', `${color} inverse`)]);
      labels.reserve(x - 3, y - 1, { width: 7, height: 3 });
      continue;
    }
    const mark = hasPixels && steering.points ? CHIP_MARKS[steering.points] : steering.glyph;
    const [before, after] = isUnderCursor ? '[]' : '  ';
    const text =
      (tile.isSwitched ? SWITCHED_MARK : before) +
      mark +
      (isUnderCursor ? after : (variantMarkOf(steering) ?? after));
    labels.put(x - 1, y, [label(text, `${color} inverse`)]);
  }
}

function isWrapping({ from, to, direction, kind }: Leg): boolean {
  return kind === 'slide' && distance(neighbor(from.cell, direction), to.cell) > 0;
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
