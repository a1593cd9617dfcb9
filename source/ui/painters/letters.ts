import type { BoardObject } from '../../engine/definitions.ts';
import { type Cell, includesCell, sameCell } from '../../engine/grid.ts';
import { letterColorOf } from '../art/index.ts';
import { cornerOf, middleOf } from '../board/camera.ts';
import { type DisplayList, tileAt } from '../board/display-list.ts';
import { type Leg, vectorOf } from '../board/route.ts';
import type { Span } from '../canvas.ts';
import { DIRECTION_MARKS } from '../marks.ts';
import type { Style } from '../theme/theme.ts';
import type { Painting } from './paint.ts';

/** The board as the marks of the rules, on the terminal's own background. */
export function drawLetterTiles(painting: Painting): void {
  const { list, canvas, camera, labels } = painting;
  const { width, height } = camera.tile;
  for (const { cell } of list.tiles.values()) {
    const { x, y } = cornerOf(camera, cell);
    canvas.write(x + width - 1, y + height - 1, { text: '+', style: 'rule' });
  }
  for (const leg of list.intents.flatMap(({ legs }) => legs))
    drawStep(painting, leg, '··', 'intent bold');
  for (const leg of list.route?.legs ?? []) drawStep(painting, leg, '─│', 'route bold');
  for (const { cell } of list.tiles.values()) {
    const mark = markOn(list, cell);
    const { x, y } = middleOf(camera, cell);
    if (mark) labels.put(x - Math.floor((mark.text.length - 1) / 2), y, [mark]);
  }
  for (const { cell, shieldedSide } of list.intents) {
    if (!shieldedSide) continue;
    const way = vectorOf(shieldedSide);
    const { x, y } = middleOf(camera, cell);
    // Below, the zombie's tag is in the way.
    const row = way.y < 0 ? y - 1 : cornerOf(camera, cell).y + height;
    if (way.x === 0) labels.put(x - 1, row, [{ text: '═══', style: 'energy bold' }]);
    else labels.put(x + way.x * 2, y, [{ text: '║', style: 'energy bold' }]);
  }
}

export function drawLetterCursor({ list, canvas, camera }: Painting): void {
  if (!list.cursor) return;
  const { x, y } = middleOf(camera, list.cursor);
  canvas.write(x - 1, y, cursorOn(list, list.cursor));
}

/** What stands for whatever is on a cell, with the brackets of a landing or a blow. */
export function markOn(list: DisplayList, cell: Cell): Span | undefined {
  const piece = pieceOn(list, cell);
  const glyph = piece?.text.trim();
  const landing = list.route?.landing;
  if (landing && sameCell(landing, cell)) return { text: `(${glyph ?? '@'})`, style: 'route bold' };
  return includesCell(list.struck, cell)
    ? { text: `*${glyph ?? 'x'}*`, style: 'accent inverse' }
    : piece;
}

export function cursorOn(list: DisplayList, cell: Cell): Span {
  return { text: `[${pieceOn(list, cell)?.text.trim() ?? ' '}]`, style: 'accent inverse' };
}

export function letterStyleOf({ id }: BoardObject): Style {
  return `${letterColorOf(id)} bold`;
}

function pieceOn(list: DisplayList, cell: Cell): Span | undefined {
  if (sameCell(cell, list.alien.cell)) return { text: ' A ', style: 'good inverse' };
  const zombie = list.zombies.find((each) => sameCell(each.cell, cell));
  if (zombie) return { text: ` ${zombie.glyph} `, style: 'special inverse' };
  const { object, isOnRoute } = tileAt(list, cell) ?? {};
  return (
    object && {
      text: object.glyph,
      style: object.points && isOnRoute ? 'route bold' : letterStyleOf(object),
    }
  );
}

/** A line of the marks for across and for down, with an arrow where it crosses into the next tile. */
function drawStep(
  { canvas, camera }: Painting,
  { from, to, direction, isTwoWay }: Leg,
  [across = '', down = '']: string,
  style: Style,
): void {
  if (!direction) return;
  const way = vectorOf(direction);
  const length = way.x === 0 ? camera.tile.height : camera.tile.width;
  // Down a column there is room for two lanes; along a row, each way has its own arrow.
  const lane = isTwoWay ? -way.y : 0;
  for (let along = 1; along <= length; along++) {
    const isFirstHalf = along <= length / 2;
    const { x, y } = middleOf(camera, isFirstHalf ? from : to);
    const offset = isFirstHalf ? along : along - length;
    const isHead = along === (way.x === 0 ? length - 1 : length - 2);
    if (isTwoWay && way.y === 0 && along === 2) continue;
    const text = isHead ? DIRECTION_MARKS[direction] : way.x === 0 ? down : across;
    canvas.write(x + way.x * offset + lane, y + way.y * offset, { text, style });
  }
}
