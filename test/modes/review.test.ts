// Which turns the review picks, and which answers it takes.
import { describe, expect, test } from 'vitest';
import { missedChances, takesChance } from '../../source/modes/review.ts';
import { zombie } from '../helpers/battles.ts';
import { draw, switched } from '../helpers/boards.ts';

/** A move on a board without energy, so the only choice is among the four ways. */
const played = (drawing, direction) => ({
  match: draw(`mode campaign; energy 0; ${drawing}`),
  direction,
});
const typesOf = (...moves) => missedChances(moves).map(({ type }) => type);

/** Going right gathers 60 attack for the zombie. */
const aimed = (life, direction = 'down') =>
  played(`${zombie(1, life)}; A > > > 1; _ _ _ _ _; _ _ _ _ _`, direction);
/** The Spitter hits an Alien that stays in its row. Going down leaves it. */
const underFire = (attack, facts = '', direction = 'up') =>
  played(
    `${facts}; kind 1 spitter; ${zombie(1, 500, attack, 9)}; A _ _ _ 1; _ _ _ _ _; _ _ _ _ _`,
    direction,
  );

describe('a turn is a missed chance', () => {
  test('if it passed over a sure win, and not if it took one', () => {
    expect([typesOf(aimed(60)), typesOf(aimed(60, 'right'))]).toEqual([['win'], []]);
  });

  test('if it was fatal, and another move was not', () => {
    const doomed = played(`alien life 5; ${zombie(1, 500, 9, 9)}; A _ 1; _ _ _; _ _ _`, 'up');
    expect([typesOf(underFire(9, 'alien life 5')), typesOf(doomed)]).toEqual([['defeat'], []]);
  });

  test('from a needless wound of 12, or of a tenth of a greater life', () => {
    const typesFor = (life) => (attack) => typesOf(underFire(attack, `start-life alien ${life}`));
    expect([11, 12].map(typesFor(100))).toEqual([[], ['wound']]);
    expect([14, 15].map(typesFor(150))).toEqual([[], ['wound']]);
  });

  test('but not for a wound that only running away would spare', () => {
    const rammed = played(`kind 1 spitter; ${zombie(1, 500, 12, 9)}; A > 1; _ _ _; _ _ _`, 'right');
    expect(typesOf(rammed)).toEqual([]);
  });

  test("from 60 more damage, if that is a quarter of the zombies' life", () => {
    const weak = played(`${zombie(1, 100)}; A > > _ 1; _ _ _ _ _; _ _ _ _ _`, 'down');
    expect([aimed(240), aimed(241), weak].map((move) => typesOf(move))).toEqual([['blow'], [], []]);
  });

  test('but not for a blow that would cost more life', () => {
    const costly = played(`${zombie(1, 100, 1, 1)}; A > > > 1; _ _ _ _ _; _ _ _ _ _`, 'down');
    expect(typesOf(costly)).toEqual([]);
  });

  test('as it began, before its switches', () => {
    const { match } = aimed(60);
    const spoiled = switched(draw(`${zombie(1, 60)}; A > > > 1; _ _ _ _ _; _ _ _ _ _`), [
      1,
      3,
      'up',
    ]);
    const [chance] = missedChances([{ match: spoiled, direction: 'right' }]);
    expect(chance.match.game.position.board).toEqual(match.game.position.board);
    expect([chance.playedFrom.switched.length, chance.better]).toEqual([
      1,
      { switches: [], direction: 'right' },
    ]);
  });
});

describe('of many chances', () => {
  const keptOf = (...moves) =>
    missedChances(moves).map(({ playedFrom }) =>
      moves.findIndex(({ match }) => match.game.position === playedFrom),
    );

  test('three are kept in the order of play, one of each type before a second of any', () => {
    expect(keptOf(aimed(200), aimed(60), aimed(60), underFire(20), aimed(60))).toEqual([0, 1, 3]);
  });

  test('a win and a defeat come before a wound, and a wound before a blow', () => {
    expect(keptOf(aimed(200), underFire(20), underFire(9, 'alien life 5'), aimed(60))).toEqual([
      1, 2, 3,
    ]);
  });

  test('the heaviest wounds and the strongest blows are kept', () => {
    expect(keptOf(...[12, 40, 20, 30].map((attack) => underFire(attack)))).toEqual([1, 2, 3]);
    expect(keptOf(...[240, 100, 200, 150].map((life) => aimed(life)))).toEqual([1, 2, 3]);
  });

  test('a win that would have saved the Alien comes before the others', () => {
    const saving = played(`alien life 5; ${zombie(1, 20, 9, 9)}; A > 1; _ _ _; _ _ _`, 'down');
    expect(keptOf(aimed(60), aimed(60), aimed(60), saving)).toEqual([0, 1, 3]);
  });
});

test.each([
  ['win', aimed(60), ['right']],
  ['blow', aimed(200), ['right']],
  ['defeat', underFire(9, 'alien life 5'), ['down']],
  ['wound', underFire(20), ['down']],
])('a missed %s is made good only by a move that does as well', (_, move, ways) => {
  const [chance] = missedChances([move]);
  const answers = ['up', 'down', 'left', 'right'].filter((direction) =>
    takesChance(chance, { ...move, direction }),
  );
  expect(answers).toEqual(ways);
});
