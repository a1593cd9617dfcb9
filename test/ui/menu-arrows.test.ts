import { describe, expect, test } from 'vitest';
import { drawSave } from '../helpers/boards.ts';
import { openScreen } from '../helpers/screen.tsx';

const lastBlow = (battle) =>
  drawSave(
    `mode campaign; battle ${battle}; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _`,
  );

async function afterWinning(battle, options) {
  const screen = await openScreen(lastBlow(battle), options);
  await screen.press('Right', 'Enter');
  return screen;
}

/** Presses the keys and Enter, and gives the answer that the menu has sent. */
async function answerAfter(screen, keys) {
  const answers = [];
  screen.store.answer = (text) => answers.push(text);
  await screen.press(...keys.split(' ').filter(Boolean), 'Enter');
  return answers.join();
}

describe.each([
  [80, 24],
  [160, 45],
])('between battles at %ix%i', (width, height) => {
  test.each([
    ['Down', '2'],
    ['Down Down Down', 'rest'],
    ['Up', 'review'],
    ['Down Up', '1'],
    ['Right Left Left', '1'],
    ['Tab Tab Tab', 'rest'],
  ])('%s leads to %s', async (keys, answer) => {
    const screen = await afterWinning(1, { width, height, colors: 'full' });
    expect(await answerAfter(screen, keys)).toBe(answer);
  });
});

test('doors that have become a list are walked with Down', async () => {
  const screen = await afterWinning(1, { width: 66, height: 15 });
  expect(await answerAfter(screen, 'Right Down')).toBe('2');
});

test.each([
  [80, 24, 'Right Down', 'campaign'],
  [160, 45, 'Right Right', 'puzzles'],
  [160, 45, 'Left', 'classic'],
])('on the title at %ix%i, %s leads to %s', async (width, height, keys, answer) => {
  expect(await answerAfter(await openScreen('title', { width, height }), keys)).toBe(answer);
});

test.each([
  [80, 24, 'Up'],
  [160, 45, 'Down'],
])('on the title at %ix%i, %s reaches the row of minor choices', async (width, height, key) => {
  const screen = await openScreen('title', { width, height });
  const minor = screen.store.view.question.choices.filter(({ isMinor }) => isMinor);
  expect(await answerAfter(screen, `${key} Right`)).toBe(minor[1].answer);
});

test('in two rows of aliens, Down goes to the one below', async () => {
  const aliens = await openScreen('title');
  await aliens.press('campaign', 'Enter');
  expect(await answerAfter(aliens, 'Right Down')).toBe('ulu');
});

test('below the aliens, Down walks the other ways to play', async () => {
  const aliens = await openScreen('title', { width: 160, height: 45 });
  await aliens.press('campaign', 'Enter');
  expect(await answerAfter(aliens, 'Right Down Down')).toBe('challenge');
});

test('after a won run, Down leads to the minor choices, and Up leads back', async () => {
  const won = await afterWinning(12);
  await won.press('Right', 'Down');
  expect(won.text()).toMatch(/> (Last board|Export|Title)/);
  await won.press('Up');
  expect(won.text()).toContain('> Again');
});

test.each([
  ['Down Down', '3'],
  ['Up', 'new'],
  ['Right Left', '1'],
])('in the gallery, %s leads to %s', async (keys, answer) => {
  const screen = await openScreen('title');
  await screen.press('puzzles', 'Enter');
  expect(await answerAfter(screen, keys)).toBe(answer);
});
