import { expect, test } from 'vitest';
import { draw, turnOf } from '../helpers/boards.ts';

const play = (drawing) => turnOf(draw(`mode campaign; battle 9; ${drawing}`), 'right');

test('a doubler adds no more than 120 attack', () => {
  const below = '_ _ _ _ _ _ _ _ _ _ _';
  const turn = play(`A > > > > > > > > x 1; ${below}; ${below}`);
  expect(turn.of('hit').map(({ force }) => force)).toEqual([160 + 120]);
});

test('with Cold Pods, only the first pod of a move freezes', () => {
  const turn = play('upgrade cold-pods; A p _ p _; _ 1 _ 2 _; _ _ _ _ _');
  expect(turn.stopped.zombies.map(({ life, isFrozen }) => [life, isFrozen])).toEqual([
    [490, true],
    [490, false],
  ]);
});
