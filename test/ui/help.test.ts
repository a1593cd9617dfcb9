import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { idsOf, OBJECTS, ZOMBIE_KINDS } from '../../source/content/index.ts';
import { PLANETS } from '../../source/content/planets.ts';
import { UPGRADES } from '../../source/content/upgrades/index.ts';
import { COMMANDS } from '../../source/flow/commands/index.ts';
import { codex } from '../../source/flow/help/galleries.ts';
import { HELP_TOPICS } from '../../source/flow/help/topics.ts';
import { newDraft } from '../../source/modes/draft/draft.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { entryAcross, layOutGrid } from '../../source/ui/help/grid.ts';
import { themeFor } from '../../source/ui/theme/theme.ts';
import { fixture } from '../helpers/boards.ts';
import { transcript } from '../helpers/environment.ts';
import { openScreen } from '../helpers/screen.tsx';
import { answerTo, rowWith } from '../helpers/text.ts';

const RING = fixture('boards/ring');
const LATE = fixture('hard-positions/late');
const PIXELS = { colors: 'full' };

const pageOf = (screen) => /\[([A-Z][a-z]+)\]/.exec(screen.text())?.[1];

async function openHelp(start, line = 'help', options = {}) {
  const screen = await openScreen(start, options);
  await screen.press(line, 'Enter');
  return screen;
}

describe('the pages', () => {
  test('open on the basic commands, each described', async () => {
    const screen = await openHelp(RING);
    for (const name of ['up', 'down', 'left', 'right', 'arrow', 'help', 'save', 'load', 'quit'])
      expect(screen.text()).toMatch(new RegExp(`^  ${name} .*  [A-Z].+\\.`, 'm'));
  });

  test.each([
    ['Classic', RING],
    ['the campaign', LATE],
    ['a puzzle', packPuzzle(95)],
    ['the editor', newDraft()],
    ['the title', 'title'],
  ])('of %s each fit on a screen of 80x24', async (_, start) => {
    const screen = await openHelp(start);
    const seen = new Set();
    for (const _ of HELP_TOPICS) {
      seen.add(pageOf(screen));
      // The campaign has more rules than a screen holds.
      if (start !== LATE || pageOf(screen) !== 'Rules')
        expect(screen.text()).not.toMatch(/lines 1 to/);
      await screen.press('Right');
    }
    expect([...seen]).toEqual(expect.arrayContaining(['Keys', 'Marks', 'Rules', 'Codex']));
  });

  test('turn by Left, Right, Tab and a click, and go round', async () => {
    const screen = await openHelp(RING);
    const pages = [];
    for (const key of ['Right', 'Tab', 'ShiftTab', 'Left', 'Left', 'Right']) {
      await screen.press(key);
      pages.push(pageOf(screen));
    }
    expect(pages).toEqual(['Keys', 'Marks', 'Keys', 'Commands', 'More', 'Commands']);
    await screen.click('Rules');
    expect(screen.text()).toContain('How to win');
  });

  test.each([
    ['help keys', 'Keys'],
    ['help marks', 'Marks'],
    ['help rules', 'Rules'],
    ['help CODEX', 'Codex'],
    ['help export', 'More'],
    ['legend', 'Marks'],
  ])('are named by "%s"', async (line, page) => {
    expect(pageOf(await openHelp(RING, line))).toBe(page);
  });

  test.each(['help', 'classic; help', 'puzzles; help'])(
    'are named after "%s" too',
    async (line) => {
      expect(pageOf(await openHelp('title', `${line} rules`))).toBe('Rules');
    },
  );

  test('scroll in the smallest window, under the whole row of names', async () => {
    const screen = await openHelp(RING, 'help', { width: 66, height: 15 });
    await screen.press('PageDown');
    expect(rowWith(screen.text(), '[Commands]')).toMatch(/Keys.*Codex.*More/);
    expect(screen.text()).toContain('Leave the game.');
  });
});

test('a letter does nothing until Enter, which closes help and gives the command', async () => {
  const screen = await openHelp(RING);
  await screen.press('q');
  expect([pageOf(screen), rowWith(screen.text(), '> q').trim()]).toEqual(['Commands', '> q']);
  await screen.press('Esc', 'help marks', 'Enter');
  expect(pageOf(screen)).toBe('Marks');
  await screen.press('left', 'Enter');
  expect([screen.store.view.reading, screen.position().turnNumber]).toEqual([undefined, 2]);
});

test.each([
  ['(A)', 'good'],
  ['(2)', 'intent'],
  ['!!!', 'danger'],
])('the mark %s has its colour from the board', async (mark, color) => {
  const screen = await openHelp(RING, 'help marks', PIXELS);
  const lines = screen.text().split('\n');
  const y = lines.findIndex((line) => line.includes(mark));
  const { pen } = screen.rows()[y][lines[y].indexOf(mark)];
  expect(pen.foreground).toBe(themeFor(PIXELS, 'pixels').penOf(color, 'ink').foreground);
});

describe('a grid', () => {
  test("of this board's pieces and rules is one key from the legend", async () => {
    const screen = await openScreen(LATE);
    await screen.press('/', 'Right');
    for (const name of ['D Sapper', 'x Doubler', 'Thorns']) expect(screen.text()).toContain(name);
    await screen.click('Thorns');
    expect(screen.text()).toContain('A zombie that strikes');
  });

  test('takes the direction keys from Down until Up leaves it', async () => {
    const screen = await openHelp(LATE, 'help codex', PIXELS);
    expect(screen.text()).toMatch(/▄.*▄[\s\S]*Zombie \(1-9\)/);
    await screen.press('Down', 'Right');
    expect([pageOf(screen), screen.text().includes('Arrow (^v<>)')]).toEqual(['Codex', true]);
    await screen.press('Down');
    expect(screen.text()).toContain("'s power.");
    await screen.press('Up', 'Up', 'Left');
    expect(pageOf(screen)).toBe('Rules');
  });

  test('of the whole codex has every upgrade, and Down reaches its last row', () => {
    const groups = codex(idsOf([...OBJECTS, ...ZOMBIE_KINDS, ...PLANETS, ...UPGRADES]));
    const rows = layOutGrid(groups, { width: 38, height: 11 }, true);
    const names = rows.flatMap(({ entries }) => entries.map(({ name }) => name));
    expect(names).toEqual(expect.arrayContaining(UPGRADES.map(({ name }) => name)));
    const last = rows.slice(1).reduce((entry) => entryAcross(rows, entry, 1), rows[0].entries[4]);
    expect(rows.at(-1).entries).toContain(last);
  });
});

test('the codex gives each upgrade its icon, with its levels or its price, and each power', () => {
  const entries = codex([...idsOf(UPGRADES), 'coil-2']).flatMap((group) => group.entries);
  for (const { id, name, price, levels } of UPGRADES) {
    const { text, picture } = entries.find((entry) => entry.name === name);
    expect(picture).toBe(`upgrade-${id}`);
    if (price) expect(text).toContain(`Price: ${price}`);
    const amounts = levels.flatMap(({ description }) => description.match(/\d+/g) ?? []);
    expect(text.match(/\d+/g) ?? [], name).toEqual(expect.arrayContaining(amounts));
  }
  expect(entries.map(({ picture }) => picture)).toEqual(
    expect.arrayContaining(ALIEN_KINDS.map(({ power }) => `power-${power.id}`)),
  );
});

describe('in plain mode', () => {
  test('help prints every command, names the other pages, and asks nothing', async () => {
    const printed = await transcript(RING, ['help', 'left']);
    const help = answerTo(printed, 'help');
    for (const { name } of COMMANDS.classic) expect(help).toContain(`  ${name}`);
    expect(help).toMatch(/"help marks".*"help rules".*"help codex"/);
    expect(answerTo(printed, 'left')).toContain('Alien stops');
  });

  test.each([
    ['legend', /Sapper D.*Doubler x.*Thorns/s],
    ['help rules', /How to win.*Energy.*Power.*Crossfire/s],
    ['help codex', /Zombies: \d+ of 16 met.*Mastery/s],
    ['help keys', /no keys/],
    ['help crossfire', /Crossfire: A zombie that hits you/],
    ['help doubler', /Doubles the attack/],
    ['help rulez', /no page "rulez".*rules/],
  ])('"%s" is answered', async (line, expected) => {
    expect(answerTo(await transcript(LATE, [line]), line)).toMatch(expected);
  });

  test('a word after "help" that names no page still answers the menu', async () => {
    expect(await transcript('title', ['help classic'])).toContain('Start, or change a setting?');
  });
});
