import { expect, test, vi } from 'vitest';
import { worstBoards } from '../../scripts/bench/worst.ts';
import { DIRECTIONS } from '../../source/engine/grid.ts';
import { forecastOf, quickForecastOf } from '../../source/flow/text/forecast.ts';
import { richestDirection } from '../../source/ui/battle/plan.ts';
import { draw, read } from '../helpers/boards.ts';
import { openScreen } from '../helpers/screen.tsx';

/** 593 arrows lead to the zombie. */
const SNAKE = draw(
  [
    'zombie 1 life 99999 attack 1 range 1',
    `A${'>'.repeat(97)}v`,
    `v${'<'.repeat(98)}`,
    `${'>'.repeat(98)}v`,
    `v${'<'.repeat(98)}`,
    `${'>'.repeat(98)}v`,
    `v${'<'.repeat(98)}`,
    `1${'_'.repeat(98)}`,
  ].join(';'),
);

const shows = (screen, text) => vi.waitFor(() => expect(screen.text()).toContain(text), 10_000);

test('a sketch is the start of the whole forecast, and promises nothing more', () => {
  const { position } = SNAKE.game;
  const [sketch, whole] = [quickForecastOf(position, 'right'), forecastOf(position, 'right')];
  expect(sketch).toMatchObject({ isSketch: true, isComplete: false, landing: undefined });
  expect(whole).toMatchObject({ isSketch: false, sentence: expect.stringContaining('11860') });
  expect(whole.route.slice(0, sketch.route.length)).toEqual(sketch.route);
  expect(quickForecastOf(position, 'up')).toBe(forecastOf(position, 'up'));
});

test('the screen sketches a long route, and finishes it when the keys rest', async () => {
  const screen = await openScreen(SNAKE);
  await screen.press('Tab');
  await shows(screen, 'Zombie 1 loses 11860');
  expect(screen.frames().some((frame) => frame.includes('Looking ahead'))).toBe(true);
});

test('an arrow beyond the sketch can be reached and steered', async () => {
  const screen = await openScreen(SNAKE);
  await screen.press('Tab', 'ShiftTab', 'Left');
  expect(screen.position().switched).toEqual([{ cell: { row: 5, column: 0 }, from: 'down' }]);
  await shows(screen, '•<]');
});

test("the benchmark's worst board is as long as it says, whichever way the Alien goes", () => {
  const { position } = read(
    worstBoards()['four routes of 9,700 cells with nearly every upgrade'],
  ).game;
  for (const way of DIRECTIONS) {
    const slides = forecastOf(position, way).route.filter(({ type }) => type === 'slide');
    expect(slides.length).toBeGreaterThan(9700);
  }
});

test('on compact tiles, the cursor and the landing are marked, and no attack is', async () => {
  const screen = await openScreen(
    draw([`A${'>'.repeat(7)}r${'_'.repeat(90)}`, '_'.repeat(99), `${'_'.repeat(98)}1`].join(';')),
  );
  await screen.press('Tab', ...Array(6).fill('Right'));
  expect(screen.text()).toContain(' > ━[>]━(>)');
});

test('Tab picks the route with the most arrows, even if they lie beyond its sketch', () => {
  const { position } = draw(
    'zombie 3 life 5 attack 1 range 1; _ _ _ _ _ _ _ _ 1 _ _ _ _ _ _ _ _ _ _; A > 3 _ _ p p p p p p p _ _ > > > _ _; v _ _ _ _ _ _ _ 2 _ _ _ _ _ _ _ _ _ _; v _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _; _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _',
  ).game;
  expect([quickForecastOf(position, 'right').arrows.length, richestDirection(position)]).toEqual([
    1,
    'right',
  ]);
});
