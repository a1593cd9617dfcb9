import type { GameEvent } from '../../engine/events.ts';
import { type Cell, includesCell, neighbour } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { EMPTY, isVacant, objectAt, shownThreatAt } from '../../flow/queries.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import type { Style } from '../line.ts';
import type { Brush } from './brush.ts';
import { cellsInView } from './camera.ts';
import { drawPiece } from './pieces.ts';

/** Where most cells are threatened, the lesser threats are faint, so that the worst stand out. */
export function drawThreats(
  brush: Brush,
  position: Position,
  forecast: DescribedForecast | undefined,
): void {
  // While planning, the zombies that the move defeats no longer count.
  const after = forecast?.positionAfter ?? position;
  const cells = cellsInView(brush.camera);
  const threats = cells
    // A fighter's block of colour leaves no room for a mark.
    .filter((cell) => brush.hasRoomForArt || isVacant(position, cell))
    // A rock that the move uncovers is still drawn as a rock.
    .filter((cell) => !objectAt(position.board, cell)?.isSolid)
    .map((cell) => ({ cell, threat: shownThreatAt(after, cell) }))
    .filter(({ threat }) => threat > 0);
  const isCrowded = threats.length > cells.length / 2;
  const worst = Math.max(...threats.map(({ threat }) => threat));
  for (const { cell, threat } of threats) {
    const mark = brush.hasRoomForArt && threat < 100 ? `${threat}!` : '!';
    brush.mark(cell, 'right', mark, isCrowded && threat <= worst / 2 ? 'faint' : 'red', true);
  }
}

/** The route's line, which goes under the pieces. */
export function drawRouteLine(
  brush: Brush,
  { alien }: Position,
  { route }: DescribedForecast,
): void {
  let at = alien.cell;
  for (const event of route) {
    if (event.type === 'hit') brush.link(at, event.cell, 'amber');
    if (event.type === 'slide') brush.link(at, event.to, 'amber');
    if (event.type === 'slide' || event.type === 'leap') at = event.to;
  }
}

/** The route's pieces, its landing, and the attack at each ram. */
export function drawRouteMarks(
  brush: Brush,
  position: Position,
  { route, landing, wins }: DescribedForecast,
): void {
  const cells = route.flatMap((event) =>
    event.type === 'slide' || event.type === 'leap' ? [event.to] : [],
  );
  // Without grid lines, the line has no room between two pieces in a column.
  for (const cell of brush.camera.scale.line ? [] : cells) {
    if (objectAt(position.board, cell)?.onEnter) drawPiece(brush, position, cell, 'amber inverse');
  }
  if (landing && wins !== 'surely') {
    const isBare = objectAt(position.board, landing) === EMPTY && isVacant(position, landing);
    if (isBare) brush.stamp(landing, ['@'], 'amber bold');
    bracket(brush, landing, '()');
  }
  for (const event of route) {
    if (event.type !== 'hit') continue;
    const side = includesCell([position.alien.cell, ...cells], neighbour(event.cell, 'up'))
      ? 'down'
      : 'up';
    brush.label(event.cell, side, String(event.force), 'amber inverse');
  }
}

export function drawCursor(brush: Brush, position: Position, cell: Cell): void {
  brush.fill(cell, 'amber inverse');
  drawPiece(brush, position, cell, 'amber inverse');
  bracket(brush, cell, '[]', 'amber inverse');
}

/** Picks out where the event of the moment happens. */
export function drawFlash(brush: Brush, position: Position, event: GameEvent): void {
  const flash = (cell: Cell, style: 'amber inverse' | 'red inverse' | 'violet inverse'): void => {
    brush.fill(cell, style);
    drawPiece(brush, position, cell, style);
  };
  const alien = position.alien.cell;
  if (event.type === 'hit') {
    const style = event.cause ? 'violet inverse' : 'amber inverse';
    flash(event.cell, style);
    bracket(brush, event.cell, '**', style);
    brush.label(event.cell, 'up', `-${event.damage}`, 'amber bold');
  } else if (event.type === 'defeat') {
    brush.stamp(
      event.cell,
      brush.hasRoomForArt ? ['\\ | /', '- x -', '/ | \\'] : ['>x<'],
      'red bold',
    );
  } else if (event.type === 'wound') {
    flash(alien, 'red inverse');
    brush.label(alien, 'up', `-${event.damage}`, 'red bold');
  } else if (event.type === 'gain') {
    const isAttack = event.stat === 'attack';
    brush.label(
      alien,
      'up',
      isAttack ? String(position.alien.attack) : `+${event.amount}`,
      isAttack ? 'cyan bold' : 'green bold',
    );
  } else if (event.type === 'bump' || event.type === 'uncover') {
    flash(event.cell, 'amber inverse');
  } else if (event.type === 'effect') {
    for (const cell of event.cells ?? []) flash(cell, 'violet inverse');
  }
}

function bracket(
  brush: Brush,
  cell: Cell,
  [left = '', right = '']: string,
  style: Style = 'amber bold',
): void {
  brush.mark(cell, 'left', left, style);
  brush.mark(cell, 'right', right, style);
}
