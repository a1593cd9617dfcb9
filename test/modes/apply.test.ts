import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../source/engine/grid.ts';
import { actionsOf, IllegalActionError } from '../../source/modes/actions.ts';
import { apply, applyAll } from '../../source/modes/apply.ts';
import { applyGuess, newCardGame } from '../../source/modes/cards/cards.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { solve } from '../../source/modes/puzzle/solve.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { draw, move, switched } from '../helpers/boards.ts';

const ALMOST_WON = 'zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ ^';

const direction = fc.constantFrom(...DIRECTIONS);
const cell = fc.record({ row: fc.nat(4), column: fc.nat(6) });

/** Choices, each of which becomes an action once the match is known. */
const choices = fc.array(
  fc.oneof(
    direction.map((way) => () => [{ type: 'move', direction: way }]),
    fc.tuple(cell, direction).map(([at, way]) => () => [
      { type: 'switch', cell: at, direction: way },
    ]),
    fc.constantFrom('undo', 'restart', 'play-again').map((type) => () => [{ type }]),
    fc.constant(() => [{ type: 'onward' }]),
    fc.nat(2).map((door) => () => [{ type: 'pick-door', door }]),
    fc.constant(() => [{ type: 'rest' }]),
    fc.constant((match) => (match.hint ? actionsOf(match.hint) : [{ type: 'hint' }])),
  ),
  { minLength: 20, maxLength: 40 },
);

const small = { rows: 3, columns: 3, zombies: 1, difficulty: 'easy' };

test.each([
  ['Classic', (seed) => newClassic(small, seed), ['play-again']],
  ['a puzzle', (seed) => packPuzzle(1 + (seed.length % 4)), ['play-again']],
  [
    'a run',
    (seed) =>
      draw(
        `mode campaign; battle ${seed.length % 2 ? 1 : 12}; energy 1; hero brak; ${ALMOST_WON}`,
        seed,
      ),
    ['power', 'pick-door', 'rest', 'onward'],
  ],
])('in %s, a start and a list of actions give the same game again', (_, start, advances) => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.string(), choices, (seed, chosen) => {
      let match = start(seed);
      const actions = [];
      for (const choose of chosen) {
        for (const action of choose(match)) {
          try {
            match = apply(match, action).match;
            actions.push(action);
            seen.add(action.type);
          } catch (error) {
            if (!(error instanceof IllegalActionError)) throw error;
          }
        }
      }
      const first = start(seed);
      const again = applyAll(first, JSON.parse(JSON.stringify(actions)));
      expect([writeBoardFile(again), again.hint]).toEqual([writeBoardFile(match), match.hint]);
      expect(writeBoardFile(first)).toBe(writeBoardFile(start(seed)));
    }),
    { numRuns: 25 },
  );
  // The usual seed must try every action. A fresh one may miss some.
  if (process.env.PROPERTY_SEED) return;
  expect([...seen].sort()).toEqual(
    ['move', 'switch', 'undo', 'restart', 'hint', ...advances].sort(),
  );
});

test('in the card game, a seed and a list of guesses give the same game again', () => {
  fc.assert(
    fc.property(fc.string(), fc.array(fc.constantFrom('higher', 'lower')), (seed, guesses) => {
      const start = newCardGame(seed);
      expect(guesses.reduce(applyGuess, start)).toEqual(guesses.reduce(applyGuess, start));
    }),
  );
});

test.each([
  ['no-arrow', '', { type: 'switch', cell: { row: 1, column: 1 }, direction: 'up' }],
  [
    'no-energy',
    'mode campaign; energy 0',
    { type: 'switch', cell: { row: 0, column: 1 }, direction: 'up' },
  ],
  ['no-switch', '', { type: 'undo' }],
  ['out-of-place', '', { type: 'play-again' }],
])('an action is refused: %s', (reason, facts, action) => {
  expect(() => apply(draw(`${facts}; ${ALMOST_WON}`), action)).toThrow(reason);
});

test('between battles, only a door or a rest leads on', () => {
  const { match } = move(draw(`mode campaign; ${ALMOST_WON}`), 'right');

  for (const action of [
    { type: 'pick-door', door: 3 },
    { type: 'move', direction: 'up' },
    { type: 'onward' },
  ]) {
    expect(() => apply(match, action)).toThrow('out-of-place');
  }
});

test('a hint counts once for a position', () => {
  const hint = { type: 'hint' };
  const twice = applyAll(draw(ALMOST_WON), [hint, hint]);
  const changed = switched(twice, [3, 3, 'left']);
  expect([twice.tally.hints, changed.hint, apply(changed, hint).match.tally.hints]).toEqual([
    1,
    undefined,
    2,
  ]);
});

test('a puzzle is played again from its start', () => {
  const solved = applyAll(
    packPuzzle(3),
    actionsOf(solve(packPuzzle(3).game.position).solutions[0].plans[0]),
  );
  expect(writeBoardFile(apply(solved, { type: 'play-again' }).match)).toBe(
    writeBoardFile(packPuzzle(3)),
  );
});
