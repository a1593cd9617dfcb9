import { expect, test } from 'vitest';
import { draw, move } from '../helpers/boards.ts';

test.each([
  [2, 3],
  [9, 9],
])('a move of three arrows takes the longest chain from %i to %i', (before, after) => {
  const match = draw(`tally chain ${before}; A > > > _; _ _ _ _ _; _ _ _ _ 1`);
  expect(move(match, 'right').match.tally.chain).toBe(after);
});
