import type { Cell } from '../../engine/grid.ts';
import type { BoardPresentation } from '../../flow/frontend.ts';
import { type Camera, LABELS, middleOf } from './camera.ts';
import type { Canvas } from './canvas.ts';

/** The row and column numbers, with those of the focus picked out. */
export function drawLabels(canvas: Canvas, camera: Camera, focus: Cell): void {
  const { first, origin, scale } = camera;
  for (let row = first.row; row < first.row + camera.rows; row++) {
    const { y } = middleOf(camera, { ...first, row });
    canvas.write(
      origin.x - scale.frame - LABELS.width,
      y,
      String(row + 1).padStart(2),
      row === focus.row ? 'plain bold' : 'faint',
    );
  }
  for (let column = first.column; column < first.column + camera.columns; column++) {
    const { x } = middleOf(camera, { ...first, column });
    canvas.write(
      x - 1,
      origin.y - scale.frame - LABELS.height,
      String(column + 1).padStart(2),
      column === focus.column ? 'plain bold' : 'faint',
    );
  }
}

export function drawLines(
  canvas: Canvas,
  { scale, origin, rows, columns }: Camera,
  { hue = 'faint', ground = '─│' }: Pick<BoardPresentation, 'hue' | 'ground'>,
): void {
  if (!scale.line) return;
  const rule = (y: number, [left, fill = '', joint, right]: string): void => {
    const inner = Array<string>(columns).fill(fill.repeat(scale.width)).join(joint);
    canvas.write(
      origin.x - scale.frame,
      y,
      scale.frame ? `${left}${inner}${right}` : inner,
      'faint',
    );
  };
  const pitch = scale.height + 1;
  for (let y = 0; y < rows * pitch - 1; y++) {
    const isBetween = y % pitch === scale.height;
    rule(origin.y + y, isBetween ? `├${ground[0]}┼┤` : `│ ${ground[1]}│`);
    for (let column = 1; isBetween && column < columns; column++) {
      canvas.write(origin.x + column * (scale.width + 1) - 1, origin.y + y, '┼', hue);
    }
  }
  if (!scale.frame) return;
  rule(origin.y - 1, '┌─┬┐');
  rule(origin.y + rows * pitch - 1, '└─┴┘');
}
