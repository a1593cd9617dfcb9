import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK_NUMBERS } from '../../source/modes/puzzle/chapters.ts';
import { solve } from '../../source/modes/puzzle/solve.ts';
import { checksumOf, packNumbers, unpackNumbers } from '../../source/storage/bits.ts';
import { CodeError, PUZZLE_CODE, sealed } from '../../source/storage/codes.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import {
  looksLikePuzzleCode,
  readPuzzleCode,
  writePuzzleCode,
} from '../../source/storage/puzzle-code.ts';
import { draw, picture } from '../helpers/boards.ts';

function factsOf({ par, game: { position } }) {
  const zombies = position.zombies.map(({ digit, kind, life, intent }) => [
    digit,
    kind.id,
    life,
    intent,
  ]);
  return [par, picture(position), position.alien.life, position.rules.zombiesAct, zombies];
}

const codeOf = (puzzle) => writePuzzleCode(puzzle.game.position, puzzle.par);

/** The puzzle, or nothing for a clear refusal. Any other error fails the test. */
function tryToRead(code) {
  try {
    return readPuzzleCode(code);
  } catch (error) {
    if (error instanceof CodeError) return undefined;
    throw error;
  }
}

test('every puzzle of the pack fits in 60 harmless characters, and comes back the same', () => {
  for (const puzzle of PACK_NUMBERS.map(packPuzzle)) {
    expect(codeOf(puzzle)).toMatch(/^z[0-9a-z]{1,59}$/);
    expect(factsOf(readPuzzleCode(codeOf(puzzle)))).toEqual(factsOf(puzzle));
  }
});

test('a code of version 1 keeps its board', () => {
  const { position } = readPuzzleCode('z1627zt4mqwg5fxwqzwawg97a').game;
  expect(picture(position).slice(1, 4)).toEqual([
    '_ > _ v _ _ _',
    '_ _ _ A _ _ _',
    '_ _ _ 1 _ _ _',
  ]);
});

test('capitals, and letters for 1 and 0, are forgiven', () => {
  const code = codeOf(packPuzzle(30));
  expect(codeOf(readPuzzleCode(code.toUpperCase().replaceAll('1', 'l').replaceAll('0', 'O')))).toBe(
    code,
  );
});

test('every cut, slip and swap is refused', () => {
  const code = codeOf(packPuzzle(30));
  const damaged = [...code].flatMap((letter, at) => [
    code.slice(0, at),
    code.slice(at + 1),
    code.slice(0, at) + code.slice(at + 1),
    ...[...'07hz-\x1b'].map((other) => code.slice(0, at) + other + code.slice(at + 1)),
    code.slice(0, at) + (code[at + 1] ?? '') + letter + code.slice(at + 2),
  ]);
  expect(damaged.filter((each) => each !== code && tryToRead(each))).toEqual([]);
});

test('behind a sound checksum, any numbers give a playable puzzle or a refusal', () => {
  const sound = unpackNumbers(codeOf(packPuzzle(8)).slice(2, -6));
  const changes = fc.array(fc.tuple(fc.nat(sound.length), fc.oneof(fc.nat(9), fc.maxSafeNat())), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(changes, fc.string({ unit: 'binary' }), (edits, noise) => {
      const numbers = [...sound];
      for (const [at, number] of edits) numbers[at] = number;
      const puzzle = tryToRead(sealed(PUZZLE_CODE, packNumbers(numbers)));
      if (puzzle) expect(solve(puzzle.game.position).solutions[0].switches).toBe(puzzle.par);
      expect(tryToRead(noise)).toBeUndefined();
    }),
    { numRuns: 1500 },
  );
});

test('a wrong par is refused with the right one', () => {
  expect(() => readPuzzleCode(writePuzzleCode(packPuzzle(8).game.position, 3))).toThrow('are 1');
});

test('odd lives, strikes and digits out of reading order all come back', () => {
  const puzzle = draw(
    'par 0; moves 2; alien life 999999999; zombie 9 life 13 attack 7 range 2; zombie 2 life 1 attack 3 range 4; A > 9 2 _; _ _ _ _ _; _ _ _ _ _',
  );
  const back = readPuzzleCode(codeOf(puzzle));
  expect(back.game.position).toEqual(puzzle.game.position);
  expect(back).toMatchObject({ origin: { from: 'file' }, isTyped: true, seed: '' });
});

test('a word is taken for a code if it starts as one, or is long and has a letter', () => {
  const words = ['z', 'Z1', '12', '1234567', 'abcdef', '123456A'];
  expect(words.filter(looksLikePuzzleCode)).toEqual(['z', 'Z1', '123456A']);
});

const [ALIEN, ARROW, ZOMBIE, EMPTY] = [[3, 20], [1, 3], [2, 0, 0, 4], [0]];
/** A code for a board of 3x3 at par 0, which is empty after the cells that are given. */
const codeWith = (cells, head = [3, 3, 0, 0], count = 9) =>
  sealed(
    PUZZLE_CODE,
    packNumbers([head, ...cells, ...Array(count - cells.length).fill(EMPTY)].flat()),
  );
const SOUND = [ALIEN, ARROW, ZOMBIE];
const NO_BOARD = 'it does not hold a board.';

test.each([
  ['that is far too long', 'z'.repeat(30_001), 'it is far too long.'],
  ['that is only long', 'z'.repeat(30_000), 'it is cut short or mistyped.'],
  ['with a stray letter', 'z1u', 'no code has "u" in it.'],
  ['without its start', codeWith(SOUND).slice(1), 'every code starts with "z"'],
  ['of a later version', `z2${checksumOf('z2', 6)}`, 'a newer version of the game made it.'],
  ['with an even height', codeWith(SOUND, [4, 3, 0, 0], 12), NO_BOARD],
  ['with an even width', codeWith(SOUND, [3, 4, 0, 0], 12), NO_BOARD],
  ['with three moves', codeWith(SOUND, [3, 3, 2, 0]), NO_BOARD],
  ['with a cell too few', codeWith(SOUND, undefined, 8), NO_BOARD],
  ['with a cell too many', codeWith(SOUND, undefined, 10), NO_BOARD],
  ['without an Alien', codeWith([ARROW, ZOMBIE]), NO_BOARD],
  ['with two Aliens', codeWith([...SOUND, ALIEN]), NO_BOARD],
  ['with one digit twice', codeWith([...SOUND, ZOMBIE]), NO_BOARD],
  ['with a tenth digit', codeWith([ALIEN, ARROW, [2, 9, 0, 4]]), NO_BOARD],
  ['with a life of 0', codeWith([ALIEN, ARROW, [2, 0, 0, 0]]), NO_BOARD],
  ['with an unknown object', codeWith([...SOUND, [1, 99]]), NO_BOARD],
  ['with an unknown sort of cell', codeWith([...SOUND, [4]]), NO_BOARD],
  ['without a zombie', codeWith([ALIEN]), 'there is no zombie.'],
])('a code %s is refused with its cause', (_, code, cause) => {
  expect(picture(readPuzzleCode(codeWith(SOUND)).game.position)[0]).toBe('A > 1');
  expect(() => readPuzzleCode(code)).toThrow(cause);
});
