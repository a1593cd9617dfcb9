import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../source/engine/position.ts';
import { actionsOf } from '../../source/modes/actions.ts';
import { apply, applyAll } from '../../source/modes/apply.ts';
import { appraise, keepsDecoys, prove, simplified } from '../../source/modes/puzzle/appraisal.ts';
import { CHAPTERS, PACK_SIZE } from '../../source/modes/puzzle/chapters.ts';
import { dailyPuzzle } from '../../source/modes/puzzle/daily.ts';
import { hoarderWins } from '../../source/modes/puzzle/decoys.ts';
import { pieceAt, pieceCells } from '../../source/modes/puzzle/edits.ts';
import { generatePuzzle } from '../../source/modes/puzzle/generator.ts';
import { puzzleLines } from '../../source/modes/puzzle/lines.ts';
import { starsOf } from '../../source/modes/puzzle/puzzle.ts';
import { solve } from '../../source/modes/puzzle/solve.ts';
import { longestStreak, streakOf } from '../../source/modes/puzzle/streaks.ts';
import { branchesOfMove } from '../../source/solver/branches.ts';
import { forecast } from '../../source/solver/forecast.ts';
import { readBoardFile } from '../../source/storage/board-file/index.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { fileOf, move, picture, read, seeds, switched } from '../helpers/boards.ts';

function expectProven(puzzle, par) {
  const { position } = puzzle.game;
  const { solutions, isCutShort } = solve(position);
  expect([solutions.map(({ switches }) => switches), isCutShort]).toEqual([[par], false]);
  expect(solutions[0].hasTie).toBe(false);
  expect(outcomeOf(applyAll(puzzle, solutions[0].plans.flatMap(actionsOf)).game.position)).toBe(
    'victory',
  );
}

const FIRST_WITH_DECOYS = 101;
const PACK = Array.from({ length: PACK_SIZE }, (_, index) => packPuzzle(index + 1));

test.each(PACK.map((puzzle) => [puzzle.origin.number, puzzle]))(
  'puzzle %i has exactly one solution at its par, and none below',
  (_, puzzle) => {
    expectProven(puzzle, puzzle.par);
  },
);

describe.each(CHAPTERS.slice(2))('the chapter $name', ({ numbers }) => {
  const proofs = numbers.map((number) =>
    prove(PACK[number - 1].game.position, 9, { work: Infinity }),
  );
  const later = proofs.slice(2);

  test('has no idle piece past its openers', () => {
    const hasDecoys = numbers[0] >= FIRST_WITH_DECOYS;
    const simpler = later.map((proof) =>
      simplified(proof, { work: Infinity }, hasDecoys ? keepsDecoys(proof) : undefined),
    );
    expect(simpler).toEqual(later.map(() => undefined));
  });

  test('fools the bots, tempts with a near miss, and grows harder', () => {
    const scores = later.map(appraise);
    expect(
      scores.filter(
        ({ foolsGreedy, foolsLearner, nearMisses }) =>
          !foolsGreedy || !foolsLearner || nearMisses === 0,
      ),
    ).toEqual([]);
    for (const part of [scores.slice(0, 5), scores.slice(5)]) {
      expect(part).toEqual(part.toSorted((a, b) => a.difficulty - b.difficulty));
    }
  });
});

test.each(PACK.slice(FIRST_WITH_DECOYS - 1).map((puzzle) => [puzzle.origin.number, puzzle]))(
  'puzzle %i has a decoy, and the hoarder fails at par and with any number of switches',
  (_, { game: { position }, par }) => {
    const { decoys, foolsHoarder } = appraise(prove(position, par, { work: Infinity }));
    expect(decoys).toBeGreaterThan(0);
    expect(foolsHoarder).toBe(true);
    expect(hoarderWins([...puzzleLines(position, Infinity, { work: Infinity })])).toBe(false);
  },
);

test('the last puzzle has only one win, as its lesson says', () => {
  const lines = [...puzzleLines(PACK.at(-1).game.position, Infinity, { work: Infinity })];
  expect(lines.filter(({ isWin }) => isWin)).toHaveLength(1);
});

describe('a puzzle of two moves', () => {
  const waited = move(PACK[91], 'down').match;

  test('lets the zombies act between them, and counts the switches of both', () => {
    expect(picture(waited.game.position)).toEqual(['^ v _', '. 1 _', 'A _ _']);
    const { match } = move(switched(waited, [1, 1, 'right']), 'up');
    expect([outcomeOf(match.game.position), match.tally]).toMatchObject([
      'victory',
      { moves: 1, switches: 1 },
    ]);
  });

  test('starts again after a fall, a miss or an undo', () => {
    const ends = [move(PACK[91], 'left'), move(waited, 'left'), apply(waited, { type: 'undo' })];
    for (const { match } of ends) expect(match.game.position).toEqual(PACK[91].game.position);
  });

  test('is saved between them', () => {
    const saved = switched(waited, [1, 2, 'left']);
    const loaded = read(writeBoardFile(saved));
    expect(loaded.game.position).toEqual(saved.game.position);
    expect(apply(loaded, { type: 'restart' }).match.game.position).toEqual(PACK[91].game.position);
  });
});

test('the first forty rise, and open with lessons', () => {
  const pars = PACK.slice(0, 40).map(({ par }) => par);
  expect(pars).toEqual(pars.toSorted());
  expect(PACK.slice(0, 6).every(({ lesson }) => lesson)).toBe(true);
});

/** Players share a seed or a date, so the board that it gives must not change by accident. */
function expectAsReleased(puzzle, title) {
  const released = fs.readFileSync('fixtures/seeded-puzzles.txt', 'utf8').split('\n\n');
  const { position } = puzzle.game;
  const zombies = position.zombies.map(({ kind, life }) => `${kind.id} ${life}`);
  const drawn = [`${title}: ${zombies.join(', ')}`, ...picture(position)].join('\n');
  expect(drawn).toBe(released.find((entry) => entry.startsWith(`${title}:`))?.trimEnd());
}

test.each([1, 2, 3, 4, 5, 6, 7])(
  'a generated puzzle of par %i has exactly one solution, and its seed keeps giving it',
  (par) => {
    for (const seed of seeds(3)) {
      const puzzle = generatePuzzle(par, seed);
      expectProven(puzzle, par);
      expectAsReleased(puzzle, `par ${par}, ${seed}`);
      expect(puzzle).toMatchObject({ par, seed, origin: { from: 'generator' } });
    }
  },
);

test('a failed move resets the board and keeps the switches', () => {
  const puzzle = switched(PACK[2], [2, 3, 'up']);
  const { match } = move(puzzle, 'right');
  expect([match.game.position, match.tally.moves]).toEqual([puzzle.game.position, 1]);
});

test("a pod's tie goes against the player", () => {
  const text = fileOf('par 0; zombie 1 life 10; zombie 2 life 40; _ 1 _ _ _; A p > _ v; _ 2 _ _ <');
  const lucky = readBoardFile(Buffer.from(text), { seed: '', isTrusted: true });
  const { branches } = branchesOfMove(lucky.game.position, 'right');
  expect(branches.map(({ turn }) => outcomeOf(turn.position)).sort()).toEqual([
    'victory',
    undefined,
  ]);
  expect(outcomeOf(move(lucky, 'right').match.game.position)).toBeUndefined();
  expect(forecast(lucky.game.position, 'right').wins).toBe('never');
});

test('hints lead to the solution one step at a time, even from wrong switches', () => {
  let puzzle = switched(PACK[19], [3, 1, 'down']);
  const reasons = [];
  while (!outcomeOf(puzzle.game.position)) {
    const { match } = apply(puzzle, { type: 'hint' });
    reasons.push(match.hint.reason.type);
    puzzle = applyAll(match, actionsOf(match.hint));
  }
  expect(reasons).toEqual(['stray-switch', 'next-switch', 'next-switch', 'next-switch', 'ready']);
});

test.each([
  [3, 0, 3],
  [4, 0, 2],
  [6, 0, 1],
  [3, 1, 2],
  [3, 3, 1],
  [9, 9, 1],
  [2, 0, 3],
])('at par 3, %i switches and %i hints earn %i stars', (switches, hints, stars) => {
  expect(starsOf({ par: 3, tally: { switches, hints } })).toBe(stars);
});

describe('the daily', () => {
  test('is the same on a date, and another on the next', () => {
    const [first, again, next] = ['2027-01-05', '2027-01-05', '2027-01-06'].map((date) =>
      picture(dailyPuzzle(date).game.position),
    );
    expect(again).toEqual(first);
    expect(next).not.toEqual(first);
  });

  test.each([
    [4, 'mirror'],
    [5, 'portal'],
    [6, 'bloater'],
    [7, 'warden'],
    [8, 'doubler'],
    [9, 'shambler'],
    [10, 'portal'],
  ])(
    'on day %i of a week it has a %s, one solution, and decoys that fool the hoarder',
    (day, piece) => {
      const puzzle = dailyPuzzle(`2027-01-${String(day).padStart(2, '0')}`);
      const { position } = puzzle.game;
      expect(
        pieceCells(position)
          .map((cell) => pieceAt(position, cell))
          .join(),
      ).toContain(piece);
      expectProven(puzzle, puzzle.par);
      expect(hoarderWins(prove(position, puzzle.par, { work: Infinity }).lines)).toBe(false);
      expectAsReleased(puzzle, puzzle.seed);
    },
  );

  test('keeps a streak alive until the end of the next day', () => {
    const solved = ['2026-12-20', '2026-12-30', '2026-12-31', '2027-01-01'].map((date) => ({
      date,
    }));
    expect(
      ['2027-01-01', '2027-01-02', '2027-01-03'].map((date) => streakOf(solved, { date })),
    ).toEqual([3, 3, 0]);
    expect(longestStreak(solved)).toBe(3);
  });
});
