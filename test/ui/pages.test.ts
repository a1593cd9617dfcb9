import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { PALETTE_PIECES } from '../../source/flow/text/pieces.ts';
import { newDraft } from '../../source/modes/draft/draft.ts';
import { drawSave } from '../helpers/boards.ts';
import { scratchFolder, transcript } from '../helpers/environment.ts';
import { openScreen } from '../helpers/screen.tsx';
import { answerTo, orderOf, rowWith } from '../helpers/text.ts';

const LARGE = [
  [120, 30],
  [160, 45],
  [200, 60],
];
const LOOKS = ['full', 0];

const lastBlow = (facts) =>
  drawSave(`mode campaign; ${facts}; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _`);

async function openPage(name, options) {
  const screen = await openScreen('title', options);
  if (name) await screen.press(name, 'Enter');
  return screen;
}

/** The rows between the header and the prompt. */
const bodyOf = (screen) => screen.text().split('\n').slice(1, -2);

describe.each(LARGE)('at %ix%i', (width, height) => {
  // The letters look has no sky, so all that is on the screen is the page's own.
  test.each(['', 'classic', 'campaign', 'options', 'records', 'puzzles'])(
    'the page "%s" spreads over the window',
    async (name) => {
      const rows = bodyOf(await openPage(name, { width, height })).filter((row) => row.trim());
      const left = Math.min(...rows.map((row) => row.search(/\S/)));
      const right = Math.max(...rows.map((row) => row.trimEnd().length));
      expect(right - left).toBeGreaterThan(Math.max(76, width * 0.45));
    },
  );

  test('the title has a tile for each mode, which a click opens', async () => {
    const screen = await openPage('', { width, height, colors: 'full' });
    const modes = ['Classic', 'Campaign', 'Puzzles', 'Daily', 'Cards'];
    expect(orderOf(rowWith(screen.text(), 'Classic'), modes)).toEqual(modes);
    await screen.click('Puzzles');
    expect(screen.text()).toContain('Which puzzle?');
  });
});

test("an entry in the title's bottom row is described while it is selected", async () => {
  const screen = await openPage('');
  expect(screen.text()).not.toContain('Make a puzzle');
  await screen.press('Up');
  expect(rowWith(screen.text(), 'What will it be?')).toContain('Make a puzzle, and share it.');
});

test("Classic's setup shows a board of the size that is set, and its menu stands still", async () => {
  const screen = await openPage('classic', { width: 160, height: 45 });
  const place = () => [
    bodyOf(screen).findIndex((row) => row.includes('Columns')),
    rowWith(screen.text(), 'Columns').indexOf('Columns'),
  ];
  const before = place();
  expect(screen.text()).toMatch(/ 8 +9 +\n/);
  await screen.press('Down', 'Down', 'Right');
  expect(screen.text()).toMatch(/ 10 +11 +\n/);
  expect(place()).toEqual(before);
});

test("at 80x24, the campaign's menu has a card for each alien, and explains the selected one's power", async () => {
  const screen = await openPage('campaign', { colors: 'full', folder: scratchFolder() });
  for (const { name, power } of ALIEN_KINDS) {
    expect(rowWith(screen.text(), ` ${name} `)).toMatch(/║.*▄/);
    expect(screen.text().replace(/\s+/g, ' ')).toContain(`${power.name}: ${power.description}`);
    await screen.press('Tab');
  }
});

test("at 80x24, the campaign's menu says what its other choices are, and a click opens one", async () => {
  const screen = await openPage('campaign', { colors: 'full', folder: scratchFolder() });
  expect(rowWith(screen.text(), 'Daily run')).toContain('the same for everyone');
  expect(rowWith(screen.text(), 'Feats  ')).toContain('more to unlock');
  await screen.click('a friend has sent');
  expect(screen.text()).toContain('Which code?');
});

describe('a won run', () => {
  const FACTS =
    'battle 12; tally switches 9 wounds 9; seed moon; upgrade bash; best-move battle 9 damage 880 arrows 16';
  const win = async (options, facts = FACTS) => {
    const screen = await openScreen(lastBlow(facts), { folder: scratchFolder(), ...options });
    await screen.press('Right', 'Enter');
    return screen;
  };

  describe.each(LOOKS)('with colours %s', (colors) => {
    test.each([[80, 24], ...LARGE])(
      'is mostly a picture at %ix%i, with the figures last',
      async (width, height) => {
        const screen = await win({ width, height, colors });
        const parts = [
          '× Broodmother',
          'Zib has set Moss, Rime and Cinder free',
          'Best move: 880',
          'unlocked rank 2 (Pilot)',
          'Score: ',
          'moon',
          '> Onward',
        ];
        expect(orderOf(screen.text(), parts)).toEqual(parts);
        expect(bodyOf(screen).filter((row) => /[▄█]/.test(row)).length).toBeGreaterThan(height / 3);
      },
    );
  });

  test('lists its points only in a window with room for them', async () => {
    expect((await win({})).text()).not.toContain('Points:');
    expect((await win({ width: 160, height: 45 })).text()).toContain('Points:');
  });

  test('against a friend sets the two runs side by side at 80x24', async () => {
    const battles = Array.from({ length: 12 }, () => ({ life: 50, turns: 3 }));
    const results = Array.from(
      { length: 11 },
      (_, index) => `result battle ${index + 1} turns 2 life 80 wounds 0 switches 0 score 0`,
    );
    const run = lastBlow(`${FACTS}; ${results.join('; ')}`);
    const screen = await openScreen({ ...run, rival: { score: 7, isAssisted: false, battles } });
    await screen.press('Right', 'Enter');
    expect(rowWith(screen.text(), 'Friend ')).toMatch(/( +50){12} +7/);
  });

  test('keeps its words and its choices in the smallest window', async () => {
    const screen = await win({ width: 66, height: 15 });
    const parts = ['Victory!', 'in a row', 'Score: ', 'Quit'];
    expect(orderOf(screen.text(), parts)).toEqual(parts);
  });

  test('has its choices in rows, for the keys and the mouse', async () => {
    const screen = await win({});
    await screen.press('Right');
    expect(screen.text()).toContain('> Again');
    await screen.click('Title');
    expect(screen.text()).toContain('What will it be?');
  });

  test('promises no prize if it was assisted', async () => {
    const { text } = await win({}, FACTS.replace('tally', 'tally hints 9'));
    expect(text()).toContain('in a row');
    expect(text()).not.toContain('★');
  });

  test('is told in full in plain mode', async () => {
    const printed = await transcript(lastBlow(FACTS), ['right'], {
      folder: scratchFolder(),
    });
    const parts = [
      'Victory!',
      'Best move: 880',
      'Moss x─x',
      'Score:',
      'Points:',
      'Build: Bash',
      'Feats:',
      'Liberator',
      'rank 2 (Pilot)',
    ];
    expect(orderOf(answerTo(printed, 'right'), parts)).toEqual(parts);
  });
});

describe('no text touches a frame or the edge', () => {
  const touching = (screen) =>
    screen
      .text()
      .split('\n')
      .filter((row) => /(^|[│║])[\w.,:]|[\w.,:]([│║]|$)/.test(row));

  test.each([
    [66, 15],
    [80, 24],
    [120, 30],
  ])('on the menus at %ix%i', async (width, height) => {
    for (const name of [
      '',
      'classic',
      'campaign',
      'puzzles',
      'records',
      'feats',
      'options',
      'help',
    ]) {
      const screen = await openPage(name, { width, height });
      expect(touching(screen), name).toEqual([]);
      screen.close();
    }
  });
});

describe("the editor's palette", () => {
  test('gives each piece its glyph in letters', async () => {
    const { text } = await openScreen(newDraft());
    expect(
      PALETTE_PIECES.filter(({ glyph, name }) => !text().includes(`${glyph} ${name}`)),
    ).toEqual([]);
    expect(text()).toContain('>^ Arrow');
  });

  test('has a sprite to click for each piece at 80x24, with bars beside the chosen one', async () => {
    const screen = await openScreen(newDraft(), { colors: 'full' });
    const barsAt = () => {
      const rows = screen.text().split('\n');
      const y = rows.findIndex((row) => row.includes('▐'));
      return [rows[y].indexOf('▐'), y];
    };
    const [left, top] = barsAt();
    for (const [index, { name, summary }] of PALETTE_PIECES.entries()) {
      const [x, y] = [left + 6 * (index % 5), top + 3 * Math.floor(index / 5)];
      await screen.mouse('click', x + 3, y + 1);
      expect(barsAt()).toEqual([x, y]);
      expect(rowWith(screen.text(), '▐', 1)).toMatch(/▐[▄ ]{5}▌/);
      expect(screen.text()).toContain(`${name} ${summary}`);
    }
  });

  test('follows the wheel, where it has to scroll', async () => {
    const screen = await openScreen(newDraft(), { width: 66, height: 15 });
    expect(screen.text()).not.toContain('Mummy');
    await screen.click('Arrow', 'wheel-up');
    expect(screen.text()).toContain('>U Mummy');
  });
});
