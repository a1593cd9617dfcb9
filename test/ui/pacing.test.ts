import { expect, test } from 'vitest';
import { endTimes } from '../../source/ui/pacing.ts';
import { draw, fixture, turnOf } from '../helpers/boards.ts';

const lengthOf = (match, speed = 'normal') => endTimes(turnOf(match, 'right').steps, speed).at(-1);

test('a usual round is paced at about two seconds, and a long route is sped up', () => {
  const long = draw([`A${'>'.repeat(98)}`, '_'.repeat(99), `1${'_'.repeat(98)}`].join(';'));
  expect(Math.round(lengthOf(fixture('boards/pierce')) / 1000)).toBe(2);
  expect(lengthOf(long)).toBeLessThan(3000);
  expect(lengthOf(long, 'instant')).toBe(0);
});
