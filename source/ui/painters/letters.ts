import { type Cell, includesCell, sameCell } from '../../engine/grid.ts';
import { letterColorOf } from '../art/index.ts';
import { COMPACT_TILE, cornerOf, middleOf } from '../board/camera.ts';
import { type DisplayList, type Tile, tileAt } from '../board/display-list.ts';
import { label, type Span } from '../canvas.ts';
import { SWITCHED_MARK } from '../marks.ts';
import type { Style } from '../theme/theme.ts';
import type { Painting } from './paint.ts';

/** A compact tile has room for one mark of danger, so without a tint its style tells the level. */
const DANGER_STYLES: readonly Style[] = ['faint', 'danger bold', 'danger inverse'];

/** Each piece as the character that stands for it in a board file. */
export function drawLetters(painting: Painting): void {
  const { list, canvas, camera, labels } = painting;
  for (const tile of list.tiles.values()) {
    const mark = markOn(painting, tile);
    const { x, y } = middleOf(camera, tile.cell);
    if (mark && mark.text.length > 1) labels.put(x - 1, y, [mark]);
    else if (mark) canvas.write(x, y, mark);
  }
}

/** A dot at each tile's corner. One beside a number would be read as a part of it. */
export function drawGrid({ list, camera, canvas }: Painting): void {
  for (const { cell } of list.tiles.values()) {
    const corner = cornerOf(camera, cell);
    const [x, y] = [corner.x + camera.tile.width - 1, corner.y + camera.tile.height - 1];
    if (![x - 1, x, x + 1].some((at) => canvas.hasText(at, y)))
      canvas.write(x, y, { text: '·', style: 'rule' });
  }
}

/** On compact tiles, where there is no room for tags: danger, and where each zombie will stand. */
export function drawCompactMarks({ list, canvas, camera, labels, hasPixels }: Painting): void {
  for (const { digit, path } of list.intents) {
    const end = path.at(-1);
    if (!end || !tileAt(list, end)) continue;
    const { x, y } = cornerOf(camera, end);
    labels.put(x, y, [label(`(${tileAt(list, end)?.object?.glyph ?? digit})`, 'intent bold')]);
  }
  for (const { cell, danger, isSwitched, isRouteChip } of list.tiles.values()) {
    const { x, y } = cornerOf(camera, cell);
    if (isSwitched && !isRouteChip)
      canvas.write(x, y, { text: SWITCHED_MARK, style: 'switched bold' });
    if (!danger) continue;
    const mark = {
      text: '!',
      style: hasPixels && danger.level > 0 ? 'danger bold' : (DANGER_STYLES[danger.level] as Style),
    } as const;
    if (!labels.put(x + 2, y, [mark])) canvas.write(x + 3, y, mark);
  }
}

function markOn({ list, camera }: Painting, tile: Tile): Span | undefined {
  const { cell } = tile;
  const isCompact = camera.tile === COMPACT_TILE;
  const piece = fighterOn(list, cell, isCompact) ?? objectOn(tile);
  const framed = ([left, right]: string, empty: string, style: Style): Span =>
    label(`${left}${piece?.text.charAt(piece.text.length >> 1) ?? empty}${right}`, style);
  if (list.cursor && sameCell(list.cursor, cell) && !tile.isRouteChip)
    return framed('[]', ' ', 'cursor inverse');
  if (includesCell(list.struck, cell)) return framed('**', 'x', 'accent inverse');
  if (isCompact && list.route?.landing && sameCell(list.route.landing, cell))
    return framed('()', 'A', 'good inverse');
  return tile.isRouteChip ? undefined : piece;
}

/** On a compact tile a zombie is its digit alone. The sidebar has its life. */
function fighterOn(list: DisplayList, cell: Cell, isCompact: boolean): Span | undefined {
  if (sameCell(cell, list.alien.cell)) return label(' A ', 'good inverse');
  const zombie = list.zombies.find((each) => sameCell(each.cell, cell));
  if (!zombie) return undefined;
  const mark = isCompact ? zombie.digit : zombie.glyph;
  if (isCompact && zombie.lifeAfter) return label(`*${mark}*`, 'accent inverse');
  return zombie.isBoss ? label(`{${mark}}`, 'boss inverse') : label(` ${mark} `, 'special inverse');
}

function objectOn({ object, isDimmed }: Tile): Span | undefined {
  return (
    object && { text: object.glyph, style: isDimmed ? 'faint' : `${letterColorOf(object.id)} bold` }
  );
}
