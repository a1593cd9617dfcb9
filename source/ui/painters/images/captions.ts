import { headlineLettering } from '../../art/font.ts';
import { tileAt } from '../../board/display-list.ts';
import { type Box, clamp } from '../../geometry.ts';
import { rgbaOf } from '../../images/rgba.ts';
import { cached, stampOf, textStamp } from '../../images/stamps.ts';
import type { Color } from '../../theme/palette.ts';
import { pointIn, type Stage } from './stage.ts';

/** More would hide what is happening. */
const MOST_CAPTIONS = 2;

/** Words that float up from a tile. One that would cover another moves up a line. */
export function drawCaptions(stage: Stage): void {
  const { list, bitmap, textScale } = stage;
  const taken: Box[] = [];
  // The last is the Alien's attack, if it has any.
  const newest = list.captions.filter(
    (_, index, all) => index < MOST_CAPTIONS || index === all.length - 1,
  );
  for (const { cell, spans, rise } of newest) {
    if (!tileAt(list, { row: Math.round(cell.row), column: Math.round(cell.column) })) continue;
    const stamps = spans.map(({ text, style }) => {
      // A blow is written larger than the rest.
      const scale = textScale + Number(text.startsWith('-'));
      return textStamp(text, style.split(' ')[0] as Color, scale);
    });
    const width = stamps.reduce((sum, stamp) => sum + stamp.width, 0);
    const height = Math.max(...stamps.map((stamp) => stamp.height));
    const top = pointIn(stage, cell, 0, -0.5);
    const x = clamp(top.x - width / 2, 0, bitmap.width - width);
    const above = top.y - height * (1 + rise);
    // It stays off its own tile, where it would cover a face.
    const below = top.y + stage.tile.height;
    const box = [above, above - height, top.y - height, below, below + height]
      .map((y) => ({ x, y, width, height }))
      .find((each) => each.y >= 0 && !taken.some((other) => overlap(each, other)));
    if (!box) continue;
    taken.push(box);
    let left = x;
    for (const stamp of stamps) {
      bitmap.stamp(stamp, { x: left + stamp.width / 2, y: box.y + height / 2 });
      left += stamp.width;
    }
  }
}

/** Large words, over the half of the board where the Alien is not. */
export function drawHeadline(stage: Stage): void {
  const { list, bitmap } = stage;
  if (!list.headline) return;
  const sprite = headlineLettering(list.headline);
  const fitting = Math.min((bitmap.width * 0.8) / sprite.width, bitmap.height / 5 / sprite.height);
  const scale = Math.max(1, Math.floor(fitting));
  const stamp = cached(`${list.headline} ${scale}`, () => stampOf(sprite, scale));
  const isAlienHigh = pointIn(stage, list.alien.cell).y < bitmap.height / 2;
  const y = bitmap.height * (isAlienHigh ? 0.72 : 0.28);
  const height = stamp.height * 1.2;
  bitmap.fill({ x: 0, y: y - height / 2, width: bitmap.width, height }, rgbaOf('ink'));
  bitmap.stamp(stamp, { x: bitmap.width / 2, y });
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
