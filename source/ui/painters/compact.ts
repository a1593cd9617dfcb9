import { type Cell, includesCell, neighbor, sameCell } from '../../engine/grid.ts';
import { COMPACT_TILE, cornerOf } from '../board/camera.ts';
import { type Label, type Tile, tileAt, type ZombieFigure } from '../board/display-list.ts';
import type { Route } from '../board/route.ts';
import { label, type Span } from '../canvas.ts';
import { DANGER_STYLES, DIRECTION_MARKS, shortNumber } from '../marks.ts';
import type { Color } from '../theme/palette.ts';
import type { Style } from '../theme/theme.ts';
import { cursorOn, letterStyleOf, markOn } from './letters.ts';
import type { Painting } from './paint.ts';
import { tileColorOf } from './pixels/ground.ts';

/** A large board, at four characters a cell. In the pixel look the cells are tinted. */
export function drawCompactTiles(painting: Painting): void {
  const { list } = painting;
  for (const tile of list.tiles.values()) drawTile(painting, tile);
  if (list.route) drawRoute(painting, list.route);
  for (const cell of [list.alien.cell, list.route?.landing, ...list.struck]) {
    const mark = cell && markOn(list, cell);
    if (mark) drawMark(painting, cell, mark);
  }
  for (const zombie of list.zombies) if (tileAt(list, zombie.cell)) drawZombie(painting, zombie);
  for (const each of list.labels) if (each.kind === 'loss') drawLoss(painting, each);
}

export function drawCompactCursor(painting: Painting): void {
  const { cursor, zombies } = painting.list;
  // A zombie's digit and life fill its tile.
  if (cursor && !zombies.some(({ cell }) => sameCell(cell, cursor)))
    drawMark(painting, cursor, cursorOn(painting.list, cursor));
}

function drawTile(painting: Painting, tile: Tile): void {
  const { cell, object, danger, isSwitched } = tile;
  tint(painting, cell, tileColorOf(painting.list, tile));
  if (danger) write(painting, cell, 3, dangerMarkOf(painting, tile));
  if (isSwitched) write(painting, cell, 0, { text: '•', style: 'energy bold' });
  if (object)
    write(painting, cell, 1, {
      text: object.glyph,
      style: painting.hasPixels && danger ? 'plain bold' : letterStyleOf(object),
    });
}

/** Three characters over whatever is on a tile. The fourth wipes the last digit of an attack gathered there. */
function drawMark(painting: Painting, cell: Cell, { text, style }: Span): void {
  const tile = tileAt(painting.list, cell);
  if (!tile) return;
  write(painting, cell, 0, label(text, style));
  write(painting, cell, 3, dangerMarkOf(painting, tile));
}

function dangerMarkOf({ hasPixels }: Painting, { danger }: Tile): Span {
  const style = danger && !hasPixels ? (DANGER_STYLES[danger.level] as Style) : 'plain';
  return { text: danger ? '!' : ' ', style };
}

/** On bare cells the way that it runs, and on others the attack gathered when it first gets there. */
function drawRoute(painting: Painting, { legs }: Route): void {
  const { list, hasPixels } = painting;
  const headings = new Map<Tile, string>();
  for (const { cell, isOnRoute } of list.tiles.values())
    if (isOnRoute) tint(painting, cell, 'road');
  for (const { to, direction } of legs) {
    const tile = tileAt(list, to);
    if (tile && !tile.object) {
      const marks = (headings.get(tile) ?? '') + (direction ? DIRECTION_MARKS[direction] : '');
      headings.set(tile, marks);
      write(painting, to, 1, { text: marks.slice(0, 2), style: 'route bold' });
    } else if (tile?.object && (hasPixels || tile.object.points)) {
      write(painting, to, 1, {
        text: tile.object.glyph,
        style: hasPixels ? 'plain bold' : 'route bold',
      });
    }
  }
  for (const { kind, cell, text } of list.labels.toReversed()) {
    const object = kind === 'attack' && tileAt(list, cell)?.object;
    if (object)
      write(painting, cell, 0, label(`${object.glyph}${text}`.slice(0, 4).padEnd(4), 'route bold'));
  }
}

function drawZombie({ list, camera, labels }: Painting, { cell, digit, life }: ZombieFigure): void {
  const { x, y } = cornerOf(camera, cell);
  const shown = shortNumber(life, 1000);
  labels.put(x, y, [
    label(String(digit), includesCell(list.struck, cell) ? 'accent inverse' : 'special inverse'),
    label(shown.length > 3 ? '+++' : shown.padStart(3), 'special bold'),
  ]);
}

function drawLoss({ list, camera, labels }: Painting, { cell, text }: Label): void {
  const { x, y } = cornerOf(camera, cell);
  const spans = [label(text, 'accent inverse')];
  // The cursor goes along the route, and would cover it there.
  const side = tileAt(list, neighbor(cell, 'up'))?.isOnRoute ? 1 : -1;
  if (!labels.put(x, y + side, spans)) labels.put(x, y - side, spans);
}

function write({ canvas, camera }: Painting, cell: Cell, offset: number, span: Span): void {
  const { x, y } = cornerOf(camera, cell);
  canvas.write(x + offset, y, span);
}

function tint({ canvas, camera, hasPixels }: Painting, cell: Cell, color: Color): void {
  const { x, y } = cornerOf(camera, cell);
  if (hasPixels) canvas.fill(x, y * 2, COMPACT_TILE.width, 2, color);
}
