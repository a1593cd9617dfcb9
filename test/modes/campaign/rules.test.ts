// The rules that hold in every battle, and those that aims add, at their edges.
import { describe, expect, test } from 'vitest';
import { byId } from '../../../source/content/index.ts';
import { outcomeOf } from '../../../source/engine/position.ts';
import { RANKS } from '../../../source/modes/campaign/ranks.ts';
import { crossfire } from '../../../source/modes/campaign/traits.ts';
import {
  attacks,
  BELOW,
  battleOf,
  effects,
  litCells,
  numbersIn,
  play,
  rams,
  zombie,
} from '../../helpers/battles.ts';
import { draw, move, picture, turnOf } from '../../helpers/boards.ts';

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

test.each(RANKS.map((rank, index) => [index + 1, rank]))(
  'at rank %i, the miasma comes and grows as it says',
  (rank, { miasmaTurn }) => {
    const drawing = `battle 1; rank ${rank}; A w _ _ 1; ${BELOW}`;
    const [first, ...costs] = numbersIn(
      byId(positionOf(drawing).rules.traits, 'miasma').description,
    );
    const lost = (turn) => 100 - play(`turn ${turn}; ${drawing}`, 'up').position.alien.life;
    expect([first, lost(first - 1), lost(first), lost(first + 1)]).toEqual([
      miasmaTurn,
      0,
      ...costs,
    ]);
  },
);

describe('crossfire', () => {
  const [factor] = numbersIn(crossfire(3).description);
  const lostTo = (facts, rows) =>
    play(`${zombie(1, 500, 4, 2)}; kind 2 spitter; ${facts}; ${rows}`, 'up').lives.map(
      (life) => 500 - life,
    );

  test('hits the others in the reach of a strike, but not the striker', () => {
    expect(lostTo('kind 1 warden', 'A _ 1 3 _; _ 2 _ _ _; _ _ _ _ _')).toEqual([0, 4 * factor, 0]);
  });

  test('needs a strike that reaches the Alien, even if a shield takes it all', () => {
    const rows = 'A _ _ 1 _; _ _ 2 _ _; _ _ _ _ _';
    expect(lostTo('kind 1 warden', rows)).toEqual([0, 0]);
    expect(lostTo('upgrade fortress', rows)).toEqual([0, 4 * factor]);
  });

  test('reaches from where the striker has walked to', () => {
    expect(lostTo('', 'A _ _ 1 2; _ _ _ _ _; _ _ _ _ _')).toEqual([0, 4 * factor]);
    expect(lostTo('', 'A _ _ 1 _; _ _ _ _ 2; _ _ _ _ _')).toEqual([0, 0]);
  });

  test('may fell a zombie before its turn, and so win a hunt', () => {
    const turn = play(`${zombie(1, 500, 4, 9)}; ${zombie(2, 1, 9, 9)}; A _ _ 1 2; ${BELOW}`, 'up');
    expect([attacks(turn), turn.lives[1]]).toEqual([[4], 0]);
    const hunt = play(
      `encounter hunt; ${zombie(1, 1, 0, 0)}; ${zombie(2, 500, 4, 9)}; A _ _ 2 1; ${BELOW}`,
      'up',
    );
    expect(outcomeOf(hunt.position)).toBe('victory');
  });

  test('does not follow a fatal strike', () => {
    expect(lostTo('battle 1; alien life 4', 'A _ 1 2 _; _ _ _ _ _; _ _ _ _ _')).toEqual([0, 0]);
  });
});

test('kept attack starts the next move, and is then gone', () => {
  const { match } = move(
    battleOf(`upgrade vengeance; battle 1; ${zombie(1, 900, 1, 1)}; A 1 _ _ _; ${BELOW}`),
    'up',
  );
  const { attack } = match.game.position.alien;
  expect(attack).toBeGreaterThan(0);
  expect(rams(turnOf(match, 'right'))).toEqual([attack]);
  expect(turnOf(match, 'down').position.alien.attack).toBe(0);
});

describe('a rout', () => {
  const alone = (facts, row = 'A w _ _ 1') =>
    play(`${zombie(2, 0)}; ${facts}; ${row}; w w _ _ _; _ _ _ _ _`, 'right');

  test('takes a zombie that is down to half its life, and no other', () => {
    const [first, last] = [41, 40].map((life) => alone(`${zombie(1, life)}; start-life 1 80`));
    expect([first.lives[0], effects(first), litCells(last)]).toEqual([41, [], [[1, 5]]]);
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
    expect(alone(`start-life 1 2000; ${facts}`, row).lives[0]).toBe(500);
  });

  test('spares a zombie that never had a band', () => {
    expect(play(`A w _ _ 1; ${BELOW}`, 'right').lives).toEqual([500]);
  });
});

test("in a boss's battle, the fall of another ends nothing, and the boss's lights up those who flee", () => {
  const felling = (boss) =>
    play(
      `battle 12; kind ${boss} hydra; ${zombie(1, 20)}; start-life 1 400; A > 1 w 2; ${BELOW}`,
      'right',
    );
  expect([outcomeOf(felling(2).position), litCells(felling(1))]).toEqual([undefined, [[1, 5]]]);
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

describe('objects', () => {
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
