import { expect, test } from 'vitest';
import { apply } from '../../source/modes/apply.ts';
import { draw, picture, switched } from '../helpers/boards.ts';

test('undo takes back the latest switch first', () => {
  const match = switched(draw('A > >; _ _ _; _ _ 1'), [1, 2, 'up'], [1, 3, 'down']);
  expect(picture(apply(match, { type: 'undo' }).match.game.position)[0]).toBe('A ^ >');
});
