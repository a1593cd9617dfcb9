import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS, ZIB } from '../../../source/content/aliens.ts';
import { byId, idsOf } from '../../../source/content/index.ts';
import { atLevel, familyOf, UPGRADES } from '../../../source/content/upgrades/index.ts';
import { apply } from '../../../source/modes/apply.ts';
import {
  energyPerTurnOf,
  heldLevelOf,
  maxLifeOf,
  SLOTS,
  withUpgrade,
} from '../../../source/modes/campaign/build.ts';
import { clash, drawDoors, offersFor } from '../../../source/modes/campaign/doors.ts';
import { ELITE, FIGHT, MISSIONS } from '../../../source/modes/campaign/encounters.ts';
import { newRun } from '../../../source/modes/campaign/run.ts';
import { BATTLES } from '../../../source/modes/campaign/schedule.ts';
import { draw, move, seeds } from '../../helpers/boards.ts';

const won = (facts, seed) =>
  move(
    draw(
      `mode campaign; ${facts}; alien life 10; zombie 1 life 1 attack 0 range 1; A > 1; _ _ _; _ _ _`,
      seed,
    ),
    'right',
  ).match;
const enter = (run, door) => apply(run, { type: 'pick-door', door }).match;
const buildOf = (ids, level = 1, alienKind = ZIB) => ({
  alienKind,
  modifiers: [],
  upgrades: ids.map((id) => atLevel(byId(UPGRADES, id), level)),
});
const FULL = ['coil', 'scorch', 'static', 'cleave', 'thorns'];

test('the doors are a fight, an elite with a rare reward, and a battle with another aim', () => {
  for (const seed of seeds(20)) {
    const { doors } = won('battle 1', seed);
    expect(doors.map(({ upgrade }) => upgrade.isRare)).toEqual([false, true, false]);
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

test('with no upgrade left to gain, the doors still lead on', () => {
  const run = won(UPGRADES.map(({ id, levels }) => `upgrade ${id} ${levels.length}`).join(';'));
  expect(run.doors.map(({ upgrade }) => upgrade)).toEqual([undefined, undefined, undefined]);
  expect(run.doors.map((_, index) => enter(run, index).path.length)).toEqual([2, 2, 2]);
});

test('offers lean towards the family that is held', () => {
  const { path } = won('battle 1');
  const pods = (ids) =>
    seeds(300).filter(
      (seed) => familyOf(drawDoors({ ...buildOf(ids), path, seed })[2].upgrade).id === 'pods',
    ).length;
  expect(pods(['ripe-pods', 'orchard'])).toBeGreaterThan(pods([]) * 1.3);
});

describe('levels', () => {
  const levelOf = (id, build, battle) =>
    offersFor(build, battle).find((offer) => offer.id === id)?.level;

  test('a held upgrade is offered at its next level, up to its last', () => {
    expect([1, 2, 3].map((level) => levelOf('coil', buildOf(['coil'], level), 2))).toEqual([
      2,
      3,
      undefined,
    ]);
  });

  test('a new one comes at the first, or with the slots full at that of the act', () => {
    expect([
      levelOf('drill', buildOf([]), 10),
      levelOf('drill', buildOf(FULL), 6),
      levelOf('drill', buildOf(FULL), 10),
    ]).toEqual([1, 2, 3]);
  });

  test('with the slots full, the first door raises one of them', () => {
    const { path } = won('battle 6');
    for (const seed of seeds(10))
      expect(FULL).toContain(drawDoors({ ...buildOf(FULL), path, seed })[0].upgrade.id);
  });
});

describe('no door offers', () => {
  const offered = (build, battle = 2) => idsOf(offersFor(build, battle));

  test.each([
    ['wormhole', 'rebound'],
    ['wormhole', 'pinball'],
    ['wormhole', 'wall-rider'],
    ['wall-rider', 'rebound'],
    ['wall-rider', 'pinball'],
    ['drill', 'bank-shot'],
    ['ricochet', 'piston'],
    ['gilding', 'ironwork'],
    ['capacitor', 'dynamo'],
    ['autopilot', 'live-wire'],
  ])('%s and %s together, even if the one held is next to be replaced', (one, other) => {
    expect(offered(buildOf([]))).toEqual(expect.arrayContaining([one, other]));
    expect(offered(buildOf([one]))).not.toContain(other);
    const upgrades = [byId(UPGRADES, other), ...buildOf(FULL.slice(1), 3).upgrades];
    expect(offered({ alienKind: ZIB, upgrades, modifiers: [] })).not.toContain(one);
  });

  test('healing that is slow to pay, before the last battle', () => {
    expect(
      [BATTLES - 1, BATTLES].map((battle) => offered(buildOf([]), battle).includes('leech')),
    ).toEqual([true, false]);
  });

  test('a quicker recharge for a power that needs none', () => {
    expect(offered(buildOf([], 1, { ...ZIB, power: { ...ZIB.power, recharge: 0 } }))).not.toContain(
      'capacitor',
    );
  });

  test('a price that the build cannot pay', () => {
    const frail = buildOf([], 1, { ...ZIB, energyPerTurn: 1 });
    expect(offersFor(frail, 2).filter(({ energyPerTurn }) => energyPerTurn < 0)).toEqual([]);
  });
});

test('whatever doors a run takes, they offer three different upgrades that fit its build', () => {
  const picks = fc.array(fc.nat(2), { minLength: BATTLES - 1, maxLength: BATTLES - 1 });
  fc.assert(
    fc.property(fc.constantFrom(...ALIEN_KINDS), fc.string(), picks, (alienKind, seed, chosen) => {
      let run = newRun(alienKind, 1, seed);
      for (const pick of chosen) {
        const doors = drawDoors({ ...run, seed });
        expect(new Set(doors.map(({ upgrade }) => upgrade.id)).size).toBe(3);
        for (const { upgrade } of doors) {
          const after = withUpgrade(run, upgrade);
          expect(upgrade.level).toBeGreaterThan(heldLevelOf(run, upgrade)?.level ?? 0);
          expect(idsOf(run.upgrades.filter((held) => clash(held, upgrade)))).toEqual([]);
          expect(after.upgrades.length).toBeLessThanOrEqual(SLOTS);
          expect(Math.min(maxLifeOf(after), energyPerTurnOf(after))).toBeGreaterThan(0);
        }
        run = { ...withUpgrade(run, doors[pick].upgrade), path: [...run.path, doors[pick]] };
      }
    }),
    { numRuns: 40 },
  );
});
