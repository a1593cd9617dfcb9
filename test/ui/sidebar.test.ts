import { describe, expect, test } from 'vitest';
import { PLANETS } from '../../source/content/planets.ts';
import { makeZombie } from '../../source/engine/position.ts';
import { phaseCountOf } from '../../source/flow/queries.ts';
import { forecastOf } from '../../source/flow/text/forecast.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { fightersOf } from '../../source/ui/sidebar/fighters.ts';
import { draw, fixture } from '../helpers/boards.ts';
import { openScreen } from '../helpers/screen.tsx';
import { orderOf, rowsWith, rowWith } from '../helpers/text.ts';

const PIXELS = { colors: 'full' };
const CLASSIC = newClassic({ rows: 5, columns: 9, zombies: 2, difficulty: 'normal' }, 'ex');

test('each fighter that the move changes shows its life now and after', async () => {
  const screen = await openScreen(
    draw('zombie 1 life 60 attack 50 range 2; A > _ _ 1; _ _ _ _ _; 2 _ _ _ _'),
  );
  await screen.press('Tab', 'Right');
  expect(rowWith(screen.text(), 'A Alien')).toMatch(/100→50\??/);
  expect(rowWith(screen.text(), '1 Zombie')).toMatch(/ 60→40 50\/2/);
  expect(rowWith(screen.text(), '2 Zombie')).toMatch(/ 500 +0\/1/);
});

test('a long name is shortened beside large numbers, and is never blank', async () => {
  const screen = await openScreen(
    draw(
      'mode campaign; kind 1 necromancer; zombie 1 life 9000 attack 999 range 99; A > _ _ 1; _ _ _ _ _; _ _ _ _ _',
    ),
  );
  await screen.press('Tab', 'Right');
  expect(screen.text()).toMatch(/1 Ne\S* 9000→\d{4} 999\/99/);
});

test('a life bar marks the most that the planned move can take', async () => {
  const drawing = 'zombie 1 life 20 attack 0 range 1; _ 1 _; A p _; _ 2 _';
  const screen = await openScreen(draw(drawing), { width: 100 });
  await screen.press('Tab', 'Right');
  const [bar] = rowWith(screen.text(), '1 Zombie').split('1 Zombie')[1].match(/[━═]+/);
  expect(bar.replaceAll('━', '').length / bar.length).toBeCloseTo(0.5, 1);
});

test.each([80, 100, 160])(
  'at %i columns, "If you go" labels its damage and explains its ?',
  async (width) => {
    const drawing = 'zombie 1 life 60 attack 7 range 2; A p _ _ _; _ _ _ _ _; _ _ _ _ 1';
    const text = (await openScreen(draw(drawing), { width })).text();
    expect(rowWith(text, 'If you go')).toMatch(/life \(?\? ?=.*worst/);
    expect(rowWith(text, 'If you go', 4)).toMatch(/right +deal 10 +-7\? *$/);
  },
);

test('a defeated zombie stays listed, with a life of 0', async () => {
  expect((await openScreen(fixture('boards/boxed-in'))).text()).toMatch(/3 Zombie[ ·]+0 +9\/2/);
});

describe('a boss', () => {
  test('has a portrait, a bar with a part for each phase, and its rule, at 80x24', async () => {
    const text = (await openScreen(fixture('hard-positions/boss'), PIXELS)).text();
    expect(rowWith(text, 'BOSS').slice(56)).toMatch(/▄.*1 Eclipse/);
    expect(rowWith(text, 'BOSS', 2).slice(56)).toMatch(/━+┃━+┃━+/);
    const [boss] = fixture('hard-positions/boss').game.position.zombies;
    expect(rowWith(text, `Phase 1/${phaseCountOf(boss)}`)).toContain(
      `ends at ${boss.kind.lifeFloor(boss)}`,
    );
  });

  test.each(PLANETS.map(({ boss }) => boss))(
    '$name has its phases counted rightly in each of them',
    (kind) => {
      const phases = 1 + kind.laterPhases.length;
      for (let phase = 0; phase < phases; phase++) {
        const zombie = makeZombie(
          kind,
          { row: 0, column: 0 },
          { digit: 1, life: 301, attack: 1, range: 1 },
        );
        expect(phaseCountOf({ ...zombie, intent: { phase } })).toBe(phases);
      }
    },
  );
});

describe('the legend', () => {
  test('has every kind of thing on a new Classic board at 80x24, each picture beside its letter', async () => {
    const sidebar = (await openScreen(CLASSIC, PIXELS))
      .text()
      .split('\n')
      .map((row) => row.slice(56))
      .join('\n');
    for (const name of ['^v<> Arrow', 'h Health', 'p Pod', 'r Rock'])
      expect(rowWith(sidebar, name) + rowWith(sidebar, name, 1)).toContain('▄');
    expect(sidebar).toMatch(/You.*Zombie/);
    expect(sidebar).toContain('! hurts');
  });

  test('starts with what is on the board, and leaves out a fallen zombie', async () => {
    const screen = await openScreen(
      draw('mode campaign; zombie 1 life 10 attack 0 range 1; A > 1 _ _; r _ _ _ _; r p _ _ 2'),
      { ...PIXELS, height: 40 },
    );
    await screen.press('right', 'Enter');
    const legend = screen.text().split('Legend')[1];
    expect(screen.position().zombies[0].life).toBe(0);
    expect(legend).not.toMatch(/Shambler *$/m);
    expect(orderOf(legend, ['Health', 'Pod', 'Rock']).slice(0, 2)).toEqual(['Pod', 'Rock']);
  });

  test('is one key away, with the marks, the pieces and the upgrades', async () => {
    const screen = await openScreen(fixture('hard-positions/late'));
    await screen.press('/');
    expect(screen.text()).toContain('where the Alien stops');
    expect(JSON.stringify(screen.store.view.reading)).toMatch(/Warden.*Doubler.*Thorns/);
    await screen.press('Esc');
    expect(screen.text()).toContain('If you go');
  });
});

test("a puzzle of one move leaves out the Alien's life", async () => {
  const screen = await openScreen(packPuzzle(3));
  expect(rowsWith(screen.text(), 'A Alien')[0].trimEnd()).toMatch(/Alien$/);
});

test("the Alien's attack never runs into its life", () => {
  const { position } = CLASSIC.game;
  const lineup = {
    position: { ...position, alien: { ...position.alien, attack: 443 } },
    width: 23,
  };
  expect(fightersOf(lineup, { usual: 0 })[0].figures).toMatch(/^ +443$/);
});

test.each([80, 100, 160])('at %i columns, each life stands under its heading', async (width) => {
  const drawing =
    'alien life 50; zombie 1 life 60 attack 7 range 1; A _ _ _ _; _ _ _ _ _; _ _ _ _ 1';
  const text = (await openScreen(draw(drawing), { width })).text();
  const end = rowWith(text, 'life atk/rng').indexOf(' atk/rng');
  const livesOf = (name) => rowWith(text, name).slice(end - 3, end + 1);
  expect(['A Alien', '1 Zombie'].map(livesOf)).toEqual([' 50 ', ' 60 ']);
});

test('the mark where a zombie will stand has a key in view', async () => {
  const drawing = 'mode campaign; battle 2; turn 2; A _ _ _ _; _ _ _ _ _; _ _ _ _ 1';
  const text = (await openScreen(draw(drawing))).text();
  expect(text).toContain('Shambler 1 steps to (1)');
  expect(text).toContain('(1) zombie 1 goes here');
});

test('a crowded account points to "plan", which tells every part', async () => {
  const screen = await openScreen(fixture('hard-positions/late'));
  await screen.press('Down');
  expect(rowWith(screen.text(), 'This move')).toContain('type "plan"');
  await screen.press('plan down', 'Enter');
  const told = screen.store.view.log.map(({ text }) => text).join(' ');
  const account = forecastOf(screen.position(), 'down').account();
  for (const { name, amount } of [...account.get('attack'), ...account.get('damage')])
    expect(told).toContain(`${amount} from ${name}`);
});

test('a zombie that never acts is not said to do anything after the move', async () => {
  const drawing =
    'mode puzzle; par 2; kind 1 mummy; zombie 1 life 60 attack 0 range 1; A > >; _ _ >; _ _ 1';
  const text = (await openScreen(draw(drawing), { height: 40 })).text();
  expect(text).toContain('1: ');
  expect(text).not.toMatch(/After your move|stays/);
});

test('the narrowest sidebar still says whose numbers have a ?', async () => {
  const rows = ['A p _ _ _ _ _ _ _', '_ _ _ _ _ _ _ _ _', '_ _ _ _ _ _ _ _ 1'].join('; ');
  const screen = await openScreen(draw(`zombie 1 life 60 attack 7 range 2; ${rows}`), {
    colors: 'full',
  });
  expect(rowWith(screen.text(), 'If you go')).toContain('life ?=worst');
});
