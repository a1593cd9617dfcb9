import { describe, expect, test } from 'vitest';
import { keysFor } from '../../scripts/steering-keys.ts';
import { ZIB } from '../../source/content/aliens.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { actionsOf } from '../../source/modes/actions.ts';
import { applyAll } from '../../source/modes/apply.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { planningBot } from '../../source/solver/bots.ts';
import { draw, fixture, picture } from '../helpers/boards.ts';
import { scratchFolder } from '../helpers/environment.ts';
import { KEY_NAMES } from '../helpers/keys.ts';
import { openScreen } from '../helpers/screen.tsx';
import { lastLine, rowWith } from '../helpers/text.ts';

const THRUST = fixture('boards/one-thrust');
const FATAL = draw(
  'alien life 5; mode campaign; kind 1 spitter; zombie 1 life 50 attack 9 range 9; _ _ _; A _ _; _ _ 1',
);
/** The Spitter covers the last row and the last column. */
const AIMED_AT = draw(
  'alien life 5; mode campaign; kind 1 spitter; zombie 1 life 50 attack 9 range 9; _ _ _; A > _; _ _ 1',
);
const isPlanning = (screen) => screen.text().includes('STEER');
const cursorOn = (screen, row, column) => {
  const [x, y] = screen.cell(row, column);
  return screen.text().split('\n')[y][x - 1] === '[';
};

describe('by keys', () => {
  test('one key for the Alien and one for each arrow drive the route, and Space goes', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('Tab');
    expect(cursorOn(screen, 3, 5)).toBe(true);
    await screen.press('Right', 'Right', 'Down');
    expect([cursorOn(screen, 5, 7), screen.position().switched]).toEqual([true, []]);
    await screen.press('Left', ' ');
    expect(screen.text()).toContain('Every zombie is defeated');
  });

  test.each(['a', 'b', 'c'])(
    "those keys make the bot's plans, turn after turn (seed %s)",
    async (seed) => {
      let run = newRun(ZIB, 1, seed);
      const screen = await openScreen(run);
      while (!outcomeOf(run.game.position)) {
        const plan = planningBot(3)(run.game.position);
        await screen.press(...keysFor(run.game.position, plan).map((key) => KEY_NAMES[key]));
        run = applyAll(run, actionsOf(plan));
        if (!outcomeOf(run.game.position))
          expect(picture(screen.position())).toEqual(picture(run.game.position));
      }
      expect(screen.text()).toContain('is won');
    },
  );

  test('Backspace steps back, and takes back the switch made there', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('Tab', 'Right', 'Right', 'Down', 'Left', 'Backspace');
    expect([cursorOn(screen, 5, 7), screen.position().switched]).toEqual([true, []]);
    await screen.press('Backspace');
    expect(cursorOn(screen, 3, 7)).toBe(true);
    await screen.press('Tab', 'ShiftTab', 'ShiftTab');
    expect(cursorOn(screen, 3, 6)).toBe(true);
  });

  test('each key shows its cost, and one that cannot be paid for moves nothing', async () => {
    const screen = await openScreen(
      draw('mode campaign; energy 1; A ^ > > _; _ _ _ _ _; _ _ _ _ 1'),
    );
    await screen.press('Tab', 'Right');
    expect(screen.text()).toContain('↓←→ switch (1 energy), ↑ keep');
    await screen.press('Right', 'Down');
    expect(screen.text()).toContain('No energy left');
    expect(rowWith(screen.text(), '↑↓← no energy')).toContain('→ keep');
    expect([cursorOn(screen, 1, 3), screen.position().switched.length]).toEqual([true, 1]);
  });

  test('an aim outlasts help and menus, and a new turn has no aim to slip on', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('Tab', 'Right', 'Tab', '?', 'Esc', 'menu', 'Enter', 'Esc');
    expect([isPlanning(screen), cursorOn(screen, 3, 7)]).toEqual([true, true]);
    await screen.press('Enter', 'Enter', 'Up');
    expect([isPlanning(screen), screen.position().turnNumber]).toEqual([true, 2]);
  });

  test('Esc clears an aim, and otherwise opens the menu; steering stays on', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('Tab', 'Right', 'Esc');
    expect(screen.text()).not.toContain('>right');
    await screen.press('Esc');
    expect(screen.text()).toContain('Resume');
    await screen.press('Esc', 'Right');
    expect([screen.text().includes('>right'), screen.position().turnNumber]).toEqual([true, 1]);
  });

  test('steering is remembered for each mode, and the bottom line says which holds', async () => {
    const folder = scratchFolder();
    const bottomLine = async (match, ...keys) => {
      const screen = await openScreen(match, { folder });
      const line = lastLine(screen.text());
      await screen.press(...keys);
      return line;
    };
    expect(await bottomLine(THRUST, 'Tab')).toMatch(/move at once +Tab lay a route/);
    expect(await bottomLine(THRUST)).toMatch(/aim +"=" go without Enter/);
    expect(await bottomLine(FATAL, '=')).toContain('go without Enter');
    expect(await bottomLine(FATAL)).toContain('move at once');
    expect(await bottomLine(THRUST)).toContain('go without Enter');
  });

  test('the mouse aims for one turn, and leaves steering off', async () => {
    const screen = await openScreen(THRUST);
    await screen.click(' up ');
    await screen.press('Enter', 'Left');
    expect(screen.position().turnNumber).toBe(3);
  });

  test.each([
    ['wasd', 'd', 'wasd move'],
    ['vi', 'L', 'hjkl move'],
  ])('with %s keys, %s goes right and a colon begins a command', async (preset, key, caption) => {
    const screen = await openScreen(THRUST);
    await screen.press(`keys ${preset}`, 'Enter', ':arrow 5 7 left', 'Enter');
    expect(screen.text()).toContain(caption);
    await screen.press(key);
    expect(screen.text()).toContain('Every zombie is defeated');
  });

  test.each([
    ['w', 'wasd'],
    ['a', 'wasd'],
    ['jk', 'vi'],
  ])('with the default keys, typing %s tells of %s', async (text, preset) => {
    const screen = await openScreen(THRUST);
    await screen.press(text);
    expect(screen.text()).toContain(`type "keys ${preset}"`);
  });
});

describe('a move that surely loses', () => {
  test('needs its key twice, while another would not', async () => {
    const screen = await openScreen(FATAL);
    await screen.press('=');
    await screen.press('Right');
    expect(screen.text()).toContain('Going right loses the game');
    await screen.press('Down');
    expect(screen.text()).toContain('Going down loses the game');
    await screen.press('Down');
    expect(screen.store.view.scene.title).toBe('Defeat.');
  });

  test('is no longer warned of once a switch has made it safe', async () => {
    const screen = await openScreen(AIMED_AT);
    await screen.press('=');
    await screen.press('Right');
    expect(screen.text()).toContain('Going right loses the game');
    await screen.press('arrow 2 2 up', 'Enter');
    expect(screen.text()).not.toContain('loses the game');
  });

  test('is warned of anew after a switch that leaves it fatal', async () => {
    const screen = await openScreen(AIMED_AT);
    await screen.press('=');
    await screen.press('Right', 'arrow 2 2 down', 'Enter', 'Right');
    expect(screen.text()).toContain('Going right loses the game');
    await screen.press('Right');
    expect(screen.store.view.scene.title).toBe('Defeat.');
  });

  test('is made at once if it is typed, or if every move loses', async () => {
    const doomed = draw('alien life 5; zombie 1 life 50 attack 9 range 9; _ _ _; A _ _; _ _ 1');
    for (const [match, keys] of [
      [FATAL, ['right', 'Enter']],
      [doomed, ['Right']],
    ]) {
      const screen = await openScreen(match);
      await screen.press(...keys);
      expect(screen.store.view.scene.title).toBe('Defeat.');
    }
  });
});

describe('by mouse', () => {
  test('a drag from the Alien draws a whole route, even in strides', async () => {
    const screen = await openScreen(THRUST);
    await screen.drag([3, 5], [3, 7], [5, 7], [5, 5]);
    expect([screen.position().switched.length, screen.position().turnNumber]).toEqual([1, 1]);
    await screen.click('Enter go');
    expect(screen.text()).toContain('Every zombie is defeated');
  });

  test('a dragged arrow points that way, and a clicked one shows its route', async () => {
    const screen = await openScreen(THRUST);
    await screen.drag([5, 7], [5, 6]);
    expect(screen.text()).toMatch(/>right VICTORY/);
    await screen.press('Esc');
    await screen.mouse('click', ...screen.cell(5, 7));
    expect([picture(screen.position())[4][12], screen.text().includes('>right')]).toEqual([
      '^',
      true,
    ]);
  });

  test('hovering tells what a thing is', async () => {
    const screen = await openScreen(THRUST);
    await screen.mouse('hover', ...screen.cell(1, 5));
    expect(screen.text()).toContain('Rock: stops you.');
    await screen.mouse('hover', 79, 5);
    expect(screen.text()).not.toContain('Rock: stops you.');
  });
});

test('going back in a menu keeps the cursor where it was', async () => {
  const screen = await openScreen('title');
  await screen.press('Down', 'Down', 'Enter', 'Esc');
  expect(screen.text()).toContain('> Puzzles');
});

test('a drag that wobbles off a row still draws the route that it meant', async () => {
  const screen = await openScreen(
    draw('zombie 1 life 40 attack 0 range 1; _ _ _ _ _; A _ v v 1; _ _ _ _ _'),
  );
  await screen.drag([2, 1], [1, 1], [1, 2], [2, 2], [2, 3], [2, 4], [3, 4], [3, 5], [2, 5]);
  expect(picture(screen.position())[1]).toBe('A _ > > 1');
  await screen.click('Go right');
  expect(screen.text()).toContain('Every zombie is defeated');
});
