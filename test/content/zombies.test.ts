import { expect, test } from 'vitest';
import { ANNOUNCING_KINDS } from '../../source/content/index.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import {
  attacks,
  BELOW,
  inPhase,
  phasesOf,
  play,
  rams,
  testEach,
  zombie,
} from '../helpers/battles.ts';
import { fixture, picture, placeOf, turnOf } from '../helpers/boards.ts';

// The bosses are in `bosses.test.ts`.
const KINDS = ANNOUNCING_KINDS.filter(({ isBoss }) => !isBoss);

testEach(KINDS, {
  Shambler() {
    const turn = play(`${zombie(1, 50, 7, 3)}; A _ _ _ 1; _ _ _ _ _; _ _ _ _ _`, 'up');
    expect([placeOf(turn.position.zombies[0]), attacks(turn)]).toEqual([[1, 4], [7]]);
  },
  Spitter() {
    const behind = (mark) =>
      attacks(
        play(`kind 1 spitter; ${zombie(1, 50, 7, 9)}; A _ ${mark} _ 1; _ _ _ _ _; _ _ _ _ _`, 'up'),
      );
    expect([behind('p'), behind('r')]).toEqual([[7], []]);
  },
  Bloater() {
    const turn = play(
      `kind 1 bloater; ${zombie(1, 20)}; A > 1 _ _ _ _; _ _ _ 2 _ _ _; _ _ _ _ _ _ 3`,
      'right',
    );
    expect([turn.lives, turn.of('wound')[0].by.name]).toEqual([[0, 450, 500], 'Bloater']);
  },
  Hunter() {
    const turn = play('kind 1 hunter; A _ _ r 1; _ _ _ r _; _ _ _ _ _', 'up');
    expect(turn.of('walk').map(({ direction }) => direction)).toEqual(['down', 'down', 'left']);
  },
  Warden() {
    const drawing = `kind 1 warden; ${zombie(1, 500, 7, 3)}; _ _ _ _ _; A > _ 1 _; > _ _ ^ _`;
    const [front, side] = [play(drawing, 'right'), play(drawing, 'down')];
    expect([rams(front), attacks(front), rams(side), attacks(side)]).toEqual([[0], [7], [40], []]);
  },
  Twister() {
    const { steps } = play('kind 1 twister; A _ > _ 1; _ _ _ ^ _; > _ _ _ _', 'up');
    const twisted = steps.find(({ event }) => event.type === 'effect').position;
    expect(picture(twisted)).toEqual(['A _ < 1 _', '_ _ _ v _', '> _ _ _ _']);
  },
  Necromancer() {
    const fallen = (more) =>
      play(
        `kind 1 necromancer; kind 2 hunter ${more}; ${zombie(2, 0)}; start-life 2 80; A _ _ _ 1; _ _ _ _ _; _ _ _ _ _`,
        'up',
      );
    expect([fallen('').lives, picture(fallen('').position)[0]]).toEqual([[500, 40], 'A _ _ 2 1']);
    expect(fallen('summoned').position.zombies[1].kind.name).toBe('Shambler');
  },
  Mummy: () =>
    expect(
      ['> > _', '> > >'].map((way) => rams(play(`kind 1 mummy; A ${way} 1; ${BELOW}`, 'right'))),
    ).toEqual([[0], [60]]),
  Sapper() {
    const energy = (kept) =>
      play(`kind 1 sapper; energy ${kept}; A _ _ _ 1; ${BELOW}`, 'up').steps.findLast(
        ({ event }) => event.type !== 'refill',
      ).position.alien.energy;
    expect([energy(0), energy(2)]).toEqual([0, 1]);
  },
  Mender() {
    const drawing = `kind 1 mender; ${zombie(2, 10)}; start-life 2 100; ${zombie(3, 90)}; start-life 3 100; A _ _ _ 1; _ _ _ _ 2; _ _ _ _ 3`;
    expect(play(drawing, 'up').lives).toEqual([500, 50, 100]);
  },
});

test('a Mender does not heal itself', () => {
  const { stopped, lives } = turnOf(fixture('boards/mender-heals-itself'), 'right');
  expect(lives[0]).toBe(stopped.zombies[0].life);
  expect(lives[0]).toBeLessThan(stopped.zombies[0].startLife);
});

test('one move breaks at most one phase of a boss, however many blows it has', () => {
  const twice = play(`${inPhase('broodmother', 1, { left: 5 })}; A p > 1 _; ${BELOW}`);
  expect(twice.of('hit').map(({ damage }) => damage)).toEqual([5, 0]);
});

test('nothing freezes a boss twice running', () => {
  const struck = (more) =>
    attacks(play(`kind 1 colossus ${more}; ${zombie(1, 500, 7, 9)}; A f _; _ _ _; _ _ 1`, 'right'));
  expect([struck(''), struck('thawing')]).toEqual([[], [7]]);
});

test('a last zombie that is beaten flees, unless it strikes', () => {
  const life = (attack, range) =>
    play(
      `${zombie(1, 50, attack, range)}; start-life 1 100; ${zombie(2, 0)}; A _ _ _ 1; ${BELOW}`,
      'up',
    ).lives[0];
  expect([life(7, 1), life(7, 9)]).toEqual([0, 50]);
});

test('an Alien in the way stops a zombie short', () => {
  expect(placeOf(play('A _ _ _ 1; _ _ _ _ _; _ _ _ _ _', 'right').position.zombies[0])).toEqual([
    1, 5,
  ]);
});

test('in the campaign, things grow again where a zombie has walked', () => {
  const [grown] = play(`kind 1 hunter; A _ _ _ 1; ${BELOW}`, 'up').of('refill');
  expect(grown.cells.map(({ column }) => column + 1)).toEqual([5, 4, 3]);
});

test("a boss's fall ends its battle", () => {
  const turn = play(
    `battle 4; ${inPhase('hydra', phasesOf('hydra').length, { left: 20 })}; A > 1 _ 2; ${BELOW}`,
    'right',
  );
  expect([outcomeOf(turn.position), turn.of('effect')]).toMatchObject([
    'victory',
    [{ digit: 2, text: 'flees' }],
  ]);
});
