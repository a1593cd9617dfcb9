// Slots and levels, and what a card changes for a whole battle.
import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS, ZIB } from '../../../source/content/aliens.ts';
import { byId, idsOf } from '../../../source/content/index.ts';
import { POD } from '../../../source/content/objects/classic.ts';
import { atLevel, UPGRADES } from '../../../source/content/upgrades/index.ts';
import { apply } from '../../../source/modes/apply.ts';
import {
  energyPerTurnOf,
  maxEnergyOf,
  maxLifeOf,
  rechargeOf,
  replacedBy,
  SLOTS,
} from '../../../source/modes/campaign/build.ts';
import { newRun } from '../../../source/modes/campaign/run.ts';
import { amountsOf, BELOW, battleOf, having, zombie } from '../../helpers/battles.ts';
import { move, seeds } from '../../helpers/boards.ts';

const card = (id, level = 1) => atLevel(byId(UPGRADES, id), level);
const buildOf = (...upgrades) => ({ alienKind: ZIB, upgrades, modifiers: [] });
const namesIn = ({ upgrades }) => upgrades.map(({ name }) => name);
const FULL = ['coil 2', 'scorch', 'drill', 'cleave 3', 'thorns 2'];

/** Wins a battle with some upgrades, and takes a door with another. */
function take(held, upgrade, { drop, life = 10 } = {}) {
  const facts = held.map((each) => `upgrade ${each};`).join('');
  const won = move(
    battleOf(`battle 1; alien life ${life}; ${facts} ${zombie(1, 1)}; A > 1 _ _; ${BELOW}`),
    'right',
  ).match;
  return apply(
    { ...won, doors: [{ ...won.doors[0], upgrade }] },
    { type: 'pick-door', door: 0, drop },
  ).match;
}

describe('slots', () => {
  test('a new upgrade takes a free one, and a higher level the one of its lower', () => {
    expect(namesIn(take(['coil'], card('drill')))).toEqual(['Coil', 'Drill']);
    expect(namesIn(take(FULL, card('scorch', 2)))).toEqual([
      'Coil II',
      'Scorch II',
      'Drill',
      'Cleave III',
      'Thorns II',
    ]);
  });

  test('with none free, it replaces the lowest level from the smallest family', () => {
    expect(FULL).toHaveLength(SLOTS);
    expect(idsOf(take(FULL, card('surge')).upgrades)).toEqual([
      'coil',
      'scorch',
      'surge',
      'cleave',
      'thorns',
    ]);
  });

  test('it spares a mastery, even for a higher level', () => {
    const trail = ['coil', 'scorch', 'static'].map((id) => card(id));
    const build = buildOf(...trail, card('drill', 2), card('thorns', 3));
    expect(['surge', 'runway'].map((id) => replacedBy(build, card(id)).id)).toEqual([
      'drill',
      'coil',
    ]);
  });

  test('a rare one outlasts a first level, and the oldest goes on a tie', () => {
    const build = buildOf(...['wrecker', 'coil', 'drill', 'surge', 'thorns'].map((id) => card(id)));
    expect(replacedBy(build, card('orchard')).id).toBe('coil');
  });

  test('the player may drop another instead', () => {
    expect(idsOf(take(FULL, card('surge'), { drop: 'cleave' }).upgrades)).toEqual([
      'coil',
      'scorch',
      'drill',
      'surge',
      'thorns',
    ]);
  });

  test.each([
    ['what is not held', FULL, card('surge'), 'prism', 'not-held'],
    ['with a slot free', ['coil'], card('surge'), 'coil', 'no-need-to-drop'],
    ['for a higher level', FULL, card('scorch', 2), 'coil', 'no-need-to-drop'],
  ])('but not %s', (_, held, upgrade, drop, reason) => {
    expect(() => take(held, upgrade, { drop })).toThrow(reason);
  });

  test('an old save that holds more keeps them all, and gains none', () => {
    expect(take([...FULL, 'prism', 'static'], card('surge')).upgrades).toHaveLength(SLOTS + 2);
  });
});

describe('life at a door', () => {
  const [heart] = amountsOf('second-heart');
  const lifeAfter = (...args) => take(...args).game.position.alien;

  test('a higher limit comes at once, and a higher level brings only the difference', () => {
    expect(lifeAfter([], card('second-heart'))).toMatchObject({
      life: 10 + heart,
      maxLife: ZIB.life + heart,
    });
    expect(lifeAfter(['second-heart'], card('second-heart', 2)).life).toBe(
      10 + amountsOf('second-heart', 2)[0] - heart,
    );
  });

  test('a lower limit takes only the life above it', () => {
    const limit = maxLifeOf(buildOf(card('harvest')));
    expect([10, ZIB.life].map((life) => lifeAfter([], card('harvest'), { life }).life)).toEqual([
      10,
      limit,
    ]);
    const held = ['second-heart', ...FULL.slice(1)];
    expect(
      lifeAfter(held, card('surge'), { drop: 'second-heart', life: ZIB.life + heart }).life,
    ).toBe(ZIB.life);
  });

  test.each(ALIEN_KINDS)('all prices together leave $name some', (alienKind) => {
    expect(
      maxLifeOf({ alienKind, upgrades: UPGRADES.filter(({ life }) => life < 0) }),
    ).toBeGreaterThan(0);
  });
});

describe('for a whole battle', () => {
  const dealt = (upgrades, seed) => newRun(ZIB, 1, seed, { upgrades }).game.position;
  const told = ({ description }, words) => Number(description.match(words)?.[1] ?? 0);

  test.each(UPGRADES)(
    '$name changes life, energy, recharge and the zombies only as it says',
    ({ levels }) => {
      const attackIn = ({ zombies }) => zombies[0].attack;
      for (const level of levels) {
        const build = buildOf(level);
        const recharge = ZIB.power.recharge - told(level, /needs (\d+) fewer arrows/);
        expect({
          life: maxLifeOf(build) - ZIB.life,
          energy: energyPerTurnOf(build) - ZIB.energyPerTurn,
          recharge: rechargeOf(build),
          attack: attackIn(dealt([level], 'words')) - attackIn(dealt([], 'words')),
        }).toEqual({
          life:
            told(level, /life limit is (\d+) higher/) - told(level, /life limit drops by (\d+)/),
          energy: told(level, /brings (\d+) more energy/) - told(level, /brings (\d+) less energy/),
          recharge: level.description.includes('ready every turn') ? 0 : Math.max(0, recharge),
          attack: told(level, /Zombies have (\d+) more attack/),
        });
      }
    },
  );

  test.each(UPGRADES.filter(({ supply }) => supply))(
    '$name lays on each board what it says',
    ({ levels }) => {
      for (const level of levels) {
        const [more, upTo] = [told(level, /Boards have (\d+)/), told(level, /Up to (\d+) arrows/)];
        for (const seed of seeds(10)) {
          const objects = dealt([level], seed).board.flat();
          const count = objects.filter((object) => level.supply.objects.includes(object)).length;
          // The arrow beside the Alien stays plain, and a board may have pods of its own.
          const arrows = objects.filter(({ points }) => points).length - 1;
          if (level.supply.objects.includes(POD)) expect(count).toBeGreaterThanOrEqual(more);
          else expect(count).toBe(more + Math.min(upTo, arrows));
        }
      }
    },
  );
});

test('a crowded board still gets all that its upgrades supply', () => {
  const held = ['geode', 'prism', 'bulwark', 'shatter', 'orchard'].map((id) => card(id, 3));
  for (const seed of seeds(20)) {
    const objects = newRun(ZIB, 1, seed, { upgrades: held }).game.position.board.flat();
    for (const { supply } of held)
      expect(
        objects.filter((object) => supply.objects.includes(object)).length,
      ).toBeGreaterThanOrEqual(supply.count);
  }
});

test('Battery holds as much more as it says, and Shatter only what a turn brings', () => {
  const carried = (id) => having(id, `energy 99; A _ _ _ 1; ${BELOW}`).position.alien.energy;
  expect(carried('battery')).toBe(maxEnergyOf(buildOf()) + amountsOf('battery')[1]);
  expect(carried('shatter')).toBe(ZIB.energyPerTurn);
});
