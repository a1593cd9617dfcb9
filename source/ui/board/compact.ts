import type { Cell } from '../../engine/grid.ts';
import { cellKey, neighbor } from '../../engine/grid.ts';
import type { Zombie } from '../../engine/position.ts';
import { EMPTY, isAlive, objectAt } from '../../flow/queries.ts';
import { isStruck, struckCells } from '../animation/moment.ts';
import type { Span, Style } from '../line.ts';
import { DANGER_STYLES, DIRECTION_MARKS, dangerLevel, shortNumber } from '../marks.ts';
import { COMPACT_TILE, cornerOf, isInView } from './camera.ts';
import { label } from './labels.ts';
import { letterStyleOf, markOn } from './letters.ts';
import type { Drawing } from './picture.ts';
import { tileColorOf } from './pixels/ground.ts';
import type { Route } from './route.ts';
import { lossText } from './tags.ts';

/** A large board, at four characters a cell. In the pixel look the cells are tinted. */
export function drawCompactTiles(drawing: Drawing, isTinted: boolean): void {
  const { canvas, camera, position, route, moment } = drawing;
  for (const cell of drawing.cells) drawTile(drawing, cell, isTinted);
  for (const { cell } of position.switched) {
    const { x, y } = cornerOf(camera, cell);
    if (isInView(camera, cell)) canvas.write(x, y, '•', 'energy bold');
  }
  if (route) drawRoute(drawing, route, isTinted);
  const marked = [position.alien.cell, route?.landing, ...(moment ? struckCells(moment) : [])];
  for (const cell of marked) {
    const mark = cell && isInView(camera, cell) && markOn(drawing, cell);
    if (mark) drawCompactMark(drawing, cell, mark, isTinted);
  }
  for (const zombie of position.zombies) {
    if (isAlive(zombie) && isInView(camera, zombie.cell)) drawZombie(drawing, zombie);
  }
}

/** Three characters over whatever is on a tile. */
export function drawCompactMark(drawing: Drawing, cell: Cell, mark: Span, isTinted: boolean): void {
  const { x, y } = cornerOf(drawing.camera, cell);
  // The blank wipes the last digit of an attack gathered there.
  drawing.canvas.write(x + 3, y, ' ', 'plain');
  drawing.canvas.write(x, y, mark.text, mark.style, 'ink');
  drawDanger(drawing, cell, drawing.threatOn(cell), isTinted);
}

function drawDanger(
  { canvas, camera, position }: Drawing,
  cell: Cell,
  threat: number,
  isTinted: boolean,
): void {
  if (threat === 0) return;
  const { x, y } = cornerOf(camera, cell);
  const style = DANGER_STYLES[dangerLevel(threat, position.alien.life)] as Style;
  canvas.write(x + 3, y, '!', isTinted ? 'plain' : style);
}

/** Thousands of these are in view, so it draws only what every cell has. */
function drawTile(drawing: Drawing, cell: Cell, isTinted: boolean): void {
  const { canvas, camera, position } = drawing;
  const { x, y } = cornerOf(camera, cell);
  const threat = drawing.threatOn(cell);
  if (isTinted) canvas.fill(x, y * 2, COMPACT_TILE.width, 2, tileColorOf(drawing, cell, threat));
  drawDanger(drawing, cell, threat, isTinted);
  const object = objectAt(position.board, cell);
  if (object && object !== EMPTY)
    canvas.write(
      x + 1,
      y,
      object.glyph,
      isTinted && threat > 0 ? 'plain bold' : letterStyleOf(object),
    );
}

/** On bare cells the way that it runs, and on others the attack gathered when it first gets there. */
function drawRoute(
  { canvas, camera, position }: Drawing,
  { legs, gains }: Route,
  isTinted: boolean,
): void {
  const headings = new Map<number, string>();
  const start = cornerOf(camera, position.alien.cell);
  if (isTinted && isInView(camera, position.alien.cell))
    canvas.fill(start.x, start.y * 2, COMPACT_TILE.width, 2, 'road');
  for (const { to, direction } of legs) {
    const object = objectAt(position.board, to);
    if (!object || !isInView(camera, to)) continue;
    const { x, y } = cornerOf(camera, to);
    if (isTinted) canvas.fill(x, y * 2, COMPACT_TILE.width, 2, 'road');
    if (object === EMPTY) {
      const marks =
        (headings.get(cellKey(to)) ?? '') + (direction ? DIRECTION_MARKS[direction] : '');
      headings.set(cellKey(to), marks);
      canvas.write(x + 1, y, marks.slice(0, 2), 'route bold');
    } else if (isTinted || object.points) {
      canvas.write(x + 1, y, object.glyph, isTinted ? 'plain bold' : 'route bold');
    }
  }
  for (const { cell, attack } of gains.toReversed()) {
    const object = objectAt(position.board, cell);
    if (!object || object === EMPTY) continue;
    const { x, y } = cornerOf(camera, cell);
    const text = `${object.glyph}${shortNumber(attack, 1000)}`;
    canvas.write(x, y, text.slice(0, 4).padEnd(4), 'route bold', 'ink');
  }
}

function drawZombie(
  { camera, labels, forecast, route, moment }: Drawing,
  { cell, digit, life }: Zombie,
): void {
  const { x, y } = cornerOf(camera, cell);
  const shown = shortNumber(life, 1000);
  const style = moment && isStruck(moment, cell) ? 'accent inverse' : 'special inverse';
  labels.put(x, y, [
    label(String(digit), style),
    label(shown.length > 3 ? '+++' : shown.padStart(3), 'special bold'),
  ]);
  const loss = forecast?.zombieDamage.find((each) => each.digit === digit);
  if (!loss) return;
  const line = [label(lossText(loss), 'accent inverse')];
  // The cursor goes along the route, and would cover it there.
  const side = route?.cells.has(cellKey(neighbor(cell, 'up'))) ? 1 : -1;
  if (!labels.put(x, y + side, line)) labels.put(x, y - side, line);
}
