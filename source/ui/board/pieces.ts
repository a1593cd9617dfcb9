import type { Hue, Piece } from '../../engine/definitions.ts';
import { type Cell, directionTo, sameCell } from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import { ARROWS, EMPTY, hasIntents, isAlive, objectAt, zombieAt } from '../../flow/queries.ts';
import type { Style } from '../line.ts';
import type { Brush } from './brush.ts';
import { cellsInView } from './camera.ts';

const ALIEN: Piece = {
  id: 'alien',
  name: 'Alien',
  description: 'You.',
  glyph: 'A',
  hue: 'green',
  art: [' \\ / ', '(o_o)', ' /A\\ '],
};

const BOLD: Readonly<Record<Hue, Style>> = {
  plain: 'plain bold',
  faint: 'faint bold',
  green: 'green bold',
  red: 'red bold',
  blue: 'blue bold',
  cyan: 'cyan bold',
  amber: 'amber bold',
  violet: 'violet bold',
};

/** Everything in view. A large terminal shows thousands of objects, so they take a short way. */
export function drawPieces(brush: Brush, position: Position): void {
  for (const cell of cellsInView(brush.camera)) {
    const object = objectAt(position.board, cell);
    if (!object || object === EMPTY) continue;
    if (brush.hasRoomForArt) drawPiece(brush, position, cell);
    else brush.dot(cell, object.glyph, BOLD[object.hue]);
  }
  for (const { cell } of [...position.zombies.filter(isAlive), position.alien]) {
    drawPiece(brush, position, cell);
  }
}

/** Draws whoever or whatever is on a cell, in its own style unless another is given. */
export function drawPiece(brush: Brush, position: Position, cell: Cell, style?: Style): void {
  const zombie = zombieAt(position, cell);
  const piece = sameCell(cell, position.alien.cell)
    ? ALIEN
    : zombie
      ? pieceOf(zombie, hasIntents(position))
      : objectAt(position.board, cell);
  if (!piece || piece === EMPTY) return;
  const art = brush.hasRoomForArt ? piece.art : undefined;
  const isCharacter = piece === ALIEN || zombie !== undefined;
  // At one character a cell, only a block of colour makes the fighters stand out.
  const own: Style = isCharacter && !art ? `${piece.hue} inverse` : BOLD[piece.hue];
  if (isCharacter && !art) brush.fill(cell, style ?? own);
  brush.stamp(cell, art ?? [piece.glyph], style ?? own);
}

function pieceOf({ kind, digit, life }: Zombie, showsKind: boolean): Piece {
  const brow = life < 1000 ? ` ${String(life).padStart(2, '_').padEnd(3, '_')} ` : ' ___ ';
  const tag = showsKind ? `${kind.glyph}${digit}` : String(digit);
  return {
    ...kind,
    glyph: tag,
    art: [brow, '[x_x]', tag.length > 1 ? `/${kind.glyph} ${digit}\\` : ` /${tag}\\ `],
  };
}

/** What each zombie has announced: its steps, its shield, and where it will summon. */
export function drawIntents(brush: Brush, { zombies }: Position): void {
  for (const { cell, intent } of zombies.filter(isAlive)) {
    if (!intent) continue;
    intent.path.reduce((from, to) => {
      const way = directionTo(from, to);
      brush.edge(from, way, ARROWS[way].glyph, 'red bold');
      return to;
    }, cell);
    const { shieldedSide, target } = intent;
    if (shieldedSide) {
      brush.edge(
        cell,
        shieldedSide,
        shieldedSide === 'up' || shieldedSide === 'down' ? '═══' : '║',
        'blue bold',
      );
    }
    if (target) brush.mark(target, 'left', '+', 'red bold', true);
  }
}
