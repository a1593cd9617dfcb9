import { describe, expect, test } from 'vitest';
import { keysFor } from '../../scripts/steering-keys.ts';
import { ALIEN_KINDS, ZIB } from '../../source/content/aliens.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { withPlan } from '../../source/engine/switches.ts';
import { forecastOf } from '../../source/flow/text/forecast.ts';
import { POWER_PROMPTS } from '../../source/flow/text/tutorial.ts';
import { actionsOf } from '../../source/modes/actions.ts';
import { applyAll } from '../../source/modes/apply.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { battleHint } from '../../source/modes/hint.ts';
import { draw, placeOf } from '../helpers/boards.ts';
import { KEY_NAMES } from '../helpers/keys.ts';
import { arena, armed } from '../helpers/powers.ts';
import { openScreen } from '../helpers/screen.tsx';
import { lastLine, rowWith } from '../helpers/text.ts';

const aimOn = (screen) => {
  const aim = screen.position().armed;
  return aim && [...placeOf(aim), aim.direction].filter(Boolean);
};
const cursorOf = (screen) => placeOf(screen.store.view.plan.aiming);
const switchesOn = (screen) => screen.position().switched.map(placeOf);

describe('by keys', () => {
  test('the cursor starts on the route, visits only allowed tiles, and Esc backs out', async () => {
    const screen = await openScreen(arena('zib'));
    expect(lastLine(screen.text())).toContain('"." power');
    await screen.press('Right', '.');
    expect([cursorOf(screen), rowWith(screen.text(), '◇ Signpost')]).toEqual([
      [3, 3],
      expect.stringContaining('aiming'),
    ]);
    await screen.press('Right');
    expect(cursorOf(screen)).toEqual([3, 6]);
    await screen.press('Esc');
    expect([aimOn(screen), screen.text().match(/◇/g).length]).toEqual([undefined, 1]);
    expect(screen.text()).toContain('>right');
  });

  test('the forecast follows the cursor before anything is armed', async () => {
    const screen = await openScreen(arena('oda'));
    await screen.press('Right', '.');
    expect(rowWith(screen.text(), '>right')).toContain('deal 0');
    await screen.press('Tab', 'Tab');
    const { damage } = forecastOf(armed(arena('oda'), 3, 4).game.position, 'right');
    expect([aimOn(screen), damage.max > 0]).toEqual([undefined, true]);
    expect(rowWith(screen.text(), '>right')).toContain(`deal ${damage.max} `);
  });

  test('a power with a direction lists what each would do, and one key finishes it', async () => {
    const screen = await openScreen(arena('brak'));
    await screen.press('Right', '.');
    const { damage } = forecastOf(armed(arena('brak'), 3, 5, 'up').game.position, 'right');
    expect(screen.text()).toMatch(new RegExp(`If it points.*\\n.* up +deal ${damage.max} `));
    await screen.press('Enter', 'Up');
    expect([aimOn(screen), rowWith(screen.text(), '◆ Hurl')]).toEqual([
      [3, 5, 'up'],
      expect.stringContaining('armed'),
    ]);
  });

  test.each(['.', 'Backspace'])(
    '%s takes an armed power back, and aiming starts there again',
    async (key) => {
      const screen = await openScreen(arena('brak'));
      await screen.press('Right', '.', 'Down', 'Enter', 'Left');
      expect(aimOn(screen)).toEqual([5, 6, 'left']);
      await screen.press(key);
      expect(aimOn(screen)).toBeUndefined();
      await screen.press('.');
      expect(cursorOf(screen)).toEqual([5, 6]);
    },
  );

  test('steering points a laid arrow without energy, and Backspace takes it back there', async () => {
    const screen = await openScreen(arena('zib', 'energy 0'));
    await screen.press('power 3 3 up', 'Enter', 'Right', 'Right');
    expect(lastLine(screen.text())).toContain('↓←→ switch (free), ↑ keep');
    await screen.press('Right');
    expect([aimOn(screen), switchesOn(screen)]).toEqual([[3, 3, 'right'], []]);
    await screen.press('Backspace');
    expect(aimOn(screen)).toBeUndefined();
  });

  test('an arrow that the route takes twice has one key', async () => {
    const screen = await openScreen(
      armed(
        draw(
          'mode campaign; hero fen; alien life 50; _ _ _ _ 1; ^ A > _ <; _ _ _ _ _; arrow 2 3 iron',
        ),
        2,
        4,
      ),
    );
    await screen.press('Right', 'Right', 'Left', 'Down');
    expect(switchesOn(screen)).toEqual([[2, 5]]);
  });

  test('the cursor reaches an arrow that only luck may lead to', () => {
    const { position } = draw(
      'mode campaign; battle 9; zombie 1 life 10 attack 0 range 1; _ _ _ _ _; A p 1 ^ _; _ 2 _ _ _',
    ).game;
    const switches = [{ cell: { row: 1, column: 3 }, direction: 'right' }];
    expect(forecastOf(position, 'right').landing).toBeUndefined();
    expect(keysFor(position, { switches, direction: 'right' })).toEqual([
      'right',
      'right',
      'enter',
    ]);
  });

  test('a power that is not ready says what it needs', async () => {
    const screen = await openScreen(arena('nyx', 'recharge 11'));
    expect(rowWith(screen.text(), '◇ Blink')).toContain('in 11 arrows');
    await screen.press('.');
    expect(screen.text()).toContain('Blink needs 11 more arrows.');
  });

  test.each(ALIEN_KINDS)(
    "every plan of $name's hints can be entered",
    async (kind) => {
      for (const start of [arena(kind.id), newRun(kind, 1, 'keys')]) {
        const screen = await openScreen(start);
        for (let run = start, turn = 0; turn < 3 && !outcomeOf(run.game.position); turn++) {
          const { position } = run.game;
          const hint = battleHint(position);
          await screen.press(
            ...keysFor(position, hint)
              .slice(0, -1)
              .map((key) => KEY_NAMES[key]),
          );
          const [entered, wanted] = [screen.position(), withPlan(position, hint)];
          expect([entered.board, entered.armed]).toEqual([wanted.board, wanted.armed]);
          expect(screen.text()).toContain(`>${hint.direction}`);
          await screen.press('Enter');
          run = applyAll(run, actionsOf(hint));
        }
        screen.close();
      }
    },
    60_000,
  );
});

describe('by mouse', () => {
  test('a click on the power and one on a tile arm it, and a third takes it back', async () => {
    const screen = await openScreen(arena('nyx'));
    await screen.click('◇ Blink');
    await screen.mouse('click', ...screen.cell(3, 5));
    expect([aimOn(screen), screen.text()]).toEqual([
      undefined,
      expect.stringContaining('Blink must be aimed at'),
    ]);
    await screen.mouse('click', ...screen.cell(2, 2));
    expect(aimOn(screen)).toEqual([2, 2]);
    await screen.click('◆ Blink');
    expect(aimOn(screen)).toBeUndefined();
  });

  test('the direction is a second click or a drag, and a click turns it', async () => {
    const screen = await openScreen(arena('zib'));
    await screen.click('◇ Signpost');
    await screen.mouse('click', ...screen.cell(2, 2));
    await screen.mouse('click', ...screen.cell(4, 2));
    expect(aimOn(screen)).toEqual([2, 2, 'down']);
    await screen.mouse('click', ...screen.cell(2, 2));
    expect(aimOn(screen)).toEqual([2, 2, 'left']);
    await screen.click('◆ Signpost');
    await screen.click('◇ Signpost');
    await screen.drag([4, 3], [4, 4]);
    expect(aimOn(screen)).toEqual([4, 3, 'right']);
  });
});

test('the first battle leads through the power key by key, in one line each', async () => {
  const screen = await openScreen(draw('mode campaign; A _ _; _ _ _; _ _ 1'));
  const steps = [
    [['Right'], 'start'],
    [['.'], 'move'],
    [['Enter'], 'point'],
    [['Down'], 'armed'],
  ];
  for (const [keys, prompt] of steps) {
    await screen.press(...keys);
    expect(screen.text()).toContain(POWER_PROMPTS[prompt]);
  }
  await screen.press('Enter');
  expect(screen.text()).not.toContain(POWER_PROMPTS.start);
  expect(screen.text()).toContain('your switches stay');
});

test('the first battle explains crossfire while a route brings it about', async () => {
  const facts = 'mode campaign; zombie 1 life 500 attack 2 range 3';
  const screen = await openScreen(
    draw(`${facts}; _ _ _ 2 _; A > 1 _ _; ${'_ _ _ _ _; '.repeat(4)}_ _ _ _ _`),
  );
  await screen.press('Right');
  expect(screen.text()).toContain('Crossfire: A zombie that hits you also hits');
  await screen.press('Esc', 'Down');
  expect(screen.text()).not.toContain('Crossfire');
});

test.each(ALIEN_KINDS.filter((kind) => kind !== ZIB))(
  "$name's first battle tells of its power",
  async (kind) => {
    const screen = await openScreen(newRun(kind, 1, 'first'));
    expect(screen.text()).toContain(
      `${kind.power.name} (press "."): ${kind.power.description.slice(0, 15)}`,
    );
  },
);
