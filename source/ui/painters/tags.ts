import { neighbor, sameCell } from '../../engine/grid.ts';
import { cornerOf, middleOf } from '../board/camera.ts';
import { type Label, type Tile, tileAt, type ZombieFigure } from '../board/display-list.ts';
import { label } from '../canvas.ts';
import { lifeMarkOf } from '../marks.ts';
import type { Style } from '../theme/theme.ts';
import { drawDestinations } from './intents.ts';
import { lengthOf } from './labels.ts';
import type { Painting } from './paint.ts';
import { tileColorOf } from './pixels/ground.ts';
import { drawWraps } from './route.ts';

/** The least width of a tile on which a sprite has room for its letter. */
const ROOM_FOR_GLYPH = 12;

const STYLES: Readonly<Record<Label['kind'], Style>> = {
  landing: 'good inverse',
  attack: 'attack bold',
  target: 'intent inverse',
  danger: 'danger bold',
  switched: 'switched inverse',
  variant: 'faint',
  glyph: 'plain',
};

/** The words and numbers on the tiles. */
export function drawTags(painting: Painting): void {
  const { list, labels, camera, hasPixels } = painting;
  const place = (tile: Tile, text: string, style: Style): void => {
    const background = style.endsWith('inverse') ? 'ink' : tileColorOf(list, tile);
    labels.place(
      tile.cell,
      [{ text, style, background }],
      hasPixels && !tile.isBare && !tile.object,
    );
  };
  for (const zombie of list.zombies) if (tileAt(list, zombie.cell)) drawZombieTag(painting, zombie);
  drawDestinations(painting);
  drawWraps(painting);
  for (const { kind, cell, text } of list.labels) {
    const tile = tileAt(list, cell) as Tile;
    const middle = middleOf(camera, cell);
    // Among letters, a G or an I stands right behind its arrow, clear of the marks of danger.
    if (kind === 'variant' && !hasPixels)
      labels.put(middle.x + 1, middle.y, [{ text, style: STYLES.variant }]);
    else if (kind !== 'glyph') place(tile, text, STYLES[kind]);
    else if (hasPixels && camera.tile.width >= ROOM_FOR_GLYPH) {
      const { x, y } = cornerOf(camera, cell);
      labels.put(x, y, [{ text, style: STYLES.glyph, background: tileColorOf(list, tile) }]);
    }
  }
}

/** Its digit and its life, under its face. A life that the planned move changes is lit. */
function drawZombieTag({ list, labels, camera }: Painting, zombie: ZombieFigure): void {
  const { digit, lifeAfter, place, cell, isBoss, isMarked } = zombie;
  const { x, y } = cornerOf(camera, place);
  const { width, height } = camera.tile;
  // Two tags side by side need a gap between them.
  const isCrowded = list.zombies.some((other) => sameCell(other.cell, neighbor(cell, 'right')));
  const shown = lifeMarkOf(zombie, width - 2 - Number(isCrowded));
  const tag = [
    label(String(digit), isBoss ? 'boss inverse' : 'special inverse'),
    label(isMarked ? '★' : ' ', 'accent bold'),
    label(shown, lifeAfter ? 'accent inverse' : 'plain bold'),
  ];
  const left = Math.round(x) + Math.max(0, Math.floor((width - lengthOf(tag)) / 2));
  labels.put(left, Math.round(y) + height - 1, tag);
}
