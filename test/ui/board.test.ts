import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runAtBattle } from '../../scripts/bot-play.ts';
import { ZIB } from '../../source/content/aliens.ts';
import { CINDER } from '../../source/content/planets.ts';
import { FAMILIES } from '../../source/content/upgrades/index.ts';
import { sizeOf } from '../../source/engine/board.ts';
import { dealBattle } from '../../source/modes/campaign/battle.ts';
import { BOSS } from '../../source/modes/campaign/encounters.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { layOut } from '../../source/ui/battle/layout.ts';
import { matches } from '../helpers/arbitraries.ts';
import { draw, fixture } from '../helpers/boards.ts';
import { scratchFolder } from '../helpers/environment.ts';
import { openScreen } from '../helpers/screen.tsx';
import { rowsWith, rowWith } from '../helpers/text.ts';

const HUGE = newClassic({ rows: 99, columns: 99, zombies: 9, difficulty: 'normal' }, 'huge');
const PIXELS = { colors: 'full' };

describe.each([
  ['pixels', PIXELS],
  ['letters', {}],
])('in %s', (_, look) => {
  test('a route has numbers only at the cursor and on whoever is hit', async () => {
    const screen = await openScreen(
      draw('zombie 1 life 90 attack 0 range 1; _ _ _ _ _ _ _; 1 _ A > _ > <; _ _ _ _ _ _ _'),
      look,
    );
    await screen.press('Tab', 'Right', 'Tab');
    const tiles = [-1, 0, 1].map((down) =>
      screen
        .text()
        .split('\n')
        [screen.cell(2, 1)[1] + down].slice(screen.cell(2, 1)[0] - 2, screen.cell(2, 7)[0] + 4),
    );
    expect([...new Set(tiles.join('\n').match(/\+?\d+/g))].sort()).toEqual(['+40', '1', '30']);
  });

  test('pointing at a zombie, by key, mouse or look, shows its threat alone', async () => {
    const screen = await openScreen(
      draw(
        'zombie 1 life 9 attack 5 range 1; zombie 2 life 9 attack 20 range 1; 1 _ _ _ _ _ _; _ _ _ A _ _ _; _ _ _ _ _ _ 2',
      ),
      look,
    );
    const marks = () =>
      [
        ...new Set(
          screen
            .text()
            .split('\n')
            .slice(1, screen.cell(3, 1)[1] + 2)
            .flatMap((row) => row.slice(0, screen.cell(1, 7)[0] + 4).match(/!+/g) ?? []),
        ),
      ].sort();
    expect(marks()).toEqual(['!', '!!']);
    for (const shown of [['!'], ['!!'], ['!', '!!']]) {
      await screen.press('#');
      expect(marks()).toEqual(shown);
    }
    await screen.mouse('hover', ...screen.cell(3, 7));
    expect(marks()).toEqual(['!!']);
    await screen.mouse('hover', 0, 0);
    await screen.press('!', 'look z1', 'Enter');
    expect(marks()).toEqual(['!']);
  });

  test('on compact tiles a zombie is one digit, which runs into no other', async () => {
    const crowded = newClassic({ rows: 11, columns: 13, zombies: 9, difficulty: 'normal' }, 'ex');
    const rows = (await openScreen(crowded, look)).text().split('\n').slice(2, 13);
    expect(
      rows
        .flatMap((row) => row.slice(3, 56).match(/\d+/g) ?? [])
        .sort()
        .join(''),
    ).toBe('123456789');
  });

  test('every zombie shows its digit on the board, and its name and life in the sidebar, whatever the route', async () => {
    await fc.assert(
      fc.asyncProperty(
        matches,
        fc.constantFrom([80, 24], [100, 30]),
        async (match, [width, height]) => {
          const screen = await openScreen(
            { ...match, seed: 'maple-42' },
            { ...look, width, height },
          );
          await screen.press('Tab');
          const { board, zombies } = match.game.position;
          const sidebar = layOut(
            { width, height },
            sizeOf(board),
            look === PIXELS ? 'pixels' : 'letters',
          ).sidebar.width;
          const drawn = screen
            .text()
            .split('\n')
            .map((row) => row.slice(0, width - sidebar))
            .join('\n');
          for (const { digit, life, kind } of zombies) {
            expect(drawn).toMatch(new RegExp(`${digit}[ ★](\\d|KO)|[ *[]${digit}[ *\\]]`));
            expect(screen.text()).toMatch(
              new RegExp(`${digit} ★?${kind.name.slice(0, 4)}.*(\\n.*)? ${life}\\b`),
            );
          }
          screen.close();
        },
      ),
      { numRuns: 25 },
    );
  });

  test('at 80x24 the sidebar has nine zombies and the forecast', async () => {
    const text = (await openScreen(HUGE, look)).text();
    expect(text.match(/\d Zombie +\d+ +\d+\/\d+/g)).toHaveLength(9);
    expect(rowWith(text, 'If you go', 4)).toContain('right');
  });

  test('at 80x24 a last battle has energy, the rule of its boss and a count of the upgrades that do not fit', async () => {
    const start = runAtBattle(
      newRun(ZIB, 1, 'last', {
        upgrades: FAMILIES.flatMap(({ upgrades }) => upgrades.slice(0, 2)).slice(1),
      }),
      12,
    );
    const run = { ...start, path: start.path.with(-1, { planet: CINDER, encounter: BOSS }) };
    const text = (await openScreen({ ...run, game: dealBattle(run, 100) }, look)).text();
    for (const words of ['energy 4', 'Immune until', run.upgrades[0].name])
      expect(text).toContain(words);
    expect(text).toMatch(/\d+( | *\n.*)more/);
  });
});

test('the usual boards are in sprites at 80x24, and these grow with the window', () => {
  const widthAt = (width, height) =>
    layOut({ width, height }, { rows: 5, columns: 9 }, 'pixels').tile.width;
  expect([widthAt(80, 24), widthAt(120, 30), widthAt(150, 42), widthAt(200, 55)]).toEqual([
    6, 8, 12, 18,
  ]);
});

test('a large board is panned by keys, the wheel and look, and comes back for a move', async () => {
  const screen = await openScreen(HUGE, PIXELS);
  const corner = () =>
    screen
      .text()
      .split('\n')
      .slice(1, 3)
      .map((row) => Number(/\d+/.exec(row)));
  const [column, row] = corner();
  await screen.press(']');
  await screen.mouse('wheel-down', 20, 5);
  expect([corner(), screen.position().turnNumber]).toEqual([[column + 3, row + 3], 1]);
  await screen.press('look 1 1', 'Enter');
  expect(corner()).toEqual([1, 1]);
  await screen.press('Up');
  expect(screen.text()).toMatch(/^\d\d .* A /m);
});

test('the graphics command changes the look at once, and is remembered', async () => {
  const folder = scratchFolder();
  const screen = await openScreen(fixture('boards/ring'), { ...PIXELS, folder });
  expect(screen.text()).toContain('▄');
  await screen.press('graphics letters', 'Enter');
  expect(screen.raw()).not.toMatch(/▄|48;/);
  expect(openProfile(folder).preferences.read().graphics).toBe('letters');
});

test('every page paints its whole background', async () => {
  const screen = await openScreen('title', PIXELS);
  for (const keys of [
    [],
    ['puzzles'],
    ['1'],
    ['help'],
    ['right'],
    ['title; campaign'],
    ['zib'],
    ['title; cards'],
    ['Al'],
  ]) {
    await screen.press(...keys.flatMap((line) => [line, 'Enter']));
    const painted = screen.rows().map((row) => row.filter(({ pen }) => pen.background).length);
    expect(painted).toEqual(Array(24).fill(80));
  }
});

test('the log says what was loaded, and keeps every step for scrolling back', async () => {
  const screen = await openScreen({ at: 'match', match: fixture('boards/ring'), file: 'ring.avz' });
  await screen.press('Right');
  const said = screen.store.view.log.map(({ text }) => text).join('\n');
  expect(said).toMatch(/^Loaded ring.avz/);
  expect(rowsWith(said, 'Arrow steers')).toHaveLength(4);
  await screen.press('PageUp');
  expect(screen.text()).toContain('Every step');
  expect(screen.text()).toContain('trail grows back');
});

test('Classic shows danger until the player hides it, and remembers that', async () => {
  const folder = scratchFolder();
  const first = await openScreen(fixture('boards/ring'), { folder });
  expect(first.store.view.scene.showsThreats).toBe(true);
  await first.press('!');
  const second = await openScreen(fixture('boards/ring'), { folder });
  expect(second.store.view.scene.showsThreats).toBe(false);
});
