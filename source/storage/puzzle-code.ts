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
import { checksumOf, packNumbers, strayLetterIn, unpackNumbers, withUsualLetters } from './bits.ts';
import { MAX_TYPED_NUMBER } from './board-file/numbers.ts';

// A puzzle in one word: a z, the version, the packed board, and a checksum.

/** The message is the cause alone, in lower case. */
export class PuzzleCodeError extends Error {}

const PREFIX = 'z';
const VERSION = '1';
const CHECKSUM_LENGTH = 6;
/** Even the code of a 99x99 board is shorter than this. */
const MAX_CODE_LENGTH = 30_000;

/** The number that starts each cell. */
const CELL = { empty: 0, object: 1, zombie: 2, alien: 3 };

export function looksLikePuzzleCode(word: string): boolean {
  return (
    word.toLowerCase().startsWith(PREFIX) || (word.length > CHECKSUM_LENGTH && /[a-z]/i.test(word))
  );
}

/** Whether a word ends in the checksum of the rest of it. */
export function isWholeCode(word: string): boolean {
  if (word.length > MAX_CODE_LENGTH) return false;
  const code = withUsualLetters(word);
  const text = code.slice(0, -CHECKSUM_LENGTH);
  return code === text + checksumOf(text, CHECKSUM_LENGTH);
}

export function writePuzzleCode(position: Position, par: number): string {
  const size = sizeOf(position.board);
  const cells = cellsOf(size).flatMap((cell) => numbersOf(position, cell));
  return sealed(packNumbers([size.rows, size.columns, movesOf(position) - 1, par, ...cells]));
}

/** Makes a code of a packed board, by adding the prefix, the version and the checksum. */
export function sealed(body: string): string {
  const text = PREFIX + VERSION + body;
  return text + checksumOf(text, CHECKSUM_LENGTH);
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

/** Gives a puzzle whose par is proven, or throws a `PuzzleCodeError`. */
export function readPuzzleCode(typed: string): Match {
  const setup = setupOf(unpackNumbers(bodyOf(typed)));
  try {
    return matchFrom(setup, { seed: '' });
  } catch (error) {
    if (!(error instanceof UnplayableError)) throw error;
    return fail(error.message);
  }
}

function bodyOf(typed: string): string {
  if (typed.length > MAX_CODE_LENGTH) fail('it is far too long.');
  const code = withUsualLetters(typed);
  const stray = strayLetterIn(code);
  if (stray) fail(`no code has "${stray}" in it.`);
  if (!code.startsWith(PREFIX))
    fail(`every code starts with "${PREFIX}", so its start may be cut off.`);
  if (!isWholeCode(code)) fail('it is cut short or mistyped.');
  const text = code.slice(0, -CHECKSUM_LENGTH);
  if (!text.startsWith(PREFIX + VERSION))
    fail('a newer version of the game made it. Update the game.');
  return text.slice((PREFIX + VERSION).length);
}

function setupOf(numbers: readonly number[]): PuzzleSetup {
  const noBoard = (): never => fail('it does not hold a board.');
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

function fail(cause: string): never {
  throw new PuzzleCodeError(cause);
}
