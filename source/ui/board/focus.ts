import type { Cell } from '../../engine/grid.ts';
import { zombieAt } from '../../flow/queries.ts';
import type { Canvas } from '../canvas.ts';
import { COMPACT_TILE, centerPixelOf, isInView, middleOf, radiusOf } from './camera.ts';
import { pieceOn } from './letters.ts';
import { pickOutNumbers } from './margins.ts';
import type { Drawing } from './picture.ts';
import { drawShields } from './pixels/paths.ts';
import { drawFrame } from './pixels/shapes.ts';

/** A copy of a drawn board with the cursor on it, which moves more often than anything else does. */
export function withFocus(board: Drawing, cursor: Cell | undefined, hasPixels: boolean): Canvas {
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
  // A zombie's digit and life fill a compact tile.
  if (isCompact && zombieAt(position, cell)) return;
  const { x, y } = middleOf(camera, cell);
  const glyph = pieceOn(drawing, cell)?.text.trim() ?? ' ';
  canvas.write(x - 1, y, `[${glyph}]`, 'accent inverse');
  // What is left of the attack gathered there would be a wrong number.
  if (isCompact) canvas.write(x + 2, y, drawing.threatOn(cell) > 0 ? '!' : ' ', 'plain');
}
