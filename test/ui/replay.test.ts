import { expect, test } from 'vitest';
import { twoBattles } from '../helpers/histories.ts';
import { openScreen } from '../helpers/screen.tsx';

test('keys pause, step, jump and take over', async () => {
  const screen = await openScreen({ at: 'replay', history: twoBattles() });
  expect(screen.text()).toMatch(/REPLAY.*any key pauses/s);
  await screen.press(' ');
  expect(screen.text()).toMatch(/step 1 of .*Space play/s);
  await screen.press('Left', 'Right', 'Right', ' ');
  expect(screen.text()).toContain('step 2 of');
  await screen.press('Down');
  expect(screen.text()).toMatch(/2\/4.*turn 1/);
  await screen.press('Enter');
  expect(screen.text()).toMatch(/Practice.*Tab plan/s);
});

test('a click on the bar jumps there', async () => {
  const screen = await openScreen({ at: 'replay', history: twoBattles() });
  await screen.press(' ');
  const rows = screen.text().split('\n');
  const y = rows.findIndex((row) => row.includes(' step 1 of'));
  await screen.mouse('click', rows[y].indexOf(' step') - 1, y);
  expect(screen.text()).toMatch(/step (\d+) of \1,/);
  await screen.mouse('click', rows[y].search(/[━─]/), y);
  expect(screen.text()).toContain('step 0 of');
});
