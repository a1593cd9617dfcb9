import { DIRECTIONS, directionTo } from '../../engine/grid.ts';
import { isAlive } from '../../flow/queries.ts';
import { span } from '../line.ts';
import { DIRECTION_MARKS } from '../marks.ts';
import { isInView, middleOf } from './camera.ts';
import type { Drawing } from './picture.ts';

/** The row and column numbers, with those of the cursor or the Alien picked out. */
export function drawNumbers({ labels, camera, cursor, position }: Drawing): void {
  const { first, origin } = camera;
  const focus = cursor ?? position.alien.cell;
  for (let row = first.row; row < first.row + camera.rows; row++) {
    const text = String(row + 1);
    const { y } = middleOf(camera, { ...first, row });
    labels.put(origin.x - 1 - text.length, y, [
      span(text, row === focus.row ? 'plain bold' : 'faint'),
    ]);
  }
  for (let column = first.column; column < first.column + camera.columns; column++) {
    const text = String(column + 1);
    const { x } = middleOf(camera, { ...first, column });
    labels.put(x, origin.y - 1, [span(text, column === focus.column ? 'plain bold' : 'faint')]);
  }
  labels.reserve(0, origin.y - 1, {
    width: origin.x + camera.columns * camera.tile.width,
    height: 1,
  });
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
