// What grows back after a round, and so what a player can know of the next turn.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCells, objectAt } from '../../../source/engine/board.ts';
import { forecast } from '../../../source/solver/forecast.ts';
import { playOut, runs, turns } from '../../helpers/arbitraries.ts';
import { BELOW, battleOf, play } from '../../helpers/battles.ts';
import { move, seeds, switched, turnOf } from '../../helpers/boards.ts';

/** A zombie that is walled in, and so tramples nothing. */
const CAGE = '_ _ _ _ w; _ _ _ w 1';
const idsIn = ({ board }, row = 0) => board[row].map(({ id }) => id);
const isFixedInTheWay = ({ bends, isSolid }) => Boolean(bends || isSolid);

test('an arrow grows back as it was switched, and the switch is not paid for again', () => {
  const { position } = move(switched(battleOf(`A ^ > _ _; ${CAGE}`), [1, 2, 'right']), 'right')
    .match.game;
  expect([idsIn(position).slice(1, 3), position.switched]).toEqual([
    ['arrow-right', 'arrow-right'],
    [],
  ]);
});

test('so do a mirror and a gold arrow', () => {
  expect(idsIn(play(`arrow 1 2 gold; A > \\ _ _; ${CAGE}`).position).slice(1, 3)).toEqual([
    'gold-arrow-right',
    'mirror-falling',
  ]);
});

test.each([
  ['once', 'A > _ _ _'],
  ['twice', 'A > < _ _'],
])('an iron arrow that is taken %s is iron again', (_, row) => {
  expect(idsIn(play(`arrow 1 2 iron; ${row}; ${CAGE}`).position)[1]).toBe('iron-arrow-right');
});

test('an arrow is lost under the Alien, and under a zombie that steps on its trail', () => {
  expect(idsIn(play(`A _ _ _ >; ${CAGE}`).position)[4]).toBe('empty');
  const turn = play('A _ v 1 _; _ _ _ _ _; _ _ _ _ _');
  expect([turn.of('walk')[0].to, idsIn(turn.position)[2]]).toEqual([
    { row: 0, column: 2 },
    'empty',
  ]);
});

test('on the rest of the trail grows nothing that the Alien cannot switch its way past', () => {
  const grown = seeds(40).flatMap(
    (seed) => turnOf(battleOf(`A _ p _ _; ${CAGE}`, seed), 'right').position.board[0],
  );
  expect(grown.filter(isFixedInTheWay)).toEqual([]);
  expect(grown.map(({ id }) => id)).toContain('pod');
});

test('a portal, a doubler and health never grow, and a rock hides an arrow or a pod', () => {
  const { growth, underRocks } = battleOf(`battle 12; A _ _ _ 1; ${BELOW}`).game.position.rules;
  expect(growth.filter(([{ id }]) => /portal|doubler|health/.test(id))).toEqual([]);
  expect(underRocks.map(([{ glyph }]) => glyph).sort()).toEqual([...'<>^pv']);
});

test('every arrow and mirror that the forecast leaves on the board is there in the next turn', () => {
  fc.assert(
    fc.property(runs, turns, (run, plans) => {
      for (const { before, direction, after } of playOut(run, plans)) {
        const { events, aftermath } = forecast(before.game.position, direction);
        if (!events) continue;
        const { board } = aftermath.worst.position;
        const cells = findCells(board, ({ points, bends }) => points || bends);
        const idsOn = (each) => cells.map((cell) => objectAt(each, cell).id);
        expect(idsOn(after.game.position.board)).toEqual(idsOn(board));
      }
    }),
    { numRuns: 100 },
  );
});
