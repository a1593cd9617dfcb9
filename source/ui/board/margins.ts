import type { Cell } from '../../engine/grid.ts';
import { DIRECTIONS, directionTo } from '../../engine/grid.ts';
import { isAlive } from '../../flow/queries.ts';
import type { Point } from '../geometry.ts';
import { DIRECTION_MARKS } from '../marks.ts';
import type { Camera } from './camera.ts';
import { isInView, middleOf } from './camera.ts';
import type { Drawing } from './picture.ts';

/** The row and column numbers, which no label may cover. */
export function drawNumbers({ labels, camera }: Drawing): void {
  const { first, origin } = camera;
  for (let row = first.row; row < first.row + camera.rows; row++) {
    const { x, y, text } = rowNumber(camera, row);
    labels.put(x, y, [{ text, style: 'faint' }]);
  }
  for (let column = first.column; column < first.column + camera.columns; column++) {
    const { x, y, text } = columnNumber(camera, column);
    labels.put(x, y, [{ text, style: 'faint' }]);
  }
  labels.reserve(0, origin.y - 1, {
    width: origin.x + camera.columns * camera.tile.width,
    height: 1,
  });
}

/** Those of a cell, as far as they are in view. */
export function pickOutNumbers({ canvas, camera }: Drawing, { row, column }: Cell): void {
  const numbers = [
    isInView(camera, { ...camera.first, row }) && rowNumber(camera, row),
    isInView(camera, { ...camera.first, column }) && columnNumber(camera, column),
  ];
  for (const number of numbers)
    if (number) canvas.write(number.x, number.y, number.text, 'plain bold');
}

function rowNumber(camera: Camera, row: number): Point & { text: string } {
  const text = String(row + 1);
  return { x: camera.origin.x - 1 - text.length, y: middleOf(camera, { row, column: 0 }).y, text };
}

function columnNumber(camera: Camera, column: number): Point & { text: string } {
  return {
    x: middleOf(camera, { row: 0, column }).x,
    y: camera.origin.y - 1,
    text: String(column + 1),
  };
}

/** Under a board that scrolls: the zombies beyond the view, by the way that they lie from its middle. */
export function drawSignposts({ canvas, camera, position }: Drawing): void {
  const { first, rows, columns, origin } = camera;
  const middle = { row: first.row + rows / 2, column: first.column + columns / 2 };
  const hidden = position.zombies.filter(
    (zombie) => isAlive(zombie) && !isInView(camera, zombie.cell),
  );
  const groups = DIRECTIONS.flatMap((way) => {
    const digits = hidden
      .filter(({ cell }) => directionTo(middle, cell) === way)
      .map(({ digit }) => digit);
    return digits.length > 0 ? [`${DIRECTION_MARKS[way]}${digits.join(',')}`] : [];
  });
  if (groups.length > 0)
    canvas.write(origin.x, canvas.height - 1, `Zombies ${groups.join(' ')}`, 'special');
}
