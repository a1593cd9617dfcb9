import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { idsOf } from '../../source/content/index.ts';
import { MODIFIERS } from '../../source/content/modifiers/index.ts';
import { InputError } from '../../source/flow/answers.ts';
import { sharedRun } from '../../source/flow/menus/challenge.ts';
import { sharedPuzzle } from '../../source/flow/menus/puzzles.ts';
import { RANKS } from '../../source/modes/campaign/ranks.ts';
import { BATTLES } from '../../source/modes/campaign/schedule.ts';
import { checksumOf } from '../../source/storage/bits.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import {
  readChallengeCode,
  SIZES,
  writeChallengeCode,
} from '../../source/storage/challenge-code.ts';
import { CHALLENGE_CODE, sealed } from '../../source/storage/codes.ts';
import { move, read } from '../helpers/boards.ts';
import { battlesWith, challengeWith } from '../helpers/challenges.ts';

const STORED = Object.entries(
  JSON.parse(fs.readFileSync('fixtures/challenge-codes-1.json', 'utf8')),
);
const [[CODE]] = STORED;
const PUZZLE = 'z162489x4k8s5vsa4m8nn0nzx3pwq9541b8h5gr6zgbv';

const below = (size) => fc.nat(size - 1);
const battle = (life) => fc.record({ life, turns: fc.integer({ min: 1, max: SIZES.turns }) });
const win = battle(fc.integer({ min: 1, max: 100 }));
const challenges = fc.record(
  {
    fingerprint: below(SIZES.fingerprint),
    alien: below(SIZES.alien),
    rank: fc.integer({ min: 1, max: SIZES.rank }),
    modifiers: fc.subarray([...Array(20).keys()]),
    seedNumber: below(SIZES.seedNumber),
    score: below(SIZES.score),
    isAssisted: fc.boolean(),
    battles: fc.oneof(
      fc.array(win, { minLength: 12, maxLength: 12 }),
      fc
        .tuple(fc.array(win, { maxLength: 11 }), battle(fc.constant(0)))
        .map(([wins, defeat]) => [...wins, defeat]),
    ),
  },
  { noNullPrototype: true },
);
const letter = fc.constantFrom(...'0123456789abcdefghjkmnpqrstvwxyz');

/** The run, or nothing for a clear refusal. Any other error fails the test. */
function tryToOpen(text) {
  try {
    return sharedRun(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/will not do as a challenge code: [a-z].+\.$/s);
    return undefined;
  }
}

function expectPlayable(run) {
  const { match } = move(run, 'up');
  expect([match.tally.moves, read(writeBoardFile(match)).rival]).toEqual([1, run.rival]);
}

test.each(STORED)('the stored code %s keeps its meaning', (code, challenge) => {
  expect([readChallengeCode(code), writeChallengeCode(challenge)]).toEqual([challenge, code]);
});

test('aliens and modifiers keep the places by which codes name them', () => {
  expect(idsOf(ALIEN_KINDS).join(' ')).toMatch(/^zib brak nyx oda ulu fen\b/);
  expect(idsOf(MODIFIERS).slice(0, 16).join(' ')).toBe(
    'snowball tinder encore globe minefield heirloom ambush whirlwind landslide toll fence scales hunger satchel swarm rage',
  );
});

test('a code has room for all of the content', () => {
  expect(ALIEN_KINDS.length).toBeLessThanOrEqual(SIZES.alien);
  expect(RANKS.length).toBeLessThanOrEqual(SIZES.rank);
  expect(2 ** MODIFIERS.length).toBeLessThanOrEqual(SIZES.modifiers);
  expect(BATTLES).toBe(SIZES.battles);
});

test('any challenge comes back from its code, which fits one line, and gives a playable run', () => {
  fc.assert(
    fc.property(challenges, (challenge) => {
      const code = writeChallengeCode(challenge);
      expect(`alien-vs-zombie challenge ${code}`).toHaveLength(78);
      expect(readChallengeCode(code)).toEqual(challenge);
      expectPlayable(sharedRun(code));
    }),
    { numRuns: 200 },
  );
});

test('a huge score and a very long battle are capped, and spoil nothing else', () => {
  const code = writeChallengeCode(challengeWith({ score: 1e6, battles: [{ life: 0, turns: 99 }] }));
  expect(readChallengeCode(code)).toEqual(
    challengeWith({ score: 29_999, battles: [{ life: 0, turns: 30 }] }),
  );
});

test('any other text is refused clearly', () => {
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string().map((text) => `x1${text}`),
  );
  fc.assert(
    fc.property(texts, (text) => tryToOpen(text) === undefined),
    { numRuns: 1000 },
  );
});

test('a code with letters changed, added or removed is never taken for another run', () => {
  const edits = fc.tuple(below(CODE.length), fc.nat(3), fc.string({ unit: letter, maxLength: 3 }));
  const { rival, seed } = sharedRun(CODE);
  fc.assert(
    fc.property(edits, ([at, removed, added]) => {
      const edited = CODE.slice(0, at) + added + CODE.slice(at + removed);
      const run = tryToOpen(edited);
      expect(run && [run.rival, run.seed]).toEqual(edited === CODE ? [rival, seed] : undefined);
    }),
    { numRuns: 1000 },
  );
});

test('any body with a right checksum gives a playable run or a clear refusal', () => {
  const bodies = fc.oneof(
    fc.string({ unit: letter, minLength: 44, maxLength: 44 }),
    fc.string({ unit: letter, maxLength: 60 }),
  );
  fc.assert(
    fc.property(bodies, (body) => {
      const run = tryToOpen(sealed(CHALLENGE_CODE, body));
      if (run) expectPlayable(run);
    }),
    { numRuns: 1000 },
  );
});

const MISTYPED = `${CODE.slice(0, -1)}${CODE.endsWith('2') ? 3 : 2}`;
const codeWith = (...lives) =>
  writeChallengeCode(challengeWith({ battles: battlesWith(...lives) }));

test.each([
  ['cut short', `npx alien-vs-zombie challenge ${CODE.slice(0, 40)}.`, 'only 40 of its 52'],
  ['without its start', CODE.slice(1), 'its start may be cut off'],
  ['mistyped', MISTYPED, 'it is mistyped'],
  ['mistyped and wrapped', `${MISTYPED.slice(0, 30)} ${MISTYPED.slice(30)}`, 'it is mistyped'],
  ['with a letter too many', `${CODE}2`, 'too long, with 53'],
  ['with a letter that no code has', `${CODE.slice(0, -1)}u`, 'no code has "u"'],
  ['of a puzzle', `alien-vs-zombie puzzle ${PUZZLE}`, "it is a puzzle's code"],
  ['of a newer version', `x2abc${checksumOf('x2abc', 6)}`, 'a newer version'],
  ['of a run that has not ended', codeWith(50, 50), 'does not hold a run'],
  ['of a run that goes on after a defeat', codeWith(0, 0), 'does not hold a run'],
])('a code %s is refused with that cause', (_, text, cause) => {
  expect(() => sharedRun(text)).toThrow(cause);
});

test("a challenge's code is refused as a puzzle, with the command that opens it", () => {
  expect(() => sharedPuzzle(CODE)).toThrow('Open it with "alien-vs-zombie challenge CODE"');
});
