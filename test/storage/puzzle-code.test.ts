import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK_NUMBERS } from '../../source/modes/puzzle/chapters.ts';
import { solve } from '../../source/modes/puzzle/solve.ts';
import { packNumbers, unpackNumbers } from '../../source/storage/bits.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import {
  PuzzleCodeError,
  readPuzzleCode,
  sealed,
  writePuzzleCode,
} from '../../source/storage/puzzle-code.ts';
import { picture } from '../helpers/boards.ts';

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
    if (error instanceof PuzzleCodeError) return undefined;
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
      const puzzle = tryToRead(sealed(packNumbers(numbers)));
      if (puzzle) expect(solve(puzzle.game.position).solutions[0].switches).toBe(puzzle.par);
      expect(tryToRead(noise)).toBeUndefined();
    }),
    { numRuns: 1500 },
  );
});

test('a wrong par is refused with the right one', () => {
  expect(() => readPuzzleCode(writePuzzleCode(packPuzzle(8).game.position, 3))).toThrow('are 1');
});
