import { sizeOf } from '../../source/engine/board.ts';
import { cameraFor, tileFor } from '../../source/ui/board/camera.ts';
import { describeBoard } from '../../source/ui/board/describe.ts';
import { paintBoard } from '../../source/ui/painters/paint.ts';

/** A theme that keeps the palette's names, so that a test can read them. */
const NAMES = {
  penOf: (style, background) => ({ style, background }),
  pixelsOf: (top, bottom) => ({
    text: top === bottom ? ' ' : '▄',
    pen: { style: bottom, background: top },
  }),
};

/** The display list of a whole board. */
export function listOf(view) {
  const region = { ...sizeOf(view.position.board), first: { row: 0, column: 0 } };
  return describeBoard({ ground: 'moss', alien: 'zib', ...view }, region);
}

/** A board as rows of `{ text, style, background }`, one for each character. */
export function pictureOf(view, area, hasPixels) {
  const size = sizeOf(view.position.board);
  const camera = cameraFor(size, tileFor(size, area, hasPixels ? 'pixels' : 'letters'), area, {
    row: 0,
    column: 0,
  });
  const list = describeBoard({ ground: 'moss', alien: 'zib', ...view }, camera);
  return paintBoard(list, camera, hasPixels)
    .cells(NAMES)
    .map((row) => row.map(({ text, pen }) => ({ text, ...pen })));
}
