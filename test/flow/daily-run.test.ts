import { expect, test } from 'vitest';
import { todaysRun } from '../../source/flow/menus/daily-run.ts';
import { dailyRun } from '../../source/modes/campaign/daily.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { drawSave } from '../helpers/boards.ts';
import { createEnvironment, scratchFolder, transcript } from '../helpers/environment.ts';
import { openScreen } from '../helpers/screen.tsx';
import { rowWith } from '../helpers/text.ts';

const DATE = '2027-01-04';
const BOARD = 'zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _';
/** Right wins the battle, and Down loses it to the miasma. */
const lastMove = (facts) => drawSave(`mode campaign; ${facts}; alien life 1; turn 30; ${BOARD}`);
const recordsIn = (folder) => openProfile(folder).records.read();
const play = (folder, lines) =>
  transcript(todaysRun(createEnvironment({ folder })), lines, { folder });

test('a date gives one run, with one kind modifier and two cruel ones', () => {
  const dates = Array.from(
    { length: 28 },
    (_, day) => `2027-02-${String(day + 1).padStart(2, '0')}`,
  );
  const runs = dates.map(dailyRun);
  expect(writeBoardFile(dailyRun(dates[0]))).toBe(writeBoardFile(runs[0]));
  expect(runs.map(({ modifiers }) => modifiers.filter(({ isKind }) => isKind).length)).toEqual(
    dates.map(() => 1),
  );
  expect(new Set(runs.map(({ modifiers }) => modifiers.length))).toEqual(new Set([3]));
  expect(new Set(runs.map(({ alienKind }) => alienKind)).size).toBeGreaterThan(3);
});

test.each(Array.from({ length: 9 }, (_, day) => `2027-03-0${day + 1}`))(
  'at 80x24, the first screen of %s names the modifiers and no rank, and help explains them',
  async (date) => {
    const run = dailyRun(date);
    const screen = await openScreen(run, { colors: 'full' });
    expect(screen.text().split('\n')[0]).not.toContain('rank');
    const section = [0, 1, 2].map((below) => rowWith(screen.text(), 'Modifiers', below)).join();
    for (const words of ['help rules', ...run.modifiers.map(({ name }) => name)])
      expect(section).toContain(words);
    await screen.press('help rules', 'Enter');
    for (const { description } of run.modifiers) expect(screen.text()).toContain(description);
  },
);

test('a look spends no attempt, an attempt goes on, and after a discard there is only practice', async () => {
  const folder = scratchFolder();
  await play(folder, []);
  expect(await play(folder, ['up'])).not.toContain('practice');
  expect(await play(folder, [])).toContain('It goes on where you left it.');
  await transcript('title', ['unfinished', 'discard 1', 'y'], { folder });
  const attempt = recordsIn(folder).dailyRuns[DATE];
  expect(await play(folder, ['up'])).toContain('This is practice');
  expect(recordsIn(folder).dailyRuns[DATE]).toEqual(attempt);
});

test('the first attempt ends in a line without spoilers, and a second changes nothing', async () => {
  const folder = scratchFolder();
  const first = await transcript(lastMove(`daily ${DATE}; battle 7`), ['down'], { folder });
  expect(first).toMatch(/^Alien vs\. Zombie run 2027-01-04 ★★★★ ★★×· ···· 6\/12, score \d+$/m);
  const { dailyRuns, standings } = recordsIn(folder);
  const second = await transcript(lastMove(`daily ${DATE}; battle 12`), ['right'], { folder });
  expect(second).toContain('Only your first attempt');
  expect(second).not.toContain('Zombie run 2027');
  expect(recordsIn(folder)).toMatchObject({ dailyRuns, standings });
});

test('the menu shows the last 30 days, with their gaps', async () => {
  const folder = scratchFolder();
  for (const date of ['2026-12-05', '2026-12-06', '2027-01-03'])
    await transcript(lastMove(`daily ${date}; battle 12`), ['right'], { folder });
  const printed = await transcript('title', ['campaign', 'daily', 'days'], { folder });
  expect(printed).toMatch(/played 2 runs, and won 2.*2027-01-02: not played.*2026-12-06: ★/s);
  expect(printed).not.toContain('2026-12-05');
});

test.each([
  ['daily', `daily ${DATE}`],
  ['custom', 'modifier snowball'],
])('a %s win is recorded apart, and opens no rank', async (kind, fact) => {
  const folder = scratchFolder();
  await transcript(lastMove(`${fact}; battle 12`), ['right'], { folder });
  const { standings, runs, customRuns = [], highestRankWon } = recordsIn(folder);
  expect([Object.keys(standings), runs, highestRankWon]).toEqual([[`Campaign (${kind})`], [], 0]);
  expect(customRuns.map(({ modifiers }) => modifiers)).toEqual(
    kind === 'custom' ? [['snowball']] : [],
  );
});

test("the campaign's menu makes a custom run", async () => {
  const printed = await transcript('title', [
    'campaign',
    'modifiers',
    'toll rage toll globe done',
    'zib',
    '1',
  ]);
  expect(printed).toContain('A custom run with Globe, Rage.');
  expect(printed).toContain('Rage: A zombie');
});

test('the tip that switches stay is left out under Whirlwind', async () => {
  const afterMove = (fact) => transcript(drawSave(`mode campaign; ${fact}; ${BOARD}`), ['down']);
  expect(await afterMove('modifier toll')).toContain('your switches stay');
  expect(await afterMove('modifier whirlwind')).not.toContain('your switches stay');
});
