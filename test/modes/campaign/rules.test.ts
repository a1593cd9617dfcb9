// The rules that hold in every battle, and those that aims and ranks add, at their edges.
import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../../source/engine/position.ts';
import { attacks, BELOW, effects, litCells, play, rams, zombie } from '../../helpers/battles.ts';
import { draw, picture } from '../../helpers/boards.ts';

const positionOf = (drawing) => draw(`mode campaign; ${drawing}`).game.position;
const energyGained = (turn) => turn.of('gain').filter(({ stat }) => stat === 'energy').length;

describe('energy', () => {
  test.each([
    ['> > > > > > _ _', 0],
    ['> > > > > > > _', 1],
    ['> > > > > > > >', 1],
    ['> > > > > > > p', 1],
  ])('a route over %s earns %i', (route, energy) => {
    const row = '_ _ _ _ _ _ _ _';
    expect(energyGained(play(`A ${route}; _ ${row}; 1 ${row}`, 'right'))).toBe(energy);
  });

  test.each([
    ['a zombie', 'A > 1 w 2', 1],
    ['a summoned zombie', 'kind 1 shambler summoned; A > 1 w 2', 0],
    ['the last zombie', 'A > 1 w _', 0],
  ])('the fall of %s earns its due', (_, row, energy) => {
    expect(energyGained(play(`${zombie(1, 20)}; ${row}; ${BELOW}`, 'right'))).toBe(energy);
  });
});

test.each([
  [1, 9, 100],
  [1, 10, 97],
  [1, 11, 94],
  [6, 9, 100],
  [7, 5, 100],
  [7, 6, 97],
  [8, 8, 91],
])('at rank %i, the miasma of turn %i leaves %i life', (rank, turn, life) => {
  const { position, events } = play(
    `battle 1; rank ${rank}; turn ${turn}; A w _ _ 1; ${BELOW}`,
    'up',
  );
  expect([position.alien.life, events.some(({ type }) => type === 'wound')]).toEqual([
    life,
    life < 100,
  ]);
});

describe('a rout', () => {
  const alone = (facts, row = 'A w _ _ 1') =>
    play(`${zombie(2, 0)}; ${facts}; ${row}; w w _ _ _; _ _ _ _ _`, 'right');

  test('takes half of the full life, rounded up, and at last the rest', () => {
    const [first, last] = [75, 30].map((life) => alone(`${zombie(1, life)}; start-life 1 75`));
    expect([first.lives[0], effects(first), litCells(first)]).toEqual([
      37,
      ['1 loses heart, and 38 life with it'],
      [[1, 5]],
    ]);
    expect([outcomeOf(last.position), effects(last), last.of('refill')]).toEqual([
      'victory',
      ['1 loses heart, and flees'],
      [],
    ]);
  });

  test.each([
    ['a boss', 'kind 1 sphinx', undefined],
    ['a marked champion', 'encounter elite', undefined],
    ['a quarry', 'encounter hunt', undefined],
    ['one of two', '', 'A w _ 3 1'],
    ['one that was left alone in this round', zombie(3, 20), 'A > 3 w 1'],
  ])('spares %s', (_, facts, row) => {
    expect(alone(facts, row).lives[0]).toBe(500);
  });

  test('spares a zombie that never had a band', () => {
    expect(play(`A w _ _ 1; ${BELOW}`, 'right').lives).toEqual([500]);
  });
});

test("in a boss's battle, the fall of another ends nothing, and the boss's lights up those who flee", () => {
  const felling = (boss) =>
    play(
      `battle 12; kind ${boss} broodmother; ${zombie(1, 20)}; start-life 1 400; A > 1 w 2; ${BELOW}`,
      'right',
    );
  expect([outcomeOf(felling(2).position), litCells(felling(1))]).toEqual([undefined, [[1, 5]]]);
});

describe('ranks', () => {
  test('Spite is told, and is not for the summoned or for the last', () => {
    const felling = (facts, other = '2') =>
      play(`rank 4; ${facts}; ${zombie(1, 20)}; A > 1 w ${other}; ${BELOW}`, 'right');
    expect([effects(felling('')), litCells(felling(''))]).toEqual([
      ['1 is avenged: the others gain 2 attack'],
      [[1, 5]],
    ]);
    expect(felling('').position.zombies.map(({ attack }) => attack)).toEqual([0, 2]);
    expect([effects(felling('kind 1 shambler summoned')), effects(felling('', '_'))]).toEqual([
      [],
      [],
    ]);
  });

  test('Knitting, from rank 6, passes over a boss and a zombie that was hit', () => {
    const lives = (rank) =>
      play(
        `rank ${rank}; kind 3 sphinx; start-life 1 600; start-life 2 600; start-life 3 600; A > 1 w 2; _ _ _ _ _; _ _ _ _ 3`,
        'right',
      ).lives;
    expect([lives(5), lives(6)]).toEqual([
      [480, 500, 500],
      [480, 520, 500],
    ]);
  });
});

describe('aims', () => {
  test.each(['survive', 'escape', 'protect', 'elite'])(
    '%s is also won by felling all, and not by felling one',
    (aim) => {
      const outcome = (other) =>
        outcomeOf(
          play(
            `encounter ${aim}; ${zombie(1, 20)}; A > 1 w ${other}; _ _ _ _ _; k _ _ _ _`,
            'right',
          ).position,
        );
      expect([outcome('_'), outcome('2')]).toEqual(['victory', undefined]);
    },
  );

  test('the end of a siege and each fuel cell are told', () => {
    expect(effects(play(`encounter survive; turn 4; A w _ _ 1; ${BELOW}`, 'right'))).toEqual([
      'Alien has held out',
    ]);
    const turn = play(`encounter escape; A k w k 1; ${BELOW}`, 'right');
    expect([effects(turn), litCells(turn), turn.position.alien.cargo]).toEqual([
      ['Alien picks up fuel'],
      [[1, 2]],
      3,
    ]);
  });

  test('a hint sees less to do with each fuel cell, and with each wound of the quarry', () => {
    const remaining = (drawing) => {
      const position = positionOf(`${drawing}; ${BELOW}`);
      return position.rules.objective.remaining(position);
    };
    expect(['A k _ _ 1', 'A k k k 1'].map((row) => remaining(`encounter escape; ${row}`))).toEqual([
      150, 450,
    ]);
    expect(remaining(`encounter hunt; ${zombie(1, 70)}; A _ _ 2 1`)).toBe(140);
  });

  test.each([
    ['none beside it', '_ _ 1 w b; _ A w _ w', []],
    ['two beside it', '_ _ _ 1 b; _ A w _ 2', [10]],
    ['no beacon', '_ _ _ 1 _; _ A w _ _', []],
  ])('the beacon costs 5 life for each zombie beside it: %s', (_, rows, costs) => {
    const wounds = play(`encounter protect; ${rows}; _ _ _ _ _`, 'right').of('wound');
    expect(wounds.filter(({ by }) => by.id === 'protect').map(({ damage }) => damage)).toEqual(
      costs,
    );
  });

  test.each(['b', 'w'])('%s stops the Alien and stays', (mark) => {
    expect(picture(play(`A _ ${mark} _ 1; ${BELOW}`, 'right').stopped)[0]).toBe(`. A ${mark} _ 1`);
  });
});

describe('planets and objects', () => {
  test.each([
    ['up', 96],
    ['down', 96],
    ['left', 96],
    ['right', 96],
  ])("Cinder's rim burns on every side: %s", (direction, life) => {
    expect(play('1 _ _; _ A _; _ _ _', direction).position.alien.life).toBe(life);
  });

  test("Dune's wind does not help to the left", () => {
    expect(rams(play(`battle 1; planet dune; 1 _ _ _ A; ${BELOW}`, 'left'))).toEqual([0]);
  });

  test("the Void's wormhole is free", () => {
    expect(play('planet void; _ _ A; _ _ _; 1 _ _', 'right').of('wound')).toEqual([]);
  });

  test.each([
    ['/', '_ A _; _ / _; _ _ _', 'down', [2, 1]],
    ['/', '_ _ _; _ / _; _ A _', 'up', [2, 3]],
    ['/', '_ _ _; A / _; _ _ _', 'right', [1, 2]],
    ['/', '_ _ _; _ / A; _ _ _', 'left', [3, 2]],
    ['\\', '_ A _; _ \\ _; _ _ _', 'down', [2, 3]],
    ['\\', '_ _ _; _ \\ _; _ A _', 'up', [2, 1]],
    ['\\', '_ _ _; A \\ _; _ _ _', 'right', [3, 2]],
    ['\\', '_ _ _; _ \\ A; _ _ _', 'left', [1, 2]],
  ])('the mirror %s on %s bends a move %s', (_, drawing, direction, stop) => {
    expect(play(drawing.replace('_', '1'), direction).stop).toEqual(stop);
  });

  test('a portal tells its leap, and without a twin does nothing', () => {
    expect(play('A o _ _ 1; _ _ _ _ _; _ _ o _ _', 'right').of('leap')).toMatchObject([
      { from: { row: 0, column: 1 }, to: { row: 2, column: 2 } },
    ]);
    const lone = play(`A o _ w 1; ${BELOW}`, 'right');
    expect([lone.stop, lone.of('leap')]).toEqual([[1, 3], []]);
  });

  test('a zombie that closes the portals leaves all else as it was', () => {
    expect(picture(play('A _ _ o 1; _ _ _ _ _; p _ o _ h', 'up').position)[2]).toBe('p _ _ _ h');
  });

  test('a shield is gone after its round', () => {
    const turn = play(`${zombie(1, 50, 4, 9)}; _ _ _ _ _; A s w _ 1; _ _ _ _ _`, 'right');
    expect([attacks(turn), turn.position.alien.shield]).toEqual([[0], 0]);
  });
});

describe('what grows', () => {
  const weightsOf = (weights) =>
    Object.fromEntries(weights.map(([{ id }, weight]) => [id, weight]));
  const growthOf = (facts) => weightsOf(positionOf(`${facts}; A _ _ _ 1; ${BELOW}`).rules.growth);

  test('is arrows, pods, a few rocks and nothing, and then what the run has met', () => {
    const first = growthOf('battle 1');
    expect(first).toEqual({
      ...Object.fromEntries(['up', 'down', 'left', 'right'].map((way) => [`arrow-${way}`, 12])),
      pod: 8,
      rock: 4,
      empty: 32,
    });
    expect(growthOf('battle 3')).toEqual({ ...first, crystal: 2, bomb: 2 });
  });

  test('is never a portal, a doubler or health', () => {
    expect(
      Object.keys(growthOf('battle 12')).filter((id) => /portal|doubler|health/.test(id)),
    ).toEqual([]);
  });

  test('under a rock is an arrow or a pod', () => {
    const { underRocks } = positionOf(`A _ _ _ 1; ${BELOW}`).rules;
    expect(underRocks.map(([{ glyph }]) => glyph).sort()).toEqual([...'<>^pv']);
  });

  test('never takes a footprint that another zombie has stepped into', () => {
    const turn = play(`kind 1 hunter; upgrade shove; A > 1 _ _; _ _ _ _ _; _ _ _ _ _`, 'right');
    expect(turn.of('refill')[0].cells.map(({ column }) => column + 1)).toEqual([1, 3]);
  });
});
