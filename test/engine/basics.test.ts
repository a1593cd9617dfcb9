// The small parts that all the rules stand on.

import { describe, expect, test } from 'vitest';
import { ZIB } from '../../source/content/aliens.ts';
import { POD, ROCK } from '../../source/content/objects/classic.ts';
import {
  cellsHolding,
  isValidSide,
  objectAt,
  objectsPresent,
  withObject,
} from '../../source/engine/board.ts';
import {
  CLOCKWISE,
  cellKey,
  cellsWithin,
  DIRECTIONS,
  directionTo,
  OPPOSITE,
} from '../../source/engine/grid.ts';
import { TRAIL } from '../../source/engine/objects.ts';
import { hash, Random } from '../../source/engine/random.ts';
import { switchArrow, switchesTowards, undoSwitches } from '../../source/engine/switches.ts';
import { cellsOf } from '../../source/modes/random-board.ts';
import { forecast } from '../../source/solver/forecast.ts';
import { BELOW, play, zombie } from '../helpers/battles.ts';
import { draw, placeOf, switched, turnOf } from '../helpers/boards.ts';

const at = (row, column) => ({ row: row - 1, column: column - 1 });
const places = (cells) => cells.map((cell) => placeOf({ cell }));

describe('a board', () => {
  const { board } = draw('p _ p; _ A r; p _ 1').game.position;

  test('has odd sides from 3 to 99', () => {
    expect([-3, 1, 2, 3, 4, 98, 99, 100, 101].filter(isValidSide)).toEqual([3, 99]);
  });

  test('has nothing beyond any of its edges', () => {
    const beyond = [at(0, 1), at(1, 0), at(4, 1), at(1, 4)];
    expect(beyond.filter((cell) => objectAt(board, cell))).toEqual([]);
  });

  test('lists what lies on it in reading order, as far as is asked', () => {
    expect(places(cellsHolding(board, POD))).toEqual([
      [1, 1],
      [1, 3],
      [3, 1],
    ]);
    expect([1, 2].map((max) => cellsHolding(board, POD, max).length)).toEqual([1, 2]);
    expect(objectsPresent(board, [ROCK, TRAIL, POD])).toEqual([ROCK, POD]);
  });

  test('is copied by a change, but for the rows that stay', () => {
    const changed = withObject(board, at(1, 1), ROCK);
    expect([board[0][0], changed[0][0]]).toEqual([POD, ROCK]);
    expect(changed[1]).toBe(board[1]);
    expect(withObject(board, at(1, 1), POD)).toBe(board);
    expect(withObject(board, at(4, 1), POD)).toBe(board);
  });
});

describe('the grid', () => {
  test('turns clockwise from up to right, and twice to the opposite', () => {
    expect(CLOCKWISE.up).toBe('right');
    for (const way of DIRECTIONS) expect(CLOCKWISE[CLOCKWISE[way]]).toBe(OPPOSITE[way]);
  });

  test('points the longer way to a cell, and sideways on a tie', () => {
    const marks = { up: '^', down: 'v', left: '<', right: '>' };
    const row = (number) =>
      [1, 2, 3, 4, 5].map((column) => marks[directionTo(at(3, 3), at(number, column))]).join(' ');
    expect([1, 2, 4, 5].map(row)).toEqual(['< ^ ^ ^ >', '< < ^ > >', '< < v > >', '< v v v >']);
  });

  test('has a diamond of cells within so many steps', () => {
    expect(places(cellsWithin(at(2, 4), 1))).toEqual([
      [1, 4],
      [2, 3],
      [2, 4],
      [2, 5],
      [3, 4],
    ]);
    expect([0, 2, 3].map((steps) => cellsWithin(at(9, 9), steps).length)).toEqual([1, 13, 25]);
  });

  test('has a key for each cell of the largest board, rising in reading order', () => {
    const keys = cellsOf({ rows: 99, columns: 99 }).map(cellKey);
    expect(keys.every((key, index) => index === 0 || key > keys[index - 1])).toBe(true);
  });
});

describe('luck', () => {
  test('draws each option as often as its weight says', () => {
    const random = Random.fromSeed('weights');
    const weights = [
      ['rare', 1],
      ['never', 0],
      ['usual', 3],
    ];
    const drawn = Array.from({ length: 2000 }, () => random.weighted(weights));
    const share = (option) => drawn.filter((each) => each === option).length / drawn.length;
    expect([share('rare'), share('never')]).toEqual([expect.closeTo(0.25, 1), 0]);
  });

  test('samples none twice, and no more than there are', () => {
    const random = Random.fromSeed('sample');
    expect(random.sample([1, 2, 3], 5).sort()).toEqual([1, 2, 3]);
    expect([0, 2].map((count) => random.sample([1, 2, 3], count).length)).toEqual([0, 2]);
  });

  test('starts far apart for seeds that are a letter apart', () => {
    const bitsApart = ((hash('maple-42') ^ hash('maple-43')) >>> 0).toString(2).replaceAll('0', '');
    expect(bitsApart.length).toBeGreaterThan(8);
  });
});

describe('switches', () => {
  const start = draw('A > >; _ _ v; _ _ 1');
  const { position } = switched(start, [1, 2, 'up'], [1, 3, 'down']).game;

  test('do nothing where there is no arrow', () => {
    for (const cell of [at(2, 1), at(9, 9)])
      expect(switchArrow(position, { cell, direction: 'up' })).toBe(position);
  });

  test('are taken back latest first', () => {
    expect(places(undoSwitches(position).map(({ cell }) => cell))).toEqual([
      [1, 3],
      [1, 2],
    ]);
  });

  test('are told from a plan as stray or missing', () => {
    const [made, missing] = [
      { cell: at(1, 3), direction: 'down' },
      { cell: at(2, 3), direction: 'left' },
    ];
    expect(switchesTowards(position, [made, missing])).toEqual({
      stray: [{ cell: at(1, 2), direction: 'right' }],
      missing: [missing],
    });
  });
});

describe('a turn', () => {
  const typesOf = (turn) => turn.events.map(({ type }) => type);

  test('tells each thing once, in order', () => {
    const turn = turnOf(draw('A > _ r 1; _ _ _ _ 2; _ _ _ _ _'), 'right');
    expect(typesOf(turn).slice(0, 9)).toEqual([
      'launch',
      'slide',
      'gain',
      'take',
      'slide',
      'bump',
      'uncover',
      'stop',
      'refill',
    ]);
    expect(turn.of('walk').map(({ isShoved }) => isShoved)).toEqual([false, false]);
  });

  test('that leaves no trail grows nothing', () => {
    expect(typesOf(turnOf(draw('A _ _; _ _ _; _ _ 1'), 'up'))).toEqual([
      'launch',
      'border',
      'stop',
      'walk',
      'miss',
    ]);
  });

  test.each([
    ['a ram', `${zombie(1, 20)}; A > 1 h _`, 'defeat'],
    [
      'a strike',
      `alien life 5; ${zombie(1, 50, 9, 9)}; ${zombie(2, 50, 9, 9)}; battle 1; A w _ 2 1`,
      'wound',
    ],
    ['the rim', 'alien life 4; A w _ _ 1', 'wound'],
    ['the miasma', 'alien life 3; turn 10; A w _ _ 1', 'wound'],
    [
      'a step onto trail',
      'alien life 2; upgrade ouroboros; upgrade rim-runner; A > . h 1',
      'wound',
    ],
  ])('ends the moment that %s decides the game', (_, row, last) => {
    const turn = play(`${row}; ${BELOW}`, 'right');
    expect([typesOf(turn).at(-1), turn.of(last).length]).toEqual([last, 1]);
    expect(turn.position.turnNumber).toBe(turn.steps[0].position.turnNumber);
  });

  test('gains nothing that is 0, and hits no zombie that has fallen', () => {
    const turn = play(
      `alien life ${ZIB.life}; upgrade chain-pods; ${zombie(2, 0)}; A h p w 1; ${BELOW}`,
      'right',
    );
    expect([turn.of('gain'), turn.of('hit').length]).toEqual([[], 1]);
  });

  test('is given up by a sketch after just so many events', () => {
    const { position } = draw('A _ _ _ _ _ _; _ _ _ _ _ _ _; 1 _ _ _ _ _ _').game;
    // The launch is the first event.
    expect(forecast(position, 'right', 4).route).toHaveLength(3);
  });
});
