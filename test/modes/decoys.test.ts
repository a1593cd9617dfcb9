// Decoys, and the bot that falls for them, on boards small enough to check by eye.
import { expect, test } from 'vitest';
import { Random } from '../../source/engine/random.ts';
import { playable } from '../../source/modes/draft/draft.ts';
import { keepsDecoys, prove, simplified } from '../../source/modes/puzzle/appraisal.ts';
import { compose } from '../../source/modes/puzzle/composer.ts';
import { decoysOf, hoarderWins } from '../../source/modes/puzzle/decoys.ts';
import { pieceAt } from '../../source/modes/puzzle/edits.ts';
import { IDEAS } from '../../source/modes/puzzle/ideas.ts';
import { draw, picture } from '../helpers/boards.ts';

const proofOf = (drawing) =>
  prove(playable(draw(`mode draft; ${drawing}`).game.position), 3, { work: Infinity });
const decoysIn = ({ position, solution, lines }) =>
  decoysOf(solution, lines).map((cell) => pieceAt(position, cell));

/** Going down takes two arrows, for 40 attack. Going right takes one and a mirror, for 50. */
const POOR_ARROWS = 'zombie 1 life 50; A > \\; v _ _; > _ 1';

test.each([
  ['solves a board that needs every arrow', 'zombie 1 life 40; A ^ v; _ _ 1; _ _ _', true],
  ['is not drawn by arrows that lead nowhere', 'zombie 1 life 20; A > 1; v _ _; v _ _', true],
  ['tries each of the routes with the most pieces', POOR_ARROWS, true],
  [
    'fails if the longest route misses a zombie',
    'zombie 1 life 20; zombie 2 life 20; A > 1 _ 2; > _ ^ _ _; _ _ _ _ _',
    false,
  ],
  [
    'fails if fewer pieces give more attack',
    'zombie 1 life 80; A > > x 1; v _ _ _ _; > _ h h ^',
    false,
  ],
])('the hoarder %s', (_, drawing, wins) => {
  expect(hoarderWins(proofOf(drawing).lines)).toBe(wins);
});

test('a decoy is left out by the solution, and lies on another route to a zombie', () => {
  expect(decoysIn(proofOf(POOR_ARROWS))).toEqual(['arrow-down', 'arrow-right']);
  expect(decoysIn(proofOf('zombie 1 life 20; A > 1; v _ _; v _ _'))).toEqual([]);
});

test('simplifying can spare the decoys, and still takes out what tempts nobody', () => {
  const simpler = (proof) => simplified(proof, { work: Infinity }, keepsDecoys(proof));
  const tidied = simpler(proofOf('zombie 1 life 50; A > \\; v ^ _; > _ 1'));
  expect(picture(tidied.position)).toEqual(['A > \\', 'v _ _', '> _ 1']);
  expect(simpler(tidied)).toBeUndefined();
});

test('the composer makes a decoy of its bait, and fools the hoarder', () => {
  const recipe = {
    ...IDEAS.arrows,
    size: { rows: 3, columns: 5 },
    par: { min: 1, max: 2 },
    decoys: 1,
    baits: ['doubler'],
  };
  const puzzle = compose(recipe, Random.fromSeed('bait'), 300_000);
  expect(decoysIn(puzzle)).toContain('doubler');
  expect(hoarderWins(puzzle.lines)).toBe(false);
});
