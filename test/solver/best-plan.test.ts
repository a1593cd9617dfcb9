import { expect, test } from 'vitest';
import { findBestPlan } from '../../source/solver/best-plan.ts';
import { draw } from '../helpers/boards.ts';

test('the best plan takes a wound for a hard ram, but not a fatal one', () => {
  const below = '_ _ _ _ _ _ _ _ _';
  const ramsWith = (life) => {
    const { game } = draw(
      `alien life ${life}; zombie 1 life 500 attack 10 range 3; A > > > > > > > 1; ${below}; ${below}`,
    );
    return findBestPlan(game.position, { switches: 0, work: 10_000 }).plan.direction === 'right';
  };
  expect([ramsWith(11), ramsWith(10)]).toEqual([true, false]);
});
