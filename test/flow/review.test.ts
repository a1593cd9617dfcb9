import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../source/engine/grid.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { DEFAULT_SETTINGS } from '../../source/modes/classic/settings.ts';
import { missedChances, takesChance } from '../../source/modes/review.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { draw, drawSave, seeds, switched } from '../helpers/boards.ts';
import { scratchFolder, transcript } from '../helpers/environment.ts';
import { answerTo } from '../helpers/text.ts';

/** Going left wins nothing, and the zombie's strike cannot be escaped twice. */
const PASSED_WIN =
  'alien life 10; zombie 1 life 20 attack 10 range 9; _ _ _ _ _; _ _ A > _; _ _ _ 1 _';
const battle = (facts) =>
  draw(`mode campaign; battle 5; kind 1 spitter; ${facts}; _ _ _ _ _; _ 1 _ A _; _ _ _ _ _`);

test('it shows a sure win that was passed over, as commands', async () => {
  const printed = await transcript(draw(PASSED_WIN), ['left', 'review', 'watch', 'next']);
  expect(answerTo(printed, 'review')).toContain('Turn 1: going left missed a sure win');
  expect(answerTo(printed, 'watch')).toContain('is defeated!\nTry: arrow 2 4 down; right\n');
  expect(answerTo(printed, 'next')).toContain('Play again');
});

test('a second try is judged, and any equally good answer counts', async () => {
  const twoWays = PASSED_WIN.replace('_ _ _ 1 _', '_ _ v 1 _');
  for (const answer of ['arrow 2 4 down; right', 'arrow 3 3 right; down']) {
    expect(await transcript(draw(twoWays), ['left', 'review', 'try', 'up', 'try', answer])).toMatch(
      /falls short.*Well found/s,
    );
  }
});

test.each([
  ['defeat', 'alien life 30; zombie 1 life 900 attack 30 range 9'],
  ['wound', 'zombie 1 life 900 attack 30 range 9'],
  [undefined, 'zombie 1 life 900 attack 5 range 9'],
])('stopping in the line of fire is a missed chance of type %s', (type, facts) => {
  const [chance] = missedChances([{ match: battle(facts), direction: 'right' }]);
  expect(chance?.type).toBe(type);
  const answers = DIRECTIONS.filter(
    (direction) => chance && takesChance(chance, { match: chance.match, direction }),
  );
  expect(answers).toEqual(type ? ['up', 'down'] : []);
});

test('a far stronger blow is a missed chance too', () => {
  const match = draw('zombie 1 life 200 attack 0 range 1; A > > v _; _ _ _ _ _; _ _ _ v 1');
  const [chance] = missedChances([{ match, direction: 'right' }]);
  expect(chance).toMatchObject({ type: 'blow', minDamage: 80 });
  expect(takesChance(chance, { match: switched(match, [3, 4, 'right']), direction: 'right' })).toBe(
    true,
  );
  expect(takesChance(chance, { match, direction: 'down' })).toBe(false);
});

test('it says so when nothing was missed, and not before the battle is over', async () => {
  expect(await transcript(draw(PASSED_WIN), ['review', 'arrow 2 4 down; right', 'review'])).toMatch(
    /no finished battle.*Nothing was missed/s,
  );
});

test('it finds the same whatever luck lay hidden, and three at most', () => {
  const movesWith = (seed) =>
    seeds(8).map((board) => {
      const match = newClassic(DEFAULT_SETTINGS, board);
      const { secrets } = newClassic(DEFAULT_SETTINGS, seed).game;
      return { match: { ...match, game: { ...match.game, secrets } }, direction: 'up' };
    });
  const [one, other] = ['a', 'b'].map((seed) =>
    missedChances(movesWith(seed)).map(({ type, better }) => [type, better]),
  );
  expect(one).toHaveLength(3);
  expect(other).toEqual(one);
});

test('it leaves the run and the records as they were', async () => {
  const play = async (lines) => {
    const folder = scratchFolder();
    const run = drawSave(
      'mode campaign; zombie 1 life 20 attack 0 range 1; kind 1 spitter; _ _ _; A > 1; _ _ _',
    );
    const printed = await transcript(run, ['left', 'right', ...lines, '2', 'up'], { folder });
    return [printed.split('> 2')[1], openProfile(folder).records.read()];
  };
  expect(await play(['review', 'try', 'hint; accept', 'watch', 'next'])).toEqual(await play([]));
});

test.each([
  [30, 'in 30 turns.'],
  [31, 'in the last 30 turns.'],
])('of a battle of %i turns, only the last 30 are reviewed', async (turns, words) => {
  const match = draw(
    `alien life ${turns}; zombie 1 life 999 attack 1 range 9; A _ _; _ _ _; _ _ 1`,
  );
  const printed = await transcript(match, [...Array(turns).fill('left'), 'review']);
  expect(answerTo(printed, 'review')).toContain(words);
});
