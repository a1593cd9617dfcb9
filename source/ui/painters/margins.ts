import { DIRECTIONS, directionTo } from '../../engine/grid.ts';
import { isInView, middleOf } from '../board/camera.ts';
import { DIRECTION_MARKS } from '../marks.ts';
import type { Style } from '../theme/theme.ts';
import type { Painting } from './paint.ts';

/** The row and column numbers, which no label may cover. Those of the cursor or the Alien stand out. */
export function drawNumbers({ list, labels, camera, hasPixels }: Painting): void {
  const styleOf = (isFocus: boolean): Style =>
    isFocus ? 'cursor bold' : hasPixels ? 'plain' : 'faint';
  const { first, origin } = camera;
  const focus = list.cursor ?? list.alien.cell;
  for (let row = first.row; row < first.row + camera.rows; row++) {
    const text = String(row + 1);
    const { y } = middleOf(camera, { row, column: 0 });
    labels.put(origin.x - 1 - text.length, y, [{ text, style: styleOf(row === focus.row) }]);
  }
  for (let column = first.column; column < first.column + camera.columns; column++) {
    const { x } = middleOf(camera, { row: 0, column });
    labels.put(x, origin.y - 1, [
      { text: String(column + 1), style: styleOf(column === focus.column) },
    ]);
  }
  labels.reserve(0, origin.y - 1, {
    width: origin.x + camera.columns * camera.tile.width,
    height: 1,
  });
}

/** Under a board that scrolls: the zombies beyond the view, by the way that they lie from its middle. */
export function drawHiddenZombies({ list, canvas, camera }: Painting): void {
  const { first, rows, columns, origin } = camera;
  const middle = { row: first.row + rows / 2, column: first.column + columns / 2 };
  const hidden = list.zombies.filter(({ cell }) => !isInView(camera, cell));
  const groups = DIRECTIONS.flatMap((way) => {
    const digits = hidden
      .filter(({ cell }) => directionTo(middle, cell) === way)
      .map(({ digit }) => digit);
    return digits.length > 0 ? [`${DIRECTION_MARKS[way]}${digits.join(',')}`] : [];
  });
  if (groups.length > 0)
    canvas.write(origin.x, canvas.height - 1, {
      text: `Zombies ${groups.join(' ')}`,
      style: 'special',
    });
}
