import { expect, test, vi } from 'vitest';
import { dateOf } from '../../source/flow/text/time.ts';

test.each([
  ['2027-01-04T20:00Z', 9, '2027-01-05'],
  ['2027-01-04T03:00Z', -8, '2027-01-03'],
])('at %s, %i hours ahead of UTC, the date is %s', (instant, hours, date) => {
  const now = new Date(instant);
  vi.spyOn(now, 'getTimezoneOffset').mockReturnValue(-hours * 60);
  expect(dateOf(now)).toBe(date);
});
