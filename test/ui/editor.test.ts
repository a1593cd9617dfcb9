import { expect, test, vi } from 'vitest';
import { newDraft } from '../../source/modes/draft/draft.ts';
import { draw, picture } from '../helpers/boards.ts';
import { openScreen } from '../helpers/screen.tsx';
import { lastLine, rowWith } from '../helpers/text.ts';

const start = () => openScreen(draw('mode draft; _ _ _ _ _; _ _ _ _ _; A _ _ _ _'));

test('keys place, turn, set life, undo and play', async () => {
  const screen = await start();
  await screen.press(' ', ' ', 'Right', 'Right', 'Tab', ' ', '-', '-', '-', 'Backspace');
  expect(picture(screen.position())[0]).toBe('> _ 1 _ _');
  await vi.waitFor(() => expect(screen.text()).toContain('Par 0, with only one'));
  await screen.press('Enter');
  expect(screen.text()).toContain('trying it out');
  expect(lastLine(screen.text())).toContain('Esc editor');
  await screen.press('Up', 'Enter');
  expect(rowWith(screen.text(), 'ALIEN vs. ZOMBIE')).toContain('EDIT');
  expect(screen.text()).toContain('Solved, with 0 switches');
});

test('keys set the size and the moves, within their limits', async () => {
  const screen = await start();
  await screen.press(']', ']', '[', '{', '}', '#');
  const setting = (name) => screen.text().match(new RegExp(`${name} +< +(\\d+) >`))?.[1];
  expect(['Rows', 'Columns', 'Moves'].map(setting)).toEqual(['5', '7', '2']);
  await screen.press('#');
  expect(setting('Moves')).toBe('1');
});

test('the mouse picks, places, points, erases and sets life', async () => {
  const screen = await start();
  await screen.drag([1, 1], [1, 2]);
  await screen.click('Warden');
  await screen.mouse('click', ...screen.cell(1, 3));
  await screen.mouse('click', ...screen.cell(2, 3));
  await screen.mouse('right-click', ...screen.cell(2, 3));
  await screen.mouse('wheel-up', ...screen.cell(1, 3));
  expect(picture(screen.position()).slice(0, 2)).toEqual(['> _ 1 _ _', '_ _ _ _ _']);
  expect(screen.position().zombies).toMatchObject([{ life: 50, kind: { id: 'warden' } }]);
});

test('keys are heard while the search goes on', async () => {
  const rows = Array(9).fill('> v < ^ > v < ^ >').with(4, '> v < ^ A v < ^ 1');
  const screen = await openScreen(draw(`mode draft; zombie 1 life 9000; ${rows.join(';')}`));
  await screen.press('_');
  expect(picture(screen.position())[0]).toMatch(/^_ v/);
  expect(screen.text()).toContain('Searching');
});

test('the chosen piece is in view in the smallest window', async () => {
  const screen = await openScreen(newDraft(), { width: 66, height: 15 });
  await screen.press('ShiftTab');
  expect(screen.text()).toContain('>U Mummy');
});
