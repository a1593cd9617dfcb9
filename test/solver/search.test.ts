import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCells, objectAt } from '../../source/engine/board.ts';
import { DIRECTIONS } from '../../source/engine/grid.ts';
import { switchArrow } from '../../source/engine/switches.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { findBestPlan } from '../../source/solver/best-plan.ts';
import { branchesOfMove } from '../../source/solver/branches.ts';
import { isSureWin, search } from '../../source/solver/search.ts';
import { draw, fixture } from '../helpers/boards.ts';

/** Counts the sure wins by their number of switches, trying every arrow, reached or not. */
function bruteForce(position, arrows, max, made = 0, wins = [0, 0, 0, 0]) {
  wins[made] += DIRECTIONS.filter((way) => isSureWin(branchesOfMove(position, way))).length;
  for (const [index, cell] of made < max ? arrows.entries() : []) {
    for (const direction of DIRECTIONS.filter(
      (way) => way !== objectAt(position.board, cell).points,
    )) {
      bruteForce(
        switchArrow(position, { cell, direction }),
        arrows.slice(index + 1),
        max,
        made + 1,
        wins,
      );
    }
  }
  return wins;
}

const smallBoards = fc
  .tuple(
    fc.shuffledSubarray([...'A12^v<>^v<pp__r'], { minLength: 15 }),
    fc.integer({ min: 1, max: 8 }),
    fc.integer({ min: 1, max: 4 }),
  )
  .map(([marks, first, second]) => {
    const rows = [0, 5, 10].map((start) => marks.slice(start, start + 5).join(' '));
    return draw(
      `zombie 1 life ${first * 10} attack 1 range 1; zombie 2 life ${second * 10} attack 1 range 1; ${rows.join(';')}`,
    ).game.position;
  });

test('the search finds the same shortest sure wins as brute force', () => {
  let solvable = 0;
  fc.assert(
    fc.property(smallBoards, (position) => {
      const expected = bruteForce(
        position,
        findCells(position.board, (object) => object.points !== undefined),
        3,
      );
      const fewest = expected.findIndex(Boolean);
      const found = [0, 0, 0, 0];
      search(position, { switches: 3, work: Infinity }, (plan, branchSet) => {
        found[plan.switches.length] += Number(isSureWin(branchSet));
        return false;
      });
      expect([found.findIndex(Boolean), found[fewest]]).toEqual([fewest, expected[fewest]]);
      const best = findBestPlan(position, { switches: 3, work: Infinity });
      expect(best.isSureWin ? best.plan.switches.length : -1).toBe(fewest);
      if (fewest > 0) solvable += 1;
    }),
    { numRuns: 120 },
  );
  expect(solvable).toBeGreaterThan(20);
});

test('it finds the one thrust', () => {
  expect(
    findBestPlan(fixture('boards/one-thrust').game.position, { switches: 4, work: Infinity }).plan,
  ).toEqual({
    switches: [{ cell: { row: 4, column: 6 }, direction: 'left' }],
    direction: 'right',
  });
});

test('it is bounded by work, says so, and gives the same plan every time', () => {
  const { position } = newClassic(
    { rows: 31, columns: 31, zombies: 9, difficulty: 'hard' },
    'big',
  ).game;
  const best = findBestPlan(position, { switches: 9, work: 20_000 });
  expect(best.isCutShort).toBe(true);
  expect(findBestPlan(position, { switches: 9, work: 20_000 })).toEqual(best);
});

test('it never spends more energy than there is', () => {
  const { position } = draw('mode campaign; energy 1; A > > > >; > > > > >; > > > > 1').game;
  let max = 0;
  search(position, { switches: 4, work: Infinity }, ({ switches }) => {
    max = Math.max(max, switches.length);
    return false;
  });
  expect(max).toBe(1);
});
