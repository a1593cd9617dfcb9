import { expect, onTestFinished, test, vi } from 'vitest';
import { draw, fixture, switched } from '../helpers/boards.ts';
import { pasted } from '../helpers/keys.ts';
import { openScreen } from '../helpers/screen.tsx';

const THRUST = fixture('boards/one-thrust');
const prompt = (screen) => screen.text().split('\n').at(-2).trim();

function fakeTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
}

/** Presses a key after each of the pauses, and then waits. */
async function pressAfter(screen, key, pauses) {
  for (const pause of pauses) {
    await vi.advanceTimersByTimeAsync(Math.min(pause, 100));
    screen.clock.gap = pause;
    await screen.press(key);
  }
  await vi.advanceTimersByTimeAsync(200);
  await screen.press('\x1b[15~');
}

test.each([
  ['at once', [5000, 30, 30, 30], 2],
  ['after 500 ms', [5000, 500, 30, 30, 30], 2],
  ['with a slow disk', [5000, 500, 30, 130, 0, 0, 130], 2],
  ['never: it is pressed twice', [5000, 500], 3],
])('an arrow key that repeats %s', async (_, pauses, turn) => {
  fakeTimers();
  const screen = await openScreen(THRUST);
  await pressAfter(screen, 'Up', pauses);
  expect(screen.position().turnNumber).toBe(turn);
});

test.each([
  ['held', [5000, 500, 30, 30]],
  ['tapped three times', [5000, 200, 200]],
])('Enter %s on a winning move takes no upgrade', async (_, pauses) => {
  fakeTimers();
  const screen = await openScreen(
    draw('mode campaign; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _'),
  );
  await screen.press('Tab');
  await pressAfter(screen, 'Enter', pauses);
  expect(screen.text()).toContain('is won');
  await pressAfter(screen, 'Enter', [5000]);
  expect(screen.text()).not.toContain('is won');
});

test('a double click opens one screen, not two', async () => {
  const screen = await openScreen('title');
  await screen.click('Classic');
  screen.clock.gap = 150;
  await screen.click(' Start ');
  expect(screen.text()).toContain('Difficulty');
});

test.each([
  '\x1b[1;2D',
  '\x1b[1;3D',
  '\x1b[1;5D',
  '\x1b[1;6D',
  '\x1b\x7f',
  '\x1b[?1;2c',
  '\x1b[97;5u',
])('%j neither moves, undoes nor types', async (key) => {
  const screen = await openScreen(switched(THRUST, [5, 7, 'up']));
  await screen.press(key);
  expect([screen.position().turnNumber, screen.position().switched.length, prompt(screen)]).toEqual(
    [1, 1, '>'],
  );
});

test.each([
  [['one two', '\x1b\x7f', 'x'], 'one x'],
  [['xyz', '\x1b[H', '1', '2'], '12xyz'],
  [['xyzt', 'Left', 'Left', 'Left', '\x1b[3~', '\x1b[3~', '1'], 'x1t'],
  [['one two', '\x1bb', '\x0b', '\x01', '0', '\x05', '1'], '0one 1'],
  [['one two', 'Left', 'CtrlU', 'g'], 'go'],
  [['xe\u0301', 'Backspace'], 'x'],
])('the line is edited as in a shell: %j', async (keys, line) => {
  const screen = await openScreen(THRUST);
  await screen.press(...keys);
  expect(prompt(screen)).toBe(`> ${line}`);
});

test.each([[[' ']], [['?', 'Esc']]])('after %j the arrow keys work', async (keys) => {
  const screen = await openScreen(THRUST);
  await screen.press(...keys, 'Left');
  expect(screen.position().turnNumber).toBe(2);
});

test('with letter keys on another layout, the player is told why, and the direction keys work', async () => {
  const screen = await openScreen(THRUST);
  await screen.press('keys wasd', 'Enter', 'в');
  expect([prompt(screen), screen.text().includes('Latin')]).toEqual(['>', true]);
  await screen.press('Up');
  expect(screen.position().turnNumber).toBe(2);
});

test('a paste that no line can hold is refused, and not repeated', async () => {
  const screen = await openScreen(THRUST);
  await screen.press(pasted('x'.repeat(5000)));
  expect([prompt(screen), screen.text().includes('too long')]).toEqual(['>', true]);
});
