// How the boards of a run are dealt.
import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS, ZIB } from '../../../source/content/aliens.ts';
import { idsOf } from '../../../source/content/index.ts';
import { SPECIAL_OBJECTS } from '../../../source/content/objects/special.ts';
import { PLANETS } from '../../../source/content/planets.ts';
import { objectAt } from '../../../source/engine/board.ts';
import {
  cellKey,
  cellsWithin,
  DIRECTIONS,
  distance,
  neighbor,
} from '../../../source/engine/grid.ts';
import { EMPTY } from '../../../source/engine/objects.ts';
import { MAX_ZOMBIES } from '../../../source/engine/position.ts';
import { dealBattle } from '../../../source/modes/campaign/battle.ts';
import { BOSS, ELITE, FIGHT, MISSIONS } from '../../../source/modes/campaign/encounters.ts';
import { RANKS } from '../../../source/modes/campaign/ranks.ts';
import { newRun } from '../../../source/modes/campaign/run.ts';
import { ACTS, actOf, BATTLES, isBossBattle } from '../../../source/modes/campaign/schedule.ts';
import { draw, seeds } from '../../helpers/boards.ts';

/** The boards of many seeds for one battle. Unless told otherwise, a run is on Moss, Rime and Cinder. */
function dealt(facts, count = 20) {
  const run = draw(`mode campaign; ${facts}; A _ 1; _ _ _; _ _ _`);
  return seeds(count).map((seed) => dealBattle({ ...run, seed }, 50).position);
}

const distinct = (values) => [...new Set(values)].sort((a, b) => (a < b ? -1 : 1));
const countOf = ({ board }, id) => board.flat().filter((object) => object.id === id).length;
const NUMBERS = Array.from({ length: BATTLES }, (_, index) => index + 1);

/** The names of the limits that a dealt board breaks. */
function faultsOf(position) {
  const { alien, zombies, board } = position;
  const cells = [alien, ...zombies].map(({ cell }) => cell);
  const limits = {
    size: board.length <= 5 && board[0].length <= 9,
    zombies: zombies.length > 0 && zombies.length <= MAX_ZOMBIES,
    life: zombies.every(({ life }) => life > 0 && life <= 990 && life % 10 === 0),
    cells: new Set(cells.map(cellKey)).size === cells.length,
    ground: cells.every((cell) => objectAt(board, cell) === EMPTY),
    room: zombies.every(({ cell }) => distance(cell, alien.cell) > 1),
    arrow: DIRECTIONS.some((way) => objectAt(board, neighbor(alien.cell, way))?.points),
    clearing: cellsWithin(alien.cell, 2).every((cell) => objectAt(board, cell)?.id !== 'rock'),
    portals: [0, 2].includes(countOf(position, 'portal')),
  };
  return Object.keys(limits).filter((name) => !limits[name]);
}

test.each(NUMBERS)(
  'battle %i keeps within the limits, on each planet and at each rank',
  (battle) => {
    const encounters = isBossBattle(battle) ? [BOSS] : [FIGHT, ELITE, ...MISSIONS];
    const faults = actOf(battle).planets.flatMap((planet) =>
      encounters.flatMap((encounter) =>
        RANKS.flatMap((_, index) =>
          seeds(24 / encounters.length).flatMap((name) => {
            const before = NUMBERS.slice(0, battle - 1).map((number) => ({
              planet: actOf(number) === actOf(battle) ? planet : actOf(number).planets[index % 2],
              encounter: FIGHT,
            }));
            const conditions = {
              alienKind: ZIB,
              rank: index + 1,
              upgrades: [],
              modifiers: [],
              path: [...before, { planet, encounter }],
            };
            const seed = `${name}-${encounter.id}-${index}`;
            return faultsOf(dealBattle({ ...conditions, seed }, 50).position).map(
              (fault) => `${fault}: ${planet.id} ${seed}`,
            );
          }),
        ),
      ),
    );
    expect(faults).toEqual([]);
  },
);

test.each(NUMBERS)('battle %i has as many zombies as its act says', (battle) => {
  expect(dealt(`battle ${battle}`, 1)[0].zombies).toHaveLength(
    ACTS.flatMap(({ zombieCounts }) => zombieCounts)[battle - 1],
  );
});

test('an elite has a tougher leader than a fight, and a horde more zombies that are weaker', () => {
  const [fight, elite, horde] = ['fight', 'elite', 'horde'].map(
    (id) => dealt(`battle 2; encounter ${id}`, 1)[0].zombies,
  );
  expect([elite[0].life > fight[0].life, elite[0].attack > fight[0].attack]).toEqual([true, true]);
  expect([horde[0].life < fight[0].life, horde.length > fight.length]).toEqual([true, true]);
});

test("a band is as varied as can be, with the planet's own kinds first and no second boss", () => {
  for (const { zombies } of dealt('battle 7')) {
    const kinds = zombies.map(({ kind }) => kind);
    expect(idsOf(kinds.slice(0, 3)).sort()).toEqual(['hunter', 'twister', 'warden']);
    expect([new Set(kinds).size, kinds.some(({ isBoss }) => isBoss)]).toEqual([
      kinds.length,
      false,
    ]);
  }
});

describe('shapes', () => {
  const wallsOf = (rows) => rows.map((row) => row.replaceAll(/[^w]/g, '_'));
  const drawingOf = ({ board }) =>
    wallsOf(board.map((row) => row.map(({ glyph }) => glyph).join(''))).join('/');
  /** A drawing's walls, flipped in each way. */
  function flipsOf(drawing) {
    const rows = wallsOf(drawing.split('/'));
    const across = rows.map((row) => [...row].reverse().join(''));
    return [rows, across, rows.toReversed(), across.toReversed()].map((each) => each.join('/'));
  }

  test('the first battle has no walls', () => {
    expect(distinct(dealt('battle 1').map((position) => countOf(position, 'wall')))).toEqual([0]);
  });

  test.each(PLANETS)('$name deals each of its shapes, and no other', ({ id, shapes }) => {
    const boards = dealt(`battle 3; planet ${id}`, 60).map(drawingOf);
    expect(shapes.flatMap(flipsOf)).toEqual(expect.arrayContaining(boards));
    expect(shapes.filter((shape) => !flipsOf(shape).some((flip) => boards.includes(flip)))).toEqual(
      [],
    );
  });

  test.each(PLANETS)("$name's boss stands in its arena", ({ id, arena, boss }) => {
    for (const position of dealt(`battle 4; planet ${id}`, 8)) {
      expect(flipsOf(arena)).toContain(drawingOf(position));
      expect(position.zombies.map(({ kind }) => kind === boss)).toEqual(
        position.zombies.map((_, index) => index === 0),
      );
    }
  });
});

describe('objects', () => {
  const counts = (facts, id) => distinct(dealt(facts).map((position) => countOf(position, id)));

  test.each([
    ['battle 1', 'health', 0],
    ['battle 2', 'health', 1],
    ['battle 3', 'health', 0],
    ['battle 12', 'health', 1],
    ['battle 2', 'crystal', 2],
    ['battle 3', 'bomb', 2],
    ['battle 7', 'frost', 1],
    ['battle 9', 'portal', 2],
    ['battle 12', 'portal', 2],
    ['battle 11', 'doubler', 1],
    ['battle 2', 'fuel', 0],
    ['battle 2; encounter escape', 'fuel', 4],
    ['battle 2; encounter protect', 'beacon', 1],
  ])('%s has %s on %i cells', (facts, id, count) => {
    expect(counts(facts, id)).toEqual([count]);
  });

  test('a late battle has three kinds of special object', () => {
    const kinds = dealt('battle 11').map(
      (position) => SPECIAL_OBJECTS.filter(({ id }) => countOf(position, id) > 0).length,
    );
    expect(distinct(kinds)).toEqual([3]);
  });
});

test('runs open in different ways: on either planet, from many tiles, against every kind of the act', () => {
  const runs = seeds(40).map((seed) => newRun(ZIB, 1, seed));
  const positions = runs.map(({ game }) => game.position);
  const { planets } = actOf(1);
  expect(new Set(runs.map(({ path }) => path[0].planet))).toEqual(new Set(planets));
  expect(new Set(positions.map(({ zombies }) => zombies[0].kind))).toEqual(
    new Set(planets.flatMap(({ zombies }) => zombies)),
  );
  expect(new Set(positions.map(({ alien }) => cellKey(alien.cell))).size).toBeGreaterThan(12);
});

test.each(ALIEN_KINDS)(
  '$name sets out with its life, its energy and its power ready',
  (alienKind) => {
    const { game, upgrades, doors } = newRun(alienKind, 1, 'start');
    const { life, energyPerTurn: energy, power } = alienKind;
    expect([game.position.alien, game.position.rules.power.id, upgrades, doors]).toMatchObject([
      { life, maxLife: life, energy, recharge: 0 },
      power.id,
      [],
      [],
    ]);
  },
);
