import { expect, test } from 'vitest';
import { twoBattles } from '../helpers/replays.ts';
import { openScreen } from '../helpers/screen.tsx';
import { rowWith } from '../helpers/text.ts';

test('keys pause, step, jump and take over', async () => {
  const screen = await openScreen({ at: 'replay', recording: twoBattles() });
  const row = (label) => rowWith(screen.text(), label);
  expect(row('any key')).toContain('pauses');
  await screen.press(' ');
  expect([row(', speed'), row('Space')]).toEqual([
    expect.stringContaining('step 1 of'),
    expect.stringContaining('Space play'),
  ]);
  await screen.press('Left', 'Right', 'Right', ' ');
  expect(row(', speed')).toContain('step 2 of');
  await screen.press('Down');
  expect(row('REPLAY')).toMatch(/2\/4.*turn 1/);
  await screen.press('Enter');
  expect(row('Practice')).toContain('turn 1');
  expect(screen.text()).toContain('go without Enter');
});

test('the route that was taken is lit before it is run, with its account and no forecast', async () => {
  const screen = await openScreen({ at: 'replay', recording: twoBattles() }, { height: 30 });
  expect(rowWith(screen.text(), 'This move', 1)).toMatch(/Attack +\d+/);
  expect(screen.text()).not.toContain('If you go');
});

test('a click on the bar jumps there', async () => {
  const screen = await openScreen({ at: 'replay', recording: twoBattles() });
  await screen.press(' ');
  const rows = screen.text().split('\n');
  const y = rows.findIndex((row) => row.includes(' step 1 of'));
  await screen.mouse('click', rows[y].indexOf(' step') - 1, y);
  expect(screen.text()).toMatch(/step (\d+) of \1,/);
  await screen.mouse('click', rows[y].search(/[━─]/), y);
  expect(screen.text()).toContain('step 0 of');
});
