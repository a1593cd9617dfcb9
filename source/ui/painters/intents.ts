import { type Cell, directionTo } from '../../engine/grid.ts';
import {
  type Camera,
  centerPixelOf,
  cornerOf,
  isInView,
  isOnTiles,
  middleOf,
  radiusOf,
} from '../board/camera.ts';
import { label } from '../canvas.ts';
import { type Point, vectorOf } from '../geometry.ts';
import { DIRECTION_MARKS } from '../marks.ts';
import { DOUBLE_LINE, Lines } from './lines.ts';
import type { Painting } from './paint.ts';

/** Where each zombie will walk. The line keeps to the edges of tiles, so it hides no arrow. */
export function drawPaths({ list, canvas, camera }: Painting): void {
  const lines = new Lines();
  for (const { cell, path } of list.intents) {
    for (const [index, to] of path.entries())
      lines.connect(footOf(camera, path[index - 1] ?? cell), footOf(camera, to));
  }
  const shows = (point: Point): boolean => isOnTiles(camera, point);
  lines.draw(canvas, DOUBLE_LINE, { style: 'intent bold', background: 'ink' }, shows);
}

/** Each path ends in its zombie's digit, in brackets. */
export function drawDestinations({ list, camera, labels }: Painting): void {
  for (const { digit, cell, path } of list.intents) {
    const end = path.at(-1);
    if (!end || !isInView(camera, end)) continue;
    const direction = directionTo(path.at(-2) ?? cell, end);
    const [tag, head] = [
      label(`(${digit})`, 'intent inverse'),
      label(DIRECTION_MARKS[direction], 'intent bold'),
    ];
    const { x, y } = footOf(camera, end);
    const isPut =
      direction === 'right' ? labels.put(x - 3, y, [head, tag]) : labels.put(x - 3, y, [tag, head]);
    if (!isPut) labels.place(end, [tag]);
  }
}

/** A bar on the side from which a zombie cannot be rammed. */
export function drawShields({ list, canvas, camera, labels, hasPixels }: Painting): void {
  for (const { cell, shieldedSide } of list.zombies) {
    if (!shieldedSide) continue;
    const way = vectorOf(shieldedSide);
    if (hasPixels) {
      const { x, y } = centerPixelOf(camera, cell);
      const radius = radiusOf(camera);
      // Below, the zombie's tag would hide it.
      const out = radius + (way.y > 0 ? 2 : 1);
      for (let along = -radius; along <= radius; along++) {
        const color = Math.abs(along) === radius ? 'white' : 'blue';
        canvas.dot(x + way.x * out + way.y * along, y + way.y * out + way.x * along, color);
      }
    } else {
      const { x, y } = middleOf(camera, cell);
      const row = way.y < 0 ? y - 1 : cornerOf(camera, cell).y + camera.tile.height;
      if (way.x === 0) labels.put(x - 1, row, [{ text: '###', style: 'energy bold' }]);
      else labels.put(x + way.x * 2, y, [{ text: '#', style: 'energy bold' }]);
    }
  }
}

/** The point of a tile that paths run through: in the row of the tags, right of the middle. */
function footOf(camera: Camera, cell: Cell): Point {
  return { x: middleOf(camera, cell).x + 2, y: cornerOf(camera, cell).y + camera.tile.height - 1 };
}
