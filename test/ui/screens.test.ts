import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test, vi } from 'vitest';
import { ZIB } from '../../source/content/aliens.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { newDraft } from '../../source/modes/draft/draft.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { matches } from '../helpers/arbitraries.ts';
import { draw, fixture } from '../helpers/boards.ts';
import { enterScratchFolder } from '../helpers/environment.ts';
import { KEYS, pasted } from '../helpers/keys.ts';
import { openScreen } from '../helpers/screen.tsx';
import { rowWith } from '../helpers/text.ts';

const THRUST = fixture('boards/one-thrust');
const HUGE = newClassic({ rows: 99, columns: 99, zombies: 9, difficulty: 'normal' }, 'huge');
const prompt = (screen) => screen.text().split('\n').at(-2).trim();

test('the play screen at 80x24', async () => {
  const screen = await openScreen(THRUST);
  await screen.press('Tab', 'Right', 'Right', 'Down', 'Left');
  await expect(screen.text()).toMatchFileSnapshot('../../fixtures/screens/plan.txt');
});

test('Enter, Enter from the title starts Classic, and arrow keys change a setting', async () => {
  const screen = await openScreen('title');
  await screen.press('Enter', 'Down', 'Down', 'Down', 'Right', 'Up', 'Up', 'Up', 'Enter');
  expect(screen.text()).toContain('3 Zombie');
});

test('a click on a setting steps it, with no question to type an answer to', async () => {
  const screen = await openScreen('title');
  for (const text of ['Classic', 'Difficulty', ' Start ']) await screen.click(text);
  expect(screen.text()).toContain('Classic (hard)');
});

test('a 99x99 board scrolls under its labels, with the zombies signposted', async () => {
  const text = (await openScreen(HUGE)).text();
  const labels = rowWith(text, '49  50  51');
  expect(text.match(/^50 .*/m)[0].indexOf('A')).toBe(labels.indexOf('50'));
  expect(text).toMatch(/Zombies( [↑↓←→][\d,]+)+/);
});

test.each([
  ['wheel-right', 0, 1],
  ['wheel-left', 0, -1],
  ['wheel-down', 1, 0],
  ['wheel-up', -1, 0],
])('%s pans a large board, and the cells go with their labels', async (wheel, down, right) => {
  const screen = await openScreen(HUGE);
  const alienOnScreen = () => {
    const rows = screen.text().split('\n');
    const y = rows.findIndex((row) => row.startsWith('50 '));
    const x = rowWith(screen.text(), '49  50  51').indexOf('50');
    expect(rows[y][x]).toBe('A');
    return { x, y };
  };
  const before = alienOnScreen();
  await screen.mouse(wheel, 10, 8);
  const after = alienOnScreen();
  expect([Math.sign(before.y - after.y), Math.sign(before.x - after.x)]).toEqual([down, right]);
});

test('below the smallest size it says what is needed', async () => {
  expect((await openScreen(THRUST, { width: 40 })).text()).toContain('The game needs 66x15');
});

describe('the prompt', () => {
  test('completes, recalls and clears', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('ar', 'Tab', ' 5 7 d', 'Tab', 'Enter', 'CtrlP');
    expect(prompt(screen)).toBe('> arrow 5 7 down');
    await screen.press('CtrlU');
    expect(prompt(screen)).toBe('>');
  });

  test('edits in the middle, without moving the Alien', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('xyz😀', 'Backspace', 'Left', 'Backspace', 'Y');
    expect([prompt(screen), screen.position().turnNumber]).toEqual(['> xYz', 1]);
  });

  test.each(['Left', 'Right', '!', '\x02', 'Backspace'])(
    'is not thrown off by %j before the text',
    async (key) => {
      const screen = await openScreen(THRUST);
      await screen.press(key, 'abc');
      expect(prompt(screen)).toBe('> abc');
    },
  );

  test('keeps its cursor within the text', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('ab', 'Right', 'c', 'Left', 'Left', 'Left', 'x', '\x1b[3~', 'd');
    expect(prompt(screen)).toBe('> xdbc');
  });

  test('takes a paste as text', async () => {
    const screen = await openScreen(THRUST);
    await screen.press(pasted('zap \x1b[31mé\n'));
    expect(prompt(screen)).toBe('> zap ?[31mé');
  });

  test('takes no letter as an answer until Enter', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('quit', 'Enter', 'y');
    expect([prompt(screen), screen.state.hasEnded]).toEqual(['Quit the game? (y/n) > y', false]);
    await screen.press('Backspace', 'no', 'Enter');
    expect([prompt(screen), screen.text().includes('not a command')]).toEqual(['>', false]);
  });

  test('a planning key paints one frame', async () => {
    const screen = await openScreen(THRUST);
    const before = screen.frames().length;
    await screen.press('Tab', 'Right', 'Up', 'Backspace');
    expect(screen.frames().length - before).toBe(4);
  });

  test('paints no state between a command and its result', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('undo', 'Enter');
    expect(screen.frames().join()).not.toMatch(/Esc\S* back/);
  });

  test('Esc backs out of a question', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('arrow', 'Enter');
    expect(prompt(screen)).toBe('Which row (1 to 5)? >');
    await screen.press('Esc');
    expect(prompt(screen)).toBe('>');
  });
});

describe('animation', () => {
  test('shows the Alien stepping, its trail and its attack, and then each zombie', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const screen = await openScreen(fixture('boards/pierce'), { speed: 'normal' });
    await screen.press('Right');
    const frames = [];
    for (let time = 0; time < 4000 && screen.store.view.isBusy; time += 20) {
      await vi.advanceTimersByTimeAsync(20);
      frames.push(screen.text());
    }
    vi.useRealTimers();
    expect([frames[0], frames.at(-1)]).toEqual([
      expect.stringContaining('turn 1,'),
      expect.stringContaining('turn 2,'),
    ]);
    let rest = frames;
    for (const sight of [
      /Alien +100 +20 /,
      / \. +A /,
      /Alien +100 +40 /,
      /\*x\*/,
      /-40/,
      /Their turn/,
      /Your turn/,
    ]) {
      const index = rest.findIndex((frame) => sight.test(frame));
      expect(index, `the next frame with ${sight}`).not.toBe(-1);
      rest = rest.slice(index);
    }
  });

  test('any key ends it; text is kept, and an arrow key is not', async () => {
    const screen = await openScreen(THRUST, { speed: 'slow' });
    await screen.press('Right', 'x');
    expect([screen.store.view.isBusy, prompt(screen)]).toEqual([false, '> x']);
    await screen.press('Esc', 'Up', 'Left');
    expect([screen.store.view.isBusy, screen.position().turnNumber]).toEqual([false, 3]);
  });
});

describe('planning', () => {
  test('a hint is shown on the board, and one key accepts it', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('*');
    expect(rowWith(screen.text(), 'ALIEN vs. ZOMBIE')).toContain('HINT');
    expect(rowWith(screen.text(), '>right')).toContain('VICTORY');
    const [, y] = screen.cell(5, 7);
    expect(screen.text().split('\n')[y]).toContain('•');
    await screen.press('Esc');
    expect(screen.text()).not.toContain('HINT');
    await screen.press('*', 'Enter');
    expect(screen.text()).toMatch(/Hints used +1/);
  });

  test("with a hint on the board, its direction's key accepts it, and another puts it away", async () => {
    const screen = await openScreen(THRUST);
    await screen.press('*', 'Up');
    expect([screen.text().includes('HINT'), screen.position().turnNumber]).toEqual([false, 1]);
    await screen.press('*', 'Right');
    expect(screen.text()).toContain('Every zombie is defeated');
  });

  test('a game can be played with the mouse alone', async () => {
    const screen = await openScreen('title');
    for (const text of ['Puzzles', 'Wrong way']) await screen.click(text);
    await screen.mouse('right-click', ...screen.cell(4, 3));
    expect(screen.text()).toContain('•v]');
    await screen.mouse('click', ...screen.cell(4, 5));
    expect(JSON.stringify(screen.store.view.log)).toContain('Zombie 1 at row 4, column 5');
    await screen.click('Bksp back');
    await screen.mouse('click', ...screen.cell(4, 3));
    await screen.mouse('click', ...screen.cell(4, 3));
    for (const text of ['Enter go']) await screen.click(text);
    expect(screen.text()).toContain('★★★');
  });

  test('the log scrolls back by key and by wheel', async () => {
    const screen = await openScreen(THRUST);
    await screen.press('right; left; up', 'Enter');
    expect(screen.text()).not.toContain('sends the Alien at once');
    await screen.press(...Array(20).fill('PageUp'));
    expect(screen.text()).toContain('sends the Alien at once');
    await screen.mouse('wheel-down', 5, 20);
    expect(screen.text()).not.toContain('sends the Alien at once');
  });
});

test('the campaign shows energy, intents and threats without colour', async () => {
  const screen = await openScreen(
    draw(
      'mode campaign; kind 2 warden; zombie 1 life 50 attack 5 range 1; A _ _ _ 1; _ _ _ _ _; 2 _ _ _ _',
    ),
  );
  const text = screen.text();
  expect(text).toContain('energy 3');
  expect(text).toMatch(/\(1\)←═*1 50/);
  const [x, y] = screen.cell(1, 3);
  expect(
    text
      .split('\n')
      .slice(y - 1, y + 3)
      .map((row) => row.slice(x - 2, x + 3))
      .join(),
    'a threatened cell',
  ).toContain('!');
  expect(rowWith(text, '###', 1), "the Warden's shield").toMatch(/^3 +W /);
});

test('the card game takes a letter with Enter, Up or Down, or a click, and nothing else plays a round', async () => {
  const screen = await openScreen('title');
  const rounds = () => screen.store.view.scene.results.length;
  await screen.press('cards', 'Enter', '游戏', 'Enter', 'P', 'Enter');
  expect(rowWith(screen.text(), 'Round 1 / 10')).toContain('Score 0');
  expect(screen.text()).toMatch(/You +Computer/);
  expect(screen.text(), 'the back of a card').toContain('/\\/\\');
  for (const [line, answer] of [
    ['help', 'Guess whether'],
    ['hello', '"hello" will not do'],
    ['', 'An empty line will not do'],
  ]) {
    await screen.press(...(line ? [line] : []), 'Enter');
    expect([screen.text().includes(answer), rounds()]).toEqual([true, 0]);
  }
  // Each Enter that follows a guess only ends the look at the cards.
  await screen.press('h', 'Enter');
  expect(screen.text()).toMatch(/RIGHT!|WRONG/);
  await screen.press('Enter', 'Up', 'Enter');
  await screen.click('↓ lower');
  await screen.press('Enter');
  expect(rounds()).toBe(3);
  await screen.press(...Array(7).fill(['Down', 'Enter']).flat());
  expect(screen.text()).toMatch(/游戏, you guessed right \d+\/10 rounds/);
  await screen.press('Esc');
  expect(screen.text()).toContain('Campaign');
});

test('the card game says that a letter needs Enter, and that an Ace is the highest', async () => {
  const screen = await openScreen('title');
  await screen.press('cards', 'Enter', 'Ann', 'Enter');
  expect(screen.text()).toMatch(/P play +Q quit +\(letter, then Enter\)/);
  await screen.press('p', 'Enter', ...Array(10).fill(['Down', 'Enter']).flat());
  const frames = screen.frames().join();
  expect(frames).toContain('card is the Ace, the highest of all');
  expect(frames).not.toContain('1 (Ace)');
});

test('any keys, at any size, leave a playable game in a frame that fits', async () => {
  enterScratchFolder();
  const keys = fc.constantFrom(
    ...Object.keys(KEYS).filter((name) => !['CtrlC', 'CtrlZ'].includes(name)),
    ...[
      'Tab',
      'Enter',
      'Down',
      '?',
      '!',
      'n',
      'u',
      '1',
      ' ',
      ';',
      '游',
      '😀',
      'arrow ',
      'look ',
      'load',
      pasted('a\x1b]0;x\x07\nb'),
    ],
  );
  const click = fc.tuple(
    fc.constantFrom('click', 'right-click', 'wheel-up'),
    fc.nat(99),
    fc.nat(39),
  );
  const start = fc.oneof(
    matches,
    fc.constantFrom('title', packPuzzle(7), newRun(ZIB, 1, 'keys'), HUGE),
  );
  const size = fc.record({
    width: fc.integer({ min: 66, max: 100 }),
    height: fc.integer({ min: 15, max: 40 }),
    isAscii: fc.boolean(),
    colors: fc.constantFrom(0, 'full'),
  });
  await fc.assert(
    fc.asyncProperty(
      start,
      size,
      fc.array(fc.oneof(keys, keys, click), { maxLength: 25, size: 'max' }),
      async (source, look, inputs) => {
        const screen = await openScreen(source, look);
        for (const input of inputs) {
          await (Array.isArray(input) ? screen.mouse(...input) : screen.press(input));
          const rows = screen.text().split('\n');
          expect([
            rows.length,
            rows.filter((row) => stringWidth(row) > look.width || /\p{Cc}/u.test(row)),
          ]).toEqual([look.height, []]);
        }
        const { question, reading } = screen.store.view;
        expect(Boolean(question || reading || screen.state.hasEnded)).toBe(true);
        screen.close();
      },
    ),
    { numRuns: 30 },
  );
});

test.each(['', 'classic', 'campaign', 'puzzles', 'options'])(
  '? opens help at the menu "%s", which then asks again',
  async (menu) => {
    const screen = await openScreen('title');
    if (menu) await screen.press(menu, 'Enter');
    const { text } = screen.store.view.question;
    await screen.press('?');
    expect(screen.text()).toContain('[Commands]');
    await screen.press('Esc');
    expect([screen.store.view.question.text, screen.store.view.notices]).toEqual([text, []]);
  },
);

test('a menu keeps its place under help, whatever the wheel does there', async () => {
  const screen = await openScreen('title');
  await screen.press('Down', 'Down');
  const before = screen.text();
  await screen.press('?');
  await screen.mouse('wheel-down', 10, 10);
  await screen.press('Esc');
  expect(screen.text()).toBe(before);
});

test("? at a game's own menu gives that game's help", async () => {
  const screen = await openScreen(newDraft());
  await screen.press('Esc', '?');
  expect(JSON.stringify(screen.store.view.reading)).toContain('Put a piece on a tile');
});

test('each notch of a burst of the wheel counts, in help and in a menu', async () => {
  const screen = await openScreen('title', { width: 66, height: 15 });
  const burst = () => Promise.all([1, 2, 3].map(() => screen.mouse('wheel-down', 9, 9)));
  await burst();
  expect(screen.text()).toContain('> Daily');
  await screen.press('?');
  await burst();
  expect(screen.text()).toContain('lines 10 to');
});
