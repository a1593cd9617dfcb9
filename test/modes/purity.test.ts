import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyAim } from '../../scripts/odd-positions.ts';
import { findCells } from '../../source/engine/board.ts';
import { DIRECTIONS } from '../../source/engine/grid.ts';
import { IllegalActionError } from '../../source/modes/actions.ts';
import { apply } from '../../source/modes/apply.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { matches } from '../helpers/arbitraries.ts';
import { draw, move, seeds } from '../helpers/boards.ts';

/** All that a match holds, down to the secrets that no rock stands on yet. Content goes by its id. */
function stateOf(match) {
  return JSON.stringify(match, (key, value) => {
    if (value instanceof Map) return [...value];
    if (key === 'rules') return undefined;
    return value?.id && value.name ? value.id : value;
  });
}

const direction = fc.constantFrom(...DIRECTIONS);

/** Choices, each of which becomes an action once the match is known. */
const choices = fc.array(
  fc.oneof(
    direction.map((way) => () => ({ type: 'move', direction: way })),
    fc.tuple(fc.nat(), direction).map(([index, way]) => ({ game }) => {
      const arrows = findCells(game.position.board, ({ points }) => points !== undefined);
      const cell = arrows[index % arrows.length] ?? game.position.alien.cell;
      return { type: 'switch', cell, direction: way };
    }),
    fc.nat().map((index) => ({ game }) => {
      const aims = everyAim(game.position);
      return {
        type: 'power',
        ...(aims[index % aims.length] ?? { cell: game.position.alien.cell }),
      };
    }),
    fc
      .constantFrom('undo', 'disarm', 'restart', 'count-hint', 'play-again', 'rest')
      .map((type) => () => ({ type })),
  ),
  { minLength: 10, maxLength: 20 },
);

test('no action changes the match that it is given, nor any before it', () => {
  const puzzles = fc.integer({ min: 1, max: 100 }).map(packPuzzle);
  fc.assert(
    fc.property(fc.oneof(matches, puzzles), choices, (start, chosen) => {
      // Each state is noted before the match is played on.
      const seen = [[start, stateOf(start)]];
      for (const choose of chosen) {
        const [match] = seen.at(-1);
        try {
          const next = apply(match, choose(match)).match;
          seen.push([next, stateOf(next)]);
        } catch (error) {
          if (!(error instanceof IllegalActionError)) throw error;
        }
      }
      for (const [match, state] of seen) expect(stateOf(match)).toBe(state);
    }),
    { numRuns: 60 },
  );
});

test('a rock that grows on the trail has its secret in the new game only', () => {
  const grown = seeds(20).flatMap((seed) => {
    const before = draw('A _ _ _ _ _ _; _ _ _ _ _ _ _; 1 _ _ _ _ _ _', seed);
    const { game } = move(before, 'right').match;
    return findCells(game.position.board, ({ isSolid }) => isSolid).map((cell) => ({
      before: before.game.secrets.under(cell),
      after: game.secrets.under(cell),
    }));
  });
  expect(grown.length).toBeGreaterThan(0);
  expect(grown.filter(({ before, after }) => before || !after)).toEqual([]);
});
