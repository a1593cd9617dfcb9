import { isValidSide, objectAt, sizeOf } from '../engine/board.ts';
import type { Definition } from '../engine/definitions.ts';
import { type Cell, sameCell } from '../engine/grid.ts';
import { EMPTY } from '../engine/objects.ts';
import { MAX_ZOMBIES, type Position, zombieAt } from '../engine/position.ts';
import { type Match, matchFrom } from '../modes/modes.ts';
import type { PuzzleSetup } from '../modes/puzzle/puzzle.ts';
import { type MoveCount, movesOf, PUZZLE_KINDS, PUZZLE_OBJECTS } from '../modes/puzzle/rules.ts';
import { cellsOf } from '../modes/random-board.ts';
import { type CharacterSetup, UnplayableError, type ZombieSetup } from '../modes/setup.ts';
import { EMPTY_TALLY } from '../modes/tally.ts';
import { packNumbers, unpackNumbers } from './bits.ts';
import { MAX_TYPED_NUMBER } from './board-file/numbers.ts';
import { badCode, bodyOf, CHECKSUM_LENGTH, PUZZLE_CODE, sealed } from './codes.ts';

// A puzzle in one word. The body of its code is the packed board.

/** The number that starts each cell. */
const CELL = { empty: 0, object: 1, zombie: 2, alien: 3 };

export function looksLikePuzzleCode(word: string): boolean {
  return (
    word.toLowerCase().startsWith(PUZZLE_CODE.prefix) ||
    (word.length > CHECKSUM_LENGTH && /[a-z]/i.test(word))
  );
}

export function writePuzzleCode(position: Position, par: number): string {
  const size = sizeOf(position.board);
  const cells = cellsOf(size).flatMap((cell) => numbersOf(position, cell));
  return sealed(
    PUZZLE_CODE,
    packNumbers([size.rows, size.columns, movesOf(position) - 1, par, ...cells]),
  );
}

function numbersOf(position: Position, cell: Cell): number[] {
  if (sameCell(cell, position.alien.cell)) return [CELL.alien, packedLife(position.alien.life)];
  const zombie = zombieAt(position, cell);
  if (zombie) {
    const { digit, kind, life, attack, range } = zombie;
    const strike = position.rules.zombiesAct ? [attack, range] : [];
    return [CELL.zombie, digit - 1, PUZZLE_KINDS.indexOf(kind), packedLife(life), ...strike];
  }
  const index = PUZZLE_OBJECTS.indexOf(objectAt(position.board, cell) ?? EMPTY);
  return index === -1 ? [CELL.empty] : [CELL.object, index];
}

/** Life is usually a multiple of ten, so those pack into small even numbers. */
function packedLife(life: number): number {
  return life % 10 === 0 ? life / 5 : life * 2 + 1;
}

function unpackedLife(packed: number): number {
  return packed % 2 === 0 ? packed * 5 : (packed - 1) / 2;
}

/** Gives a puzzle whose par is proven, or throws a `CodeError`. */
export function readPuzzleCode(typed: string): Match {
  const setup = setupOf(unpackNumbers(bodyOf(PUZZLE_CODE, typed)));
  try {
    return matchFrom(setup, { seed: '' });
  } catch (error) {
    if (!(error instanceof UnplayableError)) throw error;
    return badCode(error.message);
  }
}

function setupOf(numbers: readonly number[]): PuzzleSetup {
  const noBoard = (): never => badCode('it does not hold a board.');
  let read = 0;
  const next = (max = MAX_TYPED_NUMBER): number => {
    const number = numbers[read++] ?? Infinity;
    return number <= max ? number : noBoard();
  };
  const nextLife = (): number => unpackedLife(next(2 * MAX_TYPED_NUMBER + 1)) || noBoard();
  const oneOf = (pieces: readonly Definition[]): string => (pieces[next()] ?? noBoard()).id;

  const size = { rows: next(), columns: next() };
  if (!isValidSide(size.rows) || !isValidSide(size.columns)) noBoard();
  const [moves, par] = [(next(1) + 1) as MoveCount, next()];
  const rows: string[][] = Array.from({ length: size.rows }, () => []);
  const aliens: CharacterSetup[] = [];
  const zombies: ZombieSetup[] = [];
  for (const cell of cellsOf(size)) {
    const type = next(CELL.alien);
    rows[cell.row]?.push(type === CELL.object ? oneOf(PUZZLE_OBJECTS) : EMPTY.id);
    if (type === CELL.alien) aliens.push({ cell, life: nextLife() });
    if (type !== CELL.zombie) continue;
    const [digit, kind, life] = [next(MAX_ZOMBIES - 1) + 1, oneOf(PUZZLE_KINDS), nextLife()];
    const [attack, range] = moves === 2 ? [next(), next()] : [0, 0];
    if (zombies.some((other) => other.digit === digit)) noBoard();
    zombies.push({ cell, digit, kind, life, attack, range });
  }
  const [alien, second] = aliens;
  if (!alien || second || read < numbers.length) return noBoard();
  zombies.sort((a, b) => a.digit - b.digit);
  return {
    mode: 'puzzle',
    origin: { from: 'file' },
    isTyped: true,
    par,
    moves,
    rows,
    alien,
    zombies,
    rocks: [],
    switched: [],
    turnNumber: 1,
    tally: EMPTY_TALLY,
  };
}
