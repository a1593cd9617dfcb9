// How the boards of a run are dealt.
import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS, ZIB } from '../../../source/content/aliens.ts';
import { byId, idsOf } from '../../../source/content/index.ts';
import { SPECIAL_OBJECTS } from '../../../source/content/objects/special.ts';
import { PLANETS } from '../../../source/content/planets.ts';
import { findCells, objectAt } from '../../../source/engine/board.ts';
import { DIRECTIONS, distance, neighbor } from '../../../source/engine/grid.ts';
import { dealBattle } from '../../../source/modes/campaign/battle.ts';
import { introducedIn, newRun } from '../../../source/modes/campaign/run.ts';
import { draw, seeds } from '../../helpers/boards.ts';

const runAt = (facts) => draw(`mode campaign; ${facts}; A _ 1; _ _ _; _ _ _`);

/** The boards of many seeds for one battle. Unless told otherwise, a run is on Moss, Rime and Cinder. */
function dealt(facts, count = 20) {
  const run = runAt(facts);
  return seeds(count).map((seed) => dealBattle(run, 50, seed).position);
}

const distinct = (values) => [...new Set(values)].sort((a, b) => (a < b ? -1 : 1));
const countOf = ({ board }, id) => board.flat().filter((object) => object.id === id).length;
const BATTLES = Array.from({ length: 12 }, (_, index) => `battle ${index + 1}`);

test('bands grow through an act, and a boss has few followers', () => {
  expect(BATTLES.map((facts) => dealt(facts, 1)[0].zombies.length)).toEqual([
    2, 2, 3, 2, 3, 3, 4, 2, 4, 4, 4, 3,
  ]);
});

test.each([
  // A Spitter has 80 life and 9 attack.
  ['battle 2', 2, 60, 6],
  ['battle 2; rank 2', 2, 90, 8],
  ['battle 2; rank 3', 3, 90, 8],
  ['battle 2; rank 7', 3, 90, 8],
  ['battle 2; rank 8', 3, 100, 8],
  ['battle 2; encounter elite', 2, 200, 15],
  ['battle 2; encounter hunt', 3, 140, 6],
  ['battle 2; encounter survive', 3, 100, 6],
  ['battle 2; encounter escape', 3, 100, 6],
  // A Warden has 110 and 11, and a Necromancer 120 and 8.
  ['battle 6', 3, 200, 11],
  ['battle 6; encounter protect', 3, 180, 11],
  ['battle 10', 4, 500, 9],
  ['battle 12', 3, 1250, 11],
])(
  '%s has %i zombies, and the first has about %i life and %i attack',
  (facts, count, life, attack) => {
    const bands = dealt(facts).map(({ zombies }) => zombies);
    expect({
      counts: distinct(bands.map(({ length }) => length)),
      lives: distinct(bands.map(([first]) => first.life)),
      attacks: distinct(bands.map(([first]) => first.attack)),
    }).toEqual({ counts: [count], lives: [life - 10, life, life + 10], attacks: [attack] });
  },
);

test("an elite's follower is tougher, but no champion", () => {
  const followers = dealt('battle 2; encounter elite').map(({ zombies }) => zombies[1]);
  expect(distinct(followers.map(({ life }) => life))).toEqual([110, 120, 130]);
  expect(distinct(followers.map(({ attack }) => attack))).toEqual([6]);
});

test("a band is as varied as can be, with the planet's own kinds first and no second boss", () => {
  for (const { zombies } of dealt('battle 7')) {
    const [featured, second, third, last] = zombies.map(({ kind }) => kind.id);
    expect([featured, [second, third].sort()]).toEqual(['twister', ['hunter', 'warden']]);
    expect(['shambler', 'spitter', 'bloater']).toContain(last);
  }
});

test.each(BATTLES)('%s starts with room around the Alien, and an arrow beside it', (battle) => {
  for (const { alien, zombies, board } of dealt(`${battle}; encounter protect`)) {
    const fixed = findCells(board, ({ isFixed }) => isFixed);
    const near = [...zombies.map(({ cell }) => cell), ...fixed].filter(
      (cell) => distance(cell, alien.cell) < 2,
    );
    expect(near).toEqual([]);
    expect(DIRECTIONS.some((way) => objectAt(board, neighbor(alien.cell, way)).points)).toBe(true);
    expect(alien).toMatchObject({ life: 50, startLife: 100, maxLife: 100, energy: 3 });
  }
});

describe('walls', () => {
  const shapeOf = ({ board }) =>
    board.map((row) => row.map(({ id }) => (id === 'wall' ? 'w' : '_')).join('')).join('/');

  test('wait for the second battle', () => {
    expect(distinct(dealt('battle 1').map((position) => countOf(position, 'wall')))).toEqual([0]);
  });

  test.each(PLANETS)("give $name's boards three shapes of one size", ({ id, shapes }) => {
    const boards = dealt(`battle 3; planet ${id}`);
    expect(distinct(boards.map(shapeOf))).toEqual(shapes.toSorted());
    expect(distinct(boards.map(({ board }) => `${board.length}x${board[0].length}`))).toEqual([
      expect.stringMatching(/^5x[79]$/),
    ]);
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

  test('what an upgrade supplies leaves as many arrows as there were', () => {
    const arrows = (facts) =>
      dealt(facts).map(({ board }) => findCells(board, ({ points }) => points).length);
    expect(arrows('upgrade orchard; upgrade gilding')).toEqual(arrows(''));
  });
});

test('each battle of a seed has a board of its own, and the seed picks the first planet', () => {
  const [[second], [third]] = [dealt('battle 2', 1), dealt('battle 3', 1)];
  const sharing = findCells(second.board).filter(
    (cell) => objectAt(second.board, cell) === objectAt(third.board, cell),
  );
  expect(sharing.length).toBeLessThan(18);
  expect(distinct(seeds(10).map((seed) => newRun(ZIB, 1, seed).path[0].planet.id))).toEqual([
    'dune',
    'moss',
  ]);
});

test.each([
  ['zib', 100, 3],
  ['brak', 110, 2],
  ['nyx', 60, 2],
])('%s sets out with %i life and %i energy', (id, life, energy) => {
  const { game, upgrades, doors } = newRun(byId(ALIEN_KINDS, id), 1, 'start');
  expect([game.position.alien, upgrades, doors]).toMatchObject([
    { life, maxLife: life, energy },
    [],
    [],
  ]);
});

test.each([
  ['battle 1', ['energy', 'shambler', 'spores']],
  ['battle 2', ['crystal', 'spitter']],
  ['battle 4', ['broodmother']],
  ['battle 5', ['hunter', 'slick-ice']],
  ['battle 9', ['portal', 'burning-rim']],
  ['battle 10', ['necromancer']],
])('%s introduces %j', (facts, ids) => {
  expect(idsOf(introducedIn(runAt(facts).path))).toEqual(ids);
});
