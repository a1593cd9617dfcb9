import { expect, test } from 'vitest';
import { battleOf, zombie } from '../../helpers/battles.ts';
import { move } from '../../helpers/boards.ts';

test.each([
  ['a ram', 'A > 1 _ _'],
  ['a rout, after the zombies have had their turn', 'A w _ _ 1'],
])('a result counts the turns played, in a battle that ends by %s', (_, row) => {
  const facts = `turn 3; ${zombie(1, 20, 0, 0)}; start-life 1 80; ${zombie(2, 0)}`;
  const { match } = move(battleOf(`${facts}; ${row}; w w _ _ _; _ _ _ _ _`), 'right');
  expect(match.results).toMatchObject([{ battle: 9, turns: 3 }]);
});
