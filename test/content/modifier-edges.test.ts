// Modifiers beside upgrades, powers, twists and each other.

import { describe, expect, test } from 'vitest';
import { forecastFaults } from '../../scripts/forecast-check.ts';
import { ZIB } from '../../source/content/aliens.ts';
import { HEIRLOOM } from '../../source/content/modifiers/kind.ts';
import { UPGRADES } from '../../source/content/upgrades/index.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { forecast } from '../../source/solver/forecast.ts';
import { BELOW, battleOf, effects, play, zombie } from '../helpers/battles.ts';
import { armed, move, switched, turnOf } from '../helpers/boards.ts';

const topRow = ({ position }) => position.board[0].map(({ id }) => id);

describe('Whirlwind turns an arrow once', () => {
  test.each([
    ['once', 'A > _ _ _'],
    ['twice', 'A > _ < _'],
  ])('if it is iron and was taken %s', (_, row) => {
    const turn = play(`modifier whirlwind; arrow 1 2 iron; ${row}; _ _ _ _ _; _ _ _ _ 1`);
    expect(topRow(turn)[1]).toBe('iron-arrow-down');
  });

  test.each([
    ['passed by', 'A > _ _ _'],
    ['taken again', 'A > _ < _'],
  ])('if Bloom has brought it back and it was then %s', (_, row) => {
    const run = battleOf(`hero fen; modifier whirlwind; ${row}; _ _ _ _ _; _ _ _ _ 1`);
    expect(topRow(turnOf(armed(run, 1, 3), 'right'))[1]).toBe('arrow-down');
  });
});

test('Globe waits until the upgrades are done with the border, and Fence until Globe is', () => {
  const turn = play(
    `modifier globe; modifier fence; upgrade rebound; _ _ A _ _; 1 _ _ _ _; _ _ _ _ _`,
  );
  expect(effects(turn).slice(0, 3)).toEqual([
    'Alien rebounds',
    'Alien slips through a wormhole',
    'Alien slips through a wormhole',
  ]);
  expect(turn.of('wound').filter(({ by }) => by.id === 'fence')).toHaveLength(1);
});

test("a Landslide's rock cannot shut the Alien in, since it breaks like any other", () => {
  const run = battleOf('modifier landslide; kind 1 spitter; A > 1; w w w; _ _ _');
  const after = (...ways) => ways.reduce((match, way) => move(match, way).match, run).game.position;
  expect(after('right').board[0][0].id).toBe('rock');
  expect(after('right', 'left').board[0][0].isSolid).toBeUndefined();
});

test('no zombie rages once its ram has ended the battle', () => {
  const turn = play(`modifier rage; upgrade wrecker; alien life 1; A > 1 _ _; ${BELOW}`);
  expect([outcomeOf(turn.position), effects(turn)]).toEqual(['defeat', []]);
});

test.each([
  ['Toll', 'modifier toll'],
  ['Decay', 'battle 1001'],
])('%s may end a winning move before it starts, and the forecast says so', (_, fact) => {
  const start = battleOf(`${fact}; alien life 1; ${zombie(1, 1)}; A ^ 1 _ _; ${BELOW}`);
  const run = switched(start, [1, 2, 'right']);
  expect(forecast(run.game.position, 'right')).toMatchObject({ dies: 'surely', wins: 'never' });
  expect([forecastFaults(run.game, 'right'), turnOf(run, 'right').of('slide')]).toEqual([[], []]);
});

test('Heirloom adds nothing to a build that has all that it could give', () => {
  const build = { upgrades: UPGRADES, modifiers: [HEIRLOOM] };
  expect(newRun(ZIB, 1, 'any', build).upgrades).toEqual(UPGRADES);
});
