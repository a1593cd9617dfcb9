// Changes to a puzzle's board, for the editor and the composer. Pieces go by their ids.

import { MIRRORS } from '../../content/objects/special.ts';
import { SPITTER } from '../../content/zombies/kinds.ts';
import { findCells, makeBoard, objectAt, type Size, withObject } from '../../engine/board.ts';
import { type Cell, CLOCKWISE, cellKey, sameCell } from '../../engine/grid.ts';
import { ARROWS, EMPTY } from '../../engine/objects.ts';
import {
  type Alien,
  makeAlien,
  makePosition,
  makeZombie,
  type Position,
  type Zombie,
  zombieAt,
} from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { centerOf } from '../random-board.ts';
import { PUZZLE_KINDS, PUZZLE_OBJECTS } from './rules.ts';

/** The Alien's id among the pieces. */
export const ALIEN_PIECE = 'alien';
export const ZOMBIE_DEFAULTS = { life: 40, attack: 10 };

export function pieceAt(position: Position, cell: Cell): string {
  if (sameCell(cell, position.alien.cell)) return ALIEN_PIECE;
  return (zombieAt(position, cell)?.kind ?? objectAt(position.board, cell) ?? EMPTY).id;
}

/** The cells that hold a zombie or an object. */
export function pieceCells(position: Position): Cell[] {
  return [
    ...position.zombies.map(({ cell }) => cell),
    ...findCells(position.board, (object) => object !== EMPTY),
  ];
}

/** Places a piece. Nothing can replace the Alien. A zombie takes the life of one that it replaces. */
export function withPiece(position: Position, cell: Cell, id: string): Position {
  if (sameCell(cell, position.alien.cell)) return position;
  const kind = PUZZLE_KINDS.find((each) => each.id === id);
  const object = PUZZLE_OBJECTS.find((each) => each.id === id) ?? EMPTY;
  const others = position.zombies.filter((zombie) => !sameCell(zombie.cell, cell));
  const life = zombieAt(position, cell)?.life ?? ZOMBIE_DEFAULTS.life;
  // Only a Spitter keeps a long range, which would cover too much of a small board otherwise.
  const range = kind === SPITTER ? SPITTER.range : 1;
  return rebuilt({
    ...position,
    board: withObject(position.board, cell, object),
    alien: id === ALIEN_PIECE ? { ...position.alien, cell } : position.alien,
    zombies: kind
      ? [...others, makeZombie(kind, cell, { ...ZOMBIE_DEFAULTS, digit: 0, life, range })]
      : others,
  });
}

export function withLife(position: Position, cell: Cell, life: number): Position {
  const changed = <C extends Alien | Zombie>(character: C): C =>
    sameCell(character.cell, cell) ? { ...character, life, startLife: life } : character;
  return { ...position, alien: changed(position.alien), zombies: position.zombies.map(changed) };
}

/** The id of the piece after a quarter turn, or nothing if it has no direction. */
export function turnedPiece(position: Position, cell: Cell): string | undefined {
  const object = objectAt(position.board, cell) ?? EMPTY;
  if (object.points) return ARROWS[CLOCKWISE[object.points]].id;
  return MIRRORS.includes(object) ? MIRRORS.find((mirror) => mirror !== object)?.id : undefined;
}

/** Resizes the board. Pieces outside it are lost, but the Alien moves to the nearest cell. */
export function withSize(position: Position, size: Size): Position {
  const board = makeBoard(size, (cell) => objectAt(position.board, cell) ?? EMPTY);
  const { row, column } = position.alien.cell;
  const zombies = position.zombies.filter(({ cell }) => objectAt(board, cell));
  const cell = { row: Math.min(row, size.rows - 1), column: Math.min(column, size.columns - 1) };
  return rebuilt(withPiece({ ...position, board, zombies }, cell, ALIEN_PIECE));
}

export function emptyPosition(rules: Rules, size: Size, life: number): Position {
  return makePosition(
    rules,
    makeBoard(size, () => EMPTY),
    makeAlien(centerOf(size), life),
    [],
  );
}

/** Renumbers the zombies in reading order, which hides the solution, and renews their intents. */
export function rebuilt({ rules, board, alien, zombies }: Position): Position {
  const numbered = zombies
    .toSorted((a, b) => cellKey(a.cell) - cellKey(b.cell))
    .map((zombie, index) => ({ ...zombie, digit: index + 1 }));
  return makePosition(rules, board, alien, numbered);
}
