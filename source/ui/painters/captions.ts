import { headlineLettering } from '../art/font.ts';
import { COMPACT_TILE, cornerOf, isInView } from '../board/camera.ts';
import { label } from '../canvas.ts';
import { lengthOf } from './labels.ts';
import type { Painting } from './paint.ts';

export function drawCaptions({ list, labels, camera }: Painting): void {
  for (const { cell, spans, rise } of list.captions) {
    if (!isInView(camera, { row: Math.round(cell.row), column: Math.round(cell.column) })) continue;
    const { x, y } = cornerOf(camera, cell);
    const left = Math.round(x + (camera.tile.width - 1 - lengthOf(spans)) / 2);
    // It stays off its own tile, where it would cover a face.
    const [above, below] = [Math.round(y) - 1, Math.round(y) + camera.tile.height];
    const risen = above - Math.round(rise);
    [risen, risen - 1, above, below].some((row) => labels.put(left, row, spans));
  }
}

/** Large words over the board. */
export function drawHeadline({ list, canvas, labels, camera, hasPixels }: Painting): void {
  const text = list.headline;
  if (!text) return;
  const scale = canvas.width >= 120 ? 2 : 1;
  const sprite = headlineLettering(text, scale);
  // It keeps to the half of the board where the Alien is not.
  const isAlienHigh = cornerOf(camera, list.alien.cell).y < canvas.height / 2 - 1;
  const middle = Math.round(canvas.height * (isAlienHigh ? 0.72 : 0.28));
  if (!hasPixels || camera.tile === COMPACT_TILE || sprite.width > canvas.width - 2) {
    labels.put(Math.floor((canvas.width - text.length) / 2) - 2, middle, [
      label(`  ${text}  `, 'accent inverse'),
    ]);
    return;
  }
  const band = { width: canvas.width, height: Math.ceil(sprite.height / 2) + 1 };
  const top = middle - Math.floor(band.height / 2);
  canvas.fill(0, top * 2, band.width, band.height * 2, 'ink');
  canvas.draw(sprite, Math.floor((canvas.width - sprite.width) / 2), top * 2 + 1);
  labels.reserve(0, top, band);
}
