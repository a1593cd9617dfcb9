import type { Cell } from '../../engine/grid.ts';
import { zombieAt } from '../../flow/queries.ts';
import type { Canvas } from '../canvas.ts';
import { span } from '../line.ts';
import { COMPACT_TILE, centerPixelOf, isInView, middleOf, radiusOf } from './camera.ts';
import { drawCompactMark } from './compact.ts';
import { pieceOn } from './letters.ts';
import { pickOutNumbers } from './margins.ts';
import type { Drawing } from './picture.ts';
import { drawShields } from './pixels/paths.ts';
import { drawFrame } from './pixels/shapes.ts';

/** A copy of a drawn board with the cursor on it, which moves more often than anything else does. */
export function withCursor(board: Drawing, cursor: Cell | undefined, hasPixels: boolean): Canvas {
  const drawing = { ...board, canvas: board.canvas.copy() };
  pickOutNumbers(drawing, cursor ?? board.position.alien.cell);
  if (cursor && isInView(board.camera, cursor)) drawCursor(drawing, cursor, hasPixels);
  return drawing.canvas;
}

function drawCursor(drawing: Drawing, cell: Cell, hasPixels: boolean): void {
  const { canvas, camera, position } = drawing;
  const isCompact = camera.tile === COMPACT_TILE;
  if (hasPixels && !isCompact) {
    drawFrame(canvas, centerPixelOf(camera, cell), radiusOf(camera) + 1, 'white');
    drawShields(drawing);
    return;
  }
  const mark = span(`[${pieceOn(drawing, cell)?.text.trim() ?? ' '}]`, 'accent inverse');
  const { x, y } = middleOf(camera, cell);
  if (!isCompact) canvas.write(x - 1, y, mark.text, mark.style);
  // A zombie's digit and life fill a compact tile.
  else if (!zombieAt(position, cell)) drawCompactMark(drawing, cell, mark, hasPixels);
}
