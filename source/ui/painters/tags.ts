import { cornerOf } from '../board/camera.ts';
import { type Label, type Tile, tileAt, type ZombieFigure } from '../board/display-list.ts';
import { label, type Span } from '../canvas.ts';
import { DANGER_STYLES, DIRECTION_MARKS, shortNumber } from '../marks.ts';
import type { Style } from '../theme/theme.ts';
import { lengthOf, type Slot } from './labels.ts';
import type { Painting } from './paint.ts';
import { tileColorOf } from './pixels/ground.ts';

/** The least width of a tile with room for each. */
const ROOM_FOR = { figures: 10, glyph: 12 };

/** The words and numbers on the tiles. */
export function drawTags(painting: Painting): void {
  const { list, labels, camera } = painting;
  for (const zombie of list.zombies) drawZombieTag(painting, zombie);
  const total = list.labels.findLast(({ kind }) => kind === 'attack');
  for (const each of list.labels) {
    const tile = tileAt(list, each.cell) as Tile;
    // A number on every small tile would bury the route.
    const isClutter = each.kind === 'attack' && each !== total && !tile.object?.points;
    const tag =
      isClutter && camera.tile.width < ROOM_FOR.figures ? undefined : tagOf(painting, each, tile);
    if (tag) labels.place(each.cell, [tag.span], ...tag.slots);
  }
}

/** How a label looks, and the corners that it may go in. */
function tagOf(
  { list, camera, hasPixels }: Painting,
  { kind, text }: Label,
  tile: Tile,
): { span: Span; slots: Slot[] } | undefined {
  const onTile = (style: Style): Span => ({ text, style, background: tileColorOf(list, tile) });
  const { width } = camera.tile;
  const top: Slot[] = ['top-left', 'top-right'];
  switch (kind) {
    case 'marked':
      return { span: label(text, 'accent bold'), slots: ['top-left'] };
    case 'attack': {
      // An arrow that points left has its base on the right.
      const bottom: Slot[] =
        tile.object?.points === 'left'
          ? ['bottom-left', 'bottom-right']
          : ['bottom-right', 'bottom-left'];
      return { span: label(text, 'route'), slots: [...bottom, ...top.toReversed()] };
    }
    case 'loss':
      return { span: label(text, 'accent inverse'), slots: top.toReversed() };
    case 'target':
      return { span: label(text, 'intent inverse'), slots: top };
    case 'switched':
      return { span: label(text, 'energy inverse'), slots: top };
    case 'variant':
      return { span: onTile('plain bold'), slots: top };
    case 'danger':
      if (!hasPixels)
        return {
          span: onTile(DANGER_STYLES[tile.danger?.level ?? 0] as Style),
          slots: ['top-right'],
        };
      return width < ROOM_FOR.figures
        ? undefined
        : { span: onTile('dangerText'), slots: ['top-right'] };
    case 'glyph':
      return hasPixels && width >= ROOM_FOR.glyph
        ? { span: onTile('plain'), slots: ['top-left'] }
        : undefined;
  }
}

/** Its digit, its next step and its life. */
function drawZombieTag(
  { labels, camera }: Painting,
  { digit, life, place, nextStep }: ZombieFigure,
): void {
  const { x, y } = cornerOf(camera, place);
  const { width, height } = camera.tile;
  const tag = [
    label(String(digit), 'special inverse'),
    label(nextStep ? DIRECTION_MARKS[nextStep] : ' ', 'intent bold'),
    label(shortNumber(life), 'plain bold'),
  ];
  labels.put(
    Math.round(x) + Math.floor((width - lengthOf(tag)) / 2),
    Math.round(y) + height - 1,
    tag,
  );
}
