import { describe, expect, test } from 'vitest';
import { UPGRADES } from '../../source/content/upgrades/index.ts';
import { fixture } from '../helpers/boards.ts';
import { atDoors, withFullSlots } from '../helpers/doors.ts';
import { openScreen } from '../helpers/screen.tsx';
import { rowWith } from '../helpers/text.ts';

const FULL = withFullSlots();
const BY_LENGTH = UPGRADES.toSorted(
  (a, b) => b.levels.at(-1).description.length - a.levels.at(-1).description.length,
);
const COMMON = BY_LENGTH.filter(({ isRare }) => !isRare).map(({ id }) => id);
const RARE = BY_LENGTH.filter(({ isRare }) => isRare).map(({ id }) => id);

/** The longest texts, behind doors to a new planet. */
function wordiest(slots) {
  const held = [RARE[1], ...COMMON.slice(1, slots).map((id) => `${id} 2`)];
  const doors = [
    `cinder fight ${COMMON[0]} 3`,
    `void fight ${COMMON[1]} 3`,
    `cinder elite ${RARE[0]}`,
  ];
  return atDoors(held, doors, 8);
}

/** The words of the doors and of the build that the screen leaves out. */
function missingFrom(screen) {
  const { scene, question } = screen.store.view;
  const texts = [
    scene.build.progress,
    ...scene.build.slots.map(({ baseName }) => baseName),
    ...question.choices.flatMap(({ label, door }) =>
      door
        ? [label, door.change, door.effect, door.price, door.gain, door.loss, door.behind.text]
        : label,
    ),
  ];
  return texts
    .join(' ')
    .split(/\s+/)
    .filter((word) => !screen.text().includes(word));
}

const namesHeld = (screen) => screen.store.view.scene.upgrades.map(({ name }) => name);

describe.each([
  [80, 24, 'full'],
  [80, 24, 0],
  [120, 30, 'full'],
  [160, 45, 'full'],
])('at %ix%i with colours %s', (width, height, colors) => {
  test.each([5, 11])('nothing is cut off with %i upgrades, whichever is picked', async (slots) => {
    const screen = await openScreen(wordiest(slots), { width, height, colors });
    for (let slot = 0; slot < 5; slot++) {
      expect(missingFrom(screen)).toEqual([]);
      expect(screen.text()).toMatch(/Mastery takes.*Next: /s);
      // Only an old save has eleven upgrades, and the map may give way to them.
      if (slots === 5) expect(screen.text()).toMatch(/B boss|Pick a door/);
      expect(screen.text()).not.toContain('…');
      await screen.press('Right', 'Down');
    }
  });
});

test('at 80x24, five slots have their icons and levels', async () => {
  const screen = await openScreen(FULL, { colors: 'full' });
  expect(rowWith(screen.text(), 'Coil')).toMatch(/▄.*Coil.*▄.*Scorch.*Static.*Orchard.*Heavy/);
  expect(rowWith(screen.text(), 'Coil', 1)).toMatch(/level 2.*level 2.*level 2.*level 1/);
});

describe('another upgrade is given up', () => {
  test('by the keys', async () => {
    const screen = await openScreen(FULL);
    await screen.press('Down', 'Left');
    expect(screen.text()).toMatch(/Give up Static II.*Replaces Static II +gains Pods mastery/s);
    await screen.press('Enter');
    expect(namesHeld(screen).slice(2, 4)).toEqual(['Chain Pods II', 'Orchard']);
  });

  test('by the mouse', async () => {
    const screen = await openScreen(FULL, { colors: 'full' });
    await screen.click('Scorch');
    await screen.click('Reactor');
    expect(namesHeld(screen).slice(0, 2)).toEqual(['Coil II', 'Reactor']);
  });

  test('by a typed number, once the screen shows the pick', async () => {
    const screen = await openScreen(FULL);
    await screen.press('Right', '3', 'Enter');
    expect(namesHeld(screen).slice(0, 2)).toEqual(['Coil II', 'Reactor']);
  });
});

test('picking a slot never paints the page without its doors', async () => {
  const screen = await openScreen(FULL);
  const before = screen.frames().length;
  await screen.press('Right', 'Right');
  expect(
    screen
      .frames()
      .slice(before)
      .filter((frame) => !frame.includes('Reactor')),
  ).toEqual([]);
});

test('at 80x24, the page stands still as the selection goes down the doors', async () => {
  const screen = await openScreen(FULL, { colors: 'full' });
  const place = () =>
    screen
      .text()
      .split('\n')
      .findIndex((row) => row.includes('Rest'));
  const before = place();
  for (let door = 0; door < 3; door++) {
    await screen.press('Down');
    expect([place(), screen.text().includes('level 2')]).toEqual([before, true]);
  }
});

test('with a slot free, Left and Right only read what is held', async () => {
  const run = atDoors(['coil', 'static'], ['rime fight bash']);
  const screen = await openScreen(run);
  await screen.press('Left');
  expect(screen.text()).toContain(`Static: ${run.upgrades[1].description}`);
  await screen.press('Right');
  expect(screen.text()).toContain(`Coil: ${run.upgrades[0].description}`);
  await screen.press('Enter');
  expect(namesHeld(screen)).toEqual(['Coil', 'Static', 'Bash']);
});

test('the smallest window lists the doors', async () => {
  const screen = await openScreen(FULL, { width: 66, height: 15 });
  await screen.press('Down', 'Down');
  expect(screen.text()).toMatch(/> +3 Reactor +Rare, replaces Orchard/);
});

test('the menu between battles speaks of no board and no turn', async () => {
  const screen = await openScreen(fixture('version-2/campaign-between-battles'));
  await screen.press('Esc');
  expect(screen.text()).toMatch(/Battle 8 of 12 is won.*Resume/s);
  expect(screen.text()).not.toMatch(/board|turn \d|With y/);
});

test('at 80x24, words say where the doors lead, and what an unused slot is', async () => {
  const text = (await openScreen(atDoors(['coil'], ['moss fight bash'], 1))).text();
  expect(text).toMatch(/then a battle on \w+ +Boss after 2 battles|o later battle/);
  expect(text).toMatch(/empty.*slot/s);
  expect(text).toMatch(/With \d \w+ upgrades: .*Next: Fight/s);
});
