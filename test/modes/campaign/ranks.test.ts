import { describe, expect, test } from 'vitest';
import { ZIB } from '../../../source/content/aliens.ts';
import { byId } from '../../../source/content/index.ts';
import { dealBattle } from '../../../source/modes/campaign/battle.ts';
import { RANKS } from '../../../source/modes/campaign/ranks.ts';
import { lifeAfterBattle } from '../../../source/modes/campaign/run.ts';
import {
  amountsOf,
  BELOW,
  battleOf,
  effects,
  litCells,
  numbersIn,
  play,
  rams,
  testEach,
  zombie,
} from '../../helpers/battles.ts';
import { move, seeds } from '../../helpers/boards.ts';

const numberOf = (id) => RANKS.indexOf(byId(RANKS, id)) + 1;
const amountOf = (id) => numbersIn(byId(RANKS, id).description)[0];
const dealt = (facts, seed = 'rank') =>
  dealBattle({ ...battleOf(`${facts}; A _ _ _ 1; ${BELOW}`), seed }, 50).position;

/** A rule is not there one rank below, and stays from its own rank to the top. */
function expectFrom(id, measure, without, withIt) {
  const ranks = [numberOf(id) - 1, numberOf(id), RANKS.length];
  expect(ranks.map((rank) => measure(`rank ${rank}`))).toEqual([without, withIt, withIt]);
}

const felling = (facts, other = '2') =>
  play(`${facts}; ${zombie(1, 20)}; A > 1 w ${other}; ${BELOW}`);
const lifeAfter = (facts) =>
  lifeAfterBattle(
    move(battleOf(`${facts}; alien life 1; ${zombie(1, 20)}; A > 1 _ _; ${BELOW}`), 'right').match,
  );

describe('each rank adds the rule that it names', () => {
  testEach(RANKS, {
    Cadet: () =>
      expect([lifeAfter('battle 3'), lifeAfter('battle 4')]).toEqual([
        1,
        1 + RANKS[0].healAfterBoss,
      ]),
    Pilot: () =>
      expectFrom('pilot', (rank) => felling(rank).position.zombies[1].attack, 0, amountOf('pilot')),
    Scout() {
      const usual = dealt('rank 1').zombies.length;
      expectFrom('scout', (rank) => dealt(rank).zombies.length, usual, usual + 1);
    },
    Captain() {
      const hurt = 'kind 3 sphinx; start-life 1 900; start-life 2 900; start-life 3 900';
      const lives = (rank) => play(`${rank}; ${hurt}; A > 1 w 2; _ _ _ _ _; _ _ _ _ 3`).lives;
      expectFrom('captain', lives, [480, 500, 500], [480, 500 + amountOf('captain'), 500]);
    },
    Major: () => expectFrom('major', (rank) => lifeAfter(`battle 4; ${rank}`) > 1, true, false),
    Admiral: () =>
      expectFrom('admiral', (rank) => dealt(rank).alien.recharge, 0, ZIB.power.recharge),
    Marshal() {
      const turn = `battle 1; turn ${amountOf('marshal')}`;
      expectFrom(
        'marshal',
        (rank) => play(`${turn}; ${rank}; A w _ _ 1; ${BELOW}`).position.alien.life < 100,
        false,
        true,
      );
    },
    Legend: () =>
      expectFrom(
        'legend',
        (rank) => play(`${rank}; energy 2; A _ w _ 1; ${BELOW}`).stopped.alien.energy,
        2,
        0,
      ),
  });
});

test('the top rank has tougher zombies than the first', () => {
  const total = (rank, stat) =>
    seeds(10).reduce(
      (sum, seed) => sum + dealt(`battle 5; rank ${rank}`, seed).zombies[0][stat],
      0,
    );
  for (const stat of ['life', 'attack'])
    expect(total(RANKS.length, stat)).toBeGreaterThan(total(1, stat));
});

test('Spite is told, and is not for the summoned or for the last', () => {
  const rank = `rank ${numberOf('pilot')}`;
  expect([effects(felling(rank)), litCells(felling(rank))]).toEqual([
    [`1 is avenged: the others gain ${amountOf('pilot')} attack`],
    [[1, 5]],
  ]);
  expect([
    effects(felling(`${rank}; kind 1 shambler summoned`)),
    effects(felling(rank, '_')),
  ]).toEqual([[], []]);
});

describe('Leakage', () => {
  const leaking = (facts, row) =>
    play(`rank ${numberOf('legend')}; energy 2; ${facts}; ${row}; ${BELOW}`);

  test('also takes the energy of an Alien that cannot take a step', () => {
    expect(leaking('', 'A w _ _ 1').stopped.alien.energy).toBe(0);
  });

  test('leaves what is earned, however early', () => {
    expect(leaking(`attack 20; ${zombie(1, 20)}`, 'A 1 w _ 2').stopped.alien.energy).toBe(1);
    expect(leaking('upgrade capacitor; power 2 1 up', 'A _ w _ 1').stopped.alien.energy).toBe(
      amountsOf('capacitor')[1],
    );
  });

  test('comes after Overdrive has counted the energy', () => {
    expect(rams(leaking('upgrade overdrive', 'A _ 1 _ _'))).toEqual([
      2 * amountsOf('overdrive')[0],
    ]);
  });
});
