import { expect, test } from 'vitest';
import { packPuzzle, tutorialBattle } from '../../source/storage/pack.ts';
import { openScreen } from '../helpers/screen.tsx';
import { logOf } from '../helpers/text.ts';

const keyAskedFor = (screen) => /[Pp]ress (\w+)/.exec(logOf(screen))?.[1];

test.each([
  [1, ['Right', 'Enter']],
  [2, ['Left', 'Enter']],
  [3, ['Right', 'Down', 'Right', 'Enter']],
])('lesson %i asks for one key at a time, and those keys earn every star', async (number, keys) => {
  const screen = await openScreen(packPuzzle(number));
  for (const key of keys) {
    expect([keyAskedFor(screen), logOf(screen).match(/[Pp]ress/g).length]).toEqual([key, 1]);
    await screen.press(key);
  }
  expect(screen.text()).toContain('★★★');
});

test.each(['Up', 'Left', 'Right Up', 'Right Right', 'Right Down Up', 'Right Tab Tab'])(
  'after %s in lesson 3, the prompts lead back to the solution',
  async (slips) => {
    const screen = await openScreen(packPuzzle(3));
    await screen.press(...slips.split(' '));
    for (let count = 0; count < 10 && screen.store.view.scene.type === 'battle'; count++)
      await screen.press(keyAskedFor(screen));
    expect(screen.text()).toContain('★★★');
  },
);

test('the lessons count up to the battle, in which steering is still on', async () => {
  expect((await openScreen(packPuzzle(7))).text()).toContain('Tutorial 7 of 8');
  const battle = await openScreen(tutorialBattle());
  await battle.press('Left');
  expect(battle.text()).toContain('Tutorial 8 of 8');
  expect(battle.position().turnNumber).toBe(1);
});

test.each([1, 2, 3, 4, 5, 6, 7])('all of lesson %i fits at 80x24', async (number) => {
  const puzzle = packPuzzle(number);
  const screen = await openScreen(puzzle);
  expect(screen.text()).toContain(puzzle.lesson.split(' ').at(-1));
});
