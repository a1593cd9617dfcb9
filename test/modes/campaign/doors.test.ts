import { expect, test } from 'vitest';
import { byId } from '../../../source/content/index.ts';
import { familyOf, UPGRADES } from '../../../source/content/upgrades/index.ts';
import { apply } from '../../../source/modes/apply.ts';
import { ELITE, FIGHT, MISSIONS } from '../../../source/modes/campaign/encounters.ts';
import { draw, move, seeds } from '../../helpers/boards.ts';

const won = (facts, seed) =>
  move(
    draw(
      `mode campaign; ${facts}; alien life 40; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _`,
      seed,
    ),
    'right',
  ).match;
const enter = (run, door) => apply(run, { type: 'pick-door', door }).match;

test('the doors are a fight, an elite with a rare reward, and a battle with another aim', () => {
  for (const seed of seeds(20)) {
    const { doors } = won('battle 1', seed);
    expect(doors.map(({ upgrade }) => upgrade.isRare === true)).toEqual([false, true, false]);
    expect(doors.slice(0, 2).map(({ encounter }) => encounter)).toEqual([FIGHT, ELITE]);
    expect(MISSIONS).toContain(doors[2].encounter);
  }
});

test('a door gives its upgrade and leads to its battle, and after a boss to its planet', () => {
  const run = won('battle 4');
  expect(new Set(run.doors.map(({ planet }) => planet.name))).toEqual(new Set(['Rime', 'Mire']));
  run.doors.forEach(({ upgrade, ...battle }, index) => {
    const next = enter(run, index);
    expect([next.upgrades, next.path.at(-1), next.doors]).toEqual([[upgrade], battle, []]);
  });
});

test('a rest heals in place of an upgrade', () => {
  const { upgrades, game } = apply(won('battle 1'), { type: 'rest' }).match;
  expect([upgrades, game.position.alien.life]).toEqual([[], 80]);
});

test('with no upgrade left to gain, the doors still lead on', () => {
  const run = won(UPGRADES.map(({ id }) => `upgrade ${id}`).join(';'));
  expect(run.doors.map((_, index) => enter(run, index).path.length)).toEqual([2, 2, 2]);
});

test('offers lean towards the family that is held, and a second level waits for its first', () => {
  const offered = (facts) => seeds(400).map((seed) => won(facts, seed).doors[0].upgrade);
  const [plain, leaning] = [offered(''), offered('upgrade ripe-pods; upgrade orchard')];
  const pods = (upgrades) => upgrades.filter((upgrade) => familyOf(upgrade).id === 'pods').length;
  expect(pods(leaning)).toBeGreaterThan(pods(plain) * 1.3);
  expect(plain.filter(({ requires }) => requires)).toEqual([]);
});

test('Second Heart gives its life at once, as well as raising the limit', () => {
  const run = won('battle 1');
  const doors = [{ ...run.doors[0], upgrade: byId(UPGRADES, 'second-heart') }];
  expect(enter({ ...run, doors }, 0).game.position.alien).toMatchObject({ life: 90, maxLife: 150 });
});
