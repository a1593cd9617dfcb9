import type { BoardObject } from '../../engine/definitions.ts';
import { type Cell, cellKey, directionTo, sameCell } from '../../engine/grid.ts';
import { memoized } from '../../flow/memoized.ts';
import { EMPTY, isAlive, objectAt, zombieAt } from '../../flow/queries.ts';
import { isStruck } from '../animation/moment.ts';
import { letterColorOf } from '../art/index.ts';
import { type Span, type Style, span } from '../line.ts';
import { DIRECTION_MARKS } from '../marks.ts';
import { cornerOf, middleOf } from './camera.ts';
import type { Drawing } from './picture.ts';
import { type Leg, vectorOf } from './route.ts';

/** The board as the marks of the rules, on the terminal's own background. */
export function drawLetterTiles(drawing: Drawing): void {
  const { canvas, camera, labels, position, route, moment } = drawing;
  const { width, height } = camera.tile;
  for (const cell of drawing.cells) {
    const { x, y } = cornerOf(camera, cell);
    canvas.write(x + width - 1, y + height - 1, '+', 'rule');
  }
  for (const { cell, intent } of moment ? [] : position.zombies.filter(isAlive)) {
    intent?.path.reduce((from, to) => {
      drawStep(
        drawing,
        { from, to, direction: directionTo(from, to), isTwoWay: false },
        '··',
        'intent bold',
      );
      return to;
    }, cell);
  }
  for (const leg of route?.legs ?? []) drawStep(drawing, leg, '─│', 'route bold');
  for (const cell of drawing.cells) {
    const mark = markOn(drawing, cell);
    const { x, y } = middleOf(camera, cell);
    if (mark) labels.put(x - Math.floor((mark.text.length - 1) / 2), y, [mark]);
  }
  for (const { cell, intent } of position.zombies.filter(isAlive)) {
    if (!intent?.shieldedSide) continue;
    const way = vectorOf(intent.shieldedSide);
    const { x, y } = middleOf(camera, cell);
    // Below, the zombie's tag is in the way.
    if (way.x === 0)
      labels.put(x - 1, way.y < 0 ? y - 1 : cornerOf(camera, cell).y + height, [
        span('═══', 'energy bold'),
      ]);
    else labels.put(x + way.x * 2, y, [span('║', 'energy bold')]);
  }
}

/** What stands for whatever is on a cell, with the brackets of a landing or a blow. */
export function markOn(drawing: Drawing, cell: Cell): Span | undefined {
  const { route, moment } = drawing;
  const piece = pieceOn(drawing, cell);
  const glyph = piece?.text.trim();
  if (route?.landing && sameCell(route.landing, cell))
    return span(`(${glyph ?? '@'})`, 'route bold');
  if (moment && isStruck(moment, cell)) return span(`*${glyph ?? 'x'}*`, 'accent inverse');
  return piece;
}

export function pieceOn({ position, route }: Drawing, cell: Cell): Span | undefined {
  if (sameCell(cell, position.alien.cell)) return span(' A ', 'good inverse');
  const zombie = zombieAt(position, cell);
  if (zombie)
    return span(` ${zombie.intent ? zombie.kind.glyph : zombie.digit} `, 'special inverse');
  const object = objectAt(position.board, cell);
  if (!object || object === EMPTY) return undefined;
  const isOnRoute = object.points && route?.cells.has(cellKey(cell));
  return { text: object.glyph, style: isOnRoute ? 'route bold' : letterStyleOf(object) };
}

export const letterStyleOf = memoized(({ id }: BoardObject): Style => `${letterColorOf(id)} bold`);

/** A line of the marks for across and for down, with an arrow where it crosses into the next tile. */
function drawStep(
  { canvas, camera }: Drawing,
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
    canvas.write(
      x + way.x * offset + lane,
      y + way.y * offset,
      isHead ? DIRECTION_MARKS[direction] : way.x === 0 ? down : across,
      style,
    );
  }
}
