import { expect, test } from 'vitest';
import { Random } from '../../source/engine/random.ts';
import { deal, isRight } from '../../source/modes/cards/cards.ts';

const WEAKEST_FIRST = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1];

test('all 156 pairs are judged with the Ace high', () => {
  const pairs = WEAKEST_FIRST.flatMap((player) =>
    WEAKEST_FIRST.filter((card) => card !== player).map((computer) => ({ player, computer })),
  );
  expect(pairs).toHaveLength(156);
  for (const pair of pairs) {
    const isHigher = WEAKEST_FIRST.indexOf(pair.computer) > WEAKEST_FIRST.indexOf(pair.player);
    expect([isRight(pair, 'higher'), isRight(pair, 'lower')]).toEqual([isHigher, !isHigher]);
  }
});

test('every pair of different cards is dealt about equally often, and no other', () => {
  const random = Random.fromSeed('deal');
  const counts = new Map();
  for (let count = 0; count < 156_000; count++) {
    const { player, computer } = deal(random);
    const pair =
      player === computer || Math.max(player, computer) > 13 ? 'wrong' : `${player} ${computer}`;
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  expect([counts.size, counts.has('wrong')]).toEqual([156, false]);
  expect([...counts.values()].filter((count) => Math.abs(count - 1000) > 130)).toEqual([]);
});
