import { expect, test } from 'vitest';
import { FAMILIES } from '../../source/content/upgrades/index.ts';
import { fixture } from '../helpers/boards.ts';
import { openScreen } from '../helpers/screen.tsx';

const RUN = fixture('version-2/campaign-between-battles');

test.each(FAMILIES.flatMap((family) => [0, 2].map((held) => [family.name, held, family])))(
  'at 80x24, the remark on a %s card is read whole with %i of its family held',
  async (_, held, { upgrades }) => {
    const doors = RUN.doors.with(0, { ...RUN.doors[0], upgrade: upgrades[2] });
    const run = { ...RUN, upgrades: upgrades.slice(0, held), doors };
    const screen = await openScreen(run, { colors: 'full' });
    const { remark } = screen.store.view.question.choices[0];
    expect(screen.text().replace(/\s+/g, ' ')).toContain(remark);
  },
);

test('the menu between battles speaks of no board and no turn', async () => {
  const screen = await openScreen(RUN);
  await screen.press('Esc');
  expect(screen.text()).toMatch(/Battle 8 of 12 is won.*Resume/s);
  expect(screen.text()).not.toMatch(/board|turn \d|With y/);
});
