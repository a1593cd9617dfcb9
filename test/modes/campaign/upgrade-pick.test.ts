import { expect, test } from 'vitest';
import { apply } from '../../../source/modes/apply.ts';
import { upgradesOffered } from '../../../source/modes/campaign/run.ts';
import { draw, move, seeds } from '../../helpers/boards.ts';

test('Second Heart gives its life at once, as well as raising the limit', () => {
  const { match } = move(
    draw('mode campaign; alien life 40; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _'),
    'right',
  );
  const won = seeds(100)
    .map((seed) => ({ ...match, seed }))
    .find((run) => upgradesOffered(run).some(({ id }) => id === 'second-heart'));
  const next = apply(won, { type: 'pick-upgrade', upgrade: 'second-heart' }).match;
  expect(next.game.position.alien).toMatchObject({ life: 90, maxLife: 150 });
});
