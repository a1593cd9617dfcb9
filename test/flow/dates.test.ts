import { expect, onTestFinished, test, vi } from 'vitest';
import { dayOf } from '../../source/flow/text/time.ts';
import { dailyPuzzle } from '../../source/modes/puzzle/daily.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { dailyStreak } from '../../source/storage/progress.ts';
import { solutionOf } from '../helpers/boards.ts';
import { scratchFolder, transcript } from '../helpers/environment.ts';

test.each([
  ['2027-01-04T20:00Z', 9, '2027-01-05'],
  ['2027-01-04T03:00Z', -8, '2027-01-03'],
])('at %s, %i hours ahead of UTC, the date is %s', (instant, hours, date) => {
  const now = new Date(instant);
  vi.spyOn(now, 'getTimezoneOffset').mockReturnValue(-hours * 60);
  expect(dayOf(now)).toEqual({ date, utcOffset: hours });
});

test.each([
  ['west over the date line', -10, 13, '2027-01-06', 2],
  ['as far, and then a day late', -10, 13, '2027-01-07', 1],
  ['east to Sydney, a day late', 0, 11, '2027-01-06', 1],
  ['east over the date line, a day late', 13, -10, '2027-01-06', 1],
])(
  'after a daily on 2027-01-04 and a trip %s, the streak is right',
  async (_, from, to, date, streak) => {
    const folder = scratchFolder();
    const offset = vi.spyOn(Date.prototype, 'getTimezoneOffset');
    onTestFinished(() => offset.mockRestore());
    const streakOn = () => dailyStreak(openProfile(folder).records.read(), { date, utcOffset: to });
    const solve = (day, hours) => {
      offset.mockReturnValue(-hours * 60);
      const puzzle = dailyPuzzle(day);
      return transcript(puzzle, [solutionOf(puzzle)], { folder });
    };
    await solve('2027-01-04', from);
    expect(streakOn()).toBe(streak - 1);
    await solve(date, to);
    expect(streakOn()).toBe(streak);
  },
);

test('a daily that was begun on another board goes on with that board, and counts', async () => {
  const [folder, date] = [scratchFolder(), '2027-01-04'];
  const older = { ...packPuzzle(43), title: undefined, origin: { from: 'daily', date } };
  await transcript(older, ['down'], { folder, date });
  const printed = await transcript('title', ['daily', solutionOf(older)], { folder, date });
  expect(printed).toMatch(/Daily 2027-01-04 ★★★ .*, 2 tries, streak 1$/m);
});
