import type { Cell } from '../../engine/grid.ts';
import { COMPACT_TILE, cornerOf } from '../board/camera.ts';
import { tileAt } from '../board/display-list.ts';
import { label, type Span } from '../canvas.ts';
import { DIRECTION_MARKS, POWER_MARK, TARGET_MARK } from '../marks.ts';
import type { Painting } from './paint.ts';
import { tileColorOf } from './pixels/ground.ts';

/** The armed power, and the tiles that it may be aimed at. */
export function drawPowerMarks(painting: Painting): void {
  const { list, camera, labels } = painting;
  if (list.power) {
    const { cell, direction } = list.power;
    // A compact tile has room for the direction only where nothing stands.
    const hasRoom = camera.tile !== COMPACT_TILE || tileAt(list, cell)?.isBare;
    const text = POWER_MARK + (direction && hasRoom ? DIRECTION_MARKS[direction] : '');
    const mark = label(text, 'energy inverse');
    if (!putInCorner(painting, cell, mark)) labels.place(cell, [mark]);
  }
  for (const tile of list.tiles.values()) {
    const background = tileColorOf(list, tile);
    if (tile.isTarget)
      putInCorner(painting, tile.cell, { text: TARGET_MARK, style: 'energy bold', background });
  }
}

/** Sprites leave a tile's last column free, so a mark at the top of it hides nothing. */
function putInCorner({ camera, labels }: Painting, cell: Cell, span: Span): boolean {
  const { x, y } = cornerOf(camera, cell);
  return labels.put(x + camera.tile.width - span.text.length, y, [span]);
}
