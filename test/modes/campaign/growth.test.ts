// What grows back after a round, and so what a player can know of the next turn.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOf } from '../../../source/engine/position.ts';
import { forecast } from '../../../source/solver/forecast.ts';
import { playOut, runs, turns } from '../../helpers/arbitraries.ts';
import { BELOW, battleOf, play } from '../../helpers/battles.ts';
import { move, seeds, switched, turnOf } from '../../helpers/boards.ts';

/** A zombie that is walled in, and so tramples nothing. */
const CAGE = '_ _ _ _ w; _ _ _ w 1';
const idsIn = ({ board }, row = 0) => board[row].map(({ id }) => id);
const steers = ({ points, bends, isSolid }) => Boolean(points || bends || isSolid);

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

test('pickups grow on the rest of the trail, but nothing that turns or stops the Alien', () => {
  const grown = seeds(40).flatMap(
    (seed) => turnOf(battleOf(`A _ p _ _; ${CAGE}`, seed), 'right').position.board[0],
  );
  expect(grown.filter(steers)).toEqual([]);
  expect(grown.map(({ id }) => id)).toContain('pod');
});

test('a portal, a doubler and health never grow, and a rock hides an arrow or a pod', () => {
  const { growth, underRocks } = battleOf(`battle 12; A _ _ _ 1; ${BELOW}`).game.position.rules;
  expect(growth.filter(([{ id }]) => /portal|doubler|health/.test(id))).toEqual([]);
  expect(underRocks.map(([{ glyph }]) => glyph).sort()).toEqual([...'<>^pv']);
});

test('the forecast knows all that will turn or stop the Alien, except where a rock or a zombie was', () => {
  fc.assert(
    fc.property(runs, turns, (run, plans) => {
      for (const { before, direction, after, steps } of playOut(run, plans)) {
        const { events, aftermath } = forecast(before.game.position, direction);
        if (!events || outcomeOf(after.game.position)) continue;
        const left = steps.flatMap(({ event, position }, index) => {
          if (event.type !== 'walk') return event.type === 'uncover' ? [event.cell] : [];
          const { zombies } = steps[index - 1]?.position ?? position;
          return [zombies.find(({ digit }) => digit === event.digit).cell];
        });
        const known = ({ board }) =>
          board.map((objects, row) =>
            objects.map(
              (object, column) =>
                steers(object) &&
                !left.some((cell) => cell.row === row && cell.column === column) &&
                object.id,
            ),
          );
        expect(known(aftermath.worst.position)).toEqual(known(after.game.position));
      }
    }),
    { numRuns: 100 },
  );
});
