// Each phase of a boss: what its summary asks for hurts it, and nothing else does.

import { describe, expect, test } from 'vitest';
import { ANNOUNCING_KINDS } from '../../source/content/index.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { FOLLOW_THROUGH } from '../../source/modes/campaign/traits.ts';
import { threatAt } from '../../source/solver/threats.ts';
import {
  BELOW,
  battleOf,
  effects,
  inPhase,
  numbersIn,
  PHASE_LIFE,
  phasesOf,
  play,
  rams,
  testEach,
  zombie,
} from '../helpers/battles.ts';
import { switched, turnOf } from '../helpers/boards.ts';

const BOSSES = ANNOUNCING_KINDS.filter(({ isBoss }) => isBoss);
const amountsIn = (id, phase) => numbersIn(phasesOf(id)[phase - 1].summary);
const boss = (id, phase, attack) => `battle 12; ${inPhase(id, phase, { attack })}`;

const isHurt = (turn) => turn.of('hit').some(({ digit, damage }) => digit === 1 && damage > 0);
const hurts = (id, phase, ...drawings) =>
  drawings.map((drawing) => isHurt(play(`${boss(id, phase)}; ${drawing}`)));

/** A ram along a row of so many arrows, and then so many empty tiles. */
function row(arrows, empty = 0) {
  const marks = ['A', ...Array(arrows).fill('>'), ...Array(empty).fill('_'), '1'];
  if (marks.length % 2 === 0) marks.push('_');
  const blank = marks.map(() => '_').join(' ');
  return `${marks.join(' ')}; ${blank}; ${blank}`;
}

const FRONT = row(1);
const ABOVE = `A > > v _; _ _ _ 1 _; _ _ _ _ _`;
const BENEATH = `_ _ _ _ _; _ _ _ 1 _; A > > ^ _`;
const POD = `A > p w 1; ${BELOW}`;
const CROSSING = `1 _ A _ <; ${BELOW}`;
const CROSSING_POD = `w p A _ <; _ _ _ _ _; 1 _ _ _ _`;

/** Whether a boss in the top right corner strikes an Alien that stays on each of some tiles. */
function strikes(id, phase, ...tiles) {
  return tiles.map(([row, column]) => {
    const { position } = battleOf(
      `${boss(id, phase, 7)}; A _ _ _ _ _ _ _ 1; ${'_ _ _ _ _ _ _ _ _;'.repeat(4)}`,
    ).game;
    return threatAt(position, { row: row - 1, column: column - 1 }, 1) > 0;
  });
}

testEach(BOSSES, {
  Broodmother() {
    expect(hurts('broodmother', 1, FRONT, POD)).toEqual([true, true]);
    expect(effects(play(`${boss('broodmother', 1)}; ${POD}`))).toEqual(['1 hatches a Shambler']);
    expect(hurts('broodmother', 2, ABOVE, BENEATH, FRONT, POD)).toEqual([true, true, false, false]);
    const [arrows] = amountsIn('broodmother', 2);
    expect(hurts('broodmother', 2, row(arrows - 1), row(arrows))).toEqual([false, true]);
    expect(hurts('broodmother', 3, FRONT, ABOVE, POD)).toEqual([false, true, true]);
    expect(strikes('broodmother', 3, [1, 7], [1, 6])).toEqual([false, true]);
  },
  Sphinx() {
    expect(hurts('sphinx', 1, FRONT, ABOVE, POD)).toEqual([false, true, true]);
    expect(
      hurts('sphinx', 2, row(1), row(2), row(3), row(4), `A > > p w; _ _ _ _ _; _ _ _ _ 1`),
    ).toEqual([false, true, false, true, false]);
    expect(hurts('sphinx', 3, row(1), row(2), POD)).toEqual([true, false, false]);
    expect(strikes('sphinx', 3, [5, 1], [5, 2], [5, 3])).toEqual([true, false, true]);
  },
  Colossus() {
    expect(hurts('colossus', 1, FRONT, POD, CROSSING, CROSSING_POD)).toEqual([
      false,
      false,
      true,
      true,
    ]);
    const [tiles] = amountsIn('colossus', 2);
    expect(hurts('colossus', 2, row(1, tiles - 3), row(1, tiles - 2), ABOVE, POD)).toEqual([
      false,
      true,
      false,
      false,
    ]);
    const [arrows] = amountsIn('colossus', 3);
    expect(hurts('colossus', 3, row(arrows - 1), row(arrows))).toEqual([false, true]);
    expect(strikes('colossus', 3, [1, 1], [2, 1], [3, 1])).toEqual([true, false, true]);
  },
  Hydra() {
    const [regrowth] = amountsIn('hydra', 1);
    const regrown = play(`${boss('hydra', 1)}; attack 1000; ${FRONT}`);
    expect(regrown.lives[0] - regrown.stopped.zombies[0].life).toBe(regrowth);
    const [arrows] = amountsIn('hydra', 2);
    expect(hurts('hydra', 2, row(arrows - 1), row(arrows), POD)).toEqual([false, true, false]);
    expect(effects(play(`${boss('hydra', 2)}; ${POD}`))).toEqual(['1 grows a Spitter']);
    expect(hurts('hydra', 3, FRONT, CROSSING, ABOVE, POD)).toEqual([true, true, false, false]);
  },
  Overmind() {
    const guarded = 'A > 1 _ _; _ _ _ _ _; _ _ _ _ 2';
    const freed = `${zombie(2, 20)}; A > 2 1 _; ${BELOW}`;
    expect(hurts('overmind', 1, guarded, freed, FRONT)).toEqual([false, true, true]);
    const [arrows, most] = amountsIn('overmind', 2);
    expect(hurts('overmind', 2, row(arrows - 1), row(arrows))).toEqual([false, true]);
    const run = battleOf(
      `${boss('overmind', 2)}; energy 9; ${row(arrows).replace(/_( _)*$/, (last) => last.replaceAll('_', '>'))}`,
    );
    const after = (count) =>
      turnOf(
        switched(run, ...Array.from({ length: count }, (_, index) => [3, index + 1, 'up'])),
        'right',
      );
    expect([isHurt(after(most)), isHurt(after(most + 1))]).toEqual([true, false]);
    expect(
      effects(play(`${boss('overmind', 2)}; ${zombie(2, 0)}; start-life 2 80; ${POD}`)),
    ).toEqual(['1 raises zombie 2']);
    expect(hurts('overmind', 3, FRONT, `1 A < _ _; ${BELOW}`, CROSSING)).toEqual([
      false,
      false,
      true,
    ]);
    const [many] = amountsIn('overmind', 4);
    expect(hurts('overmind', 4, row(many - 1), row(many), POD)).toEqual([false, true, false]);
    expect(strikes('overmind', 4, [1, 8], [5, 1])).toEqual([true, true]);
  },
  Eclipse() {
    expect(hurts('eclipse', 1, FRONT, ABOVE)).toEqual([false, true]);
    expect(strikes('eclipse', 1, [1, 7], [1, 6])).toEqual([false, true]);
    expect(hurts('eclipse', 2, ABOVE, BENEATH, FRONT, POD)).toEqual([true, true, false, false]);
    const [arrows] = amountsIn('eclipse', 3);
    expect(hurts('eclipse', 3, row(arrows - 1), row(arrows))).toEqual([false, true]);
    const [least] = amountsIn('eclipse', 4);
    expect(
      hurts('eclipse', 4, `attack ${least - 1}; ${row(0, 1)}`, `attack ${least}; ${row(0, 1)}`),
    ).toEqual([false, true]);
  },
});

describe.each(BOSSES)('$name', ({ id }) => {
  const phases = phasesOf(id);

  test.each(phases.map((_, index) => index + 1))(
    'announces phase %i, and one huge blow ends just that phase',
    (phase) => {
      const turns = [FRONT, row(2), row(11), ABOVE, CROSSING].map((drawing) =>
        play(`${boss(id, phase)}; attack 99000; ${drawing}`),
      );
      const { position, steps } = turns.find(isHurt);
      const [first] = position.zombies;
      expect(steps[0].position.zombies[0].intent.rule).toBe(phases[phase - 1].summary);
      expect([first.life, first.life > 0 ? first.intent.rule : undefined]).toEqual([
        PHASE_LIFE * (phases.length - phase),
        phases[phase]?.summary,
      ]);
      expect(outcomeOf(position)).toBe(phase === phases.length ? 'victory' : undefined);
    },
  );
});

describe('what a blow exceeds a phase by', () => {
  const blow = (attack, drawing = FRONT) =>
    battleOf(`${boss('broodmother', 1)}; attack ${attack - 20}; ${drawing}`);

  const [damage] = numbersIn(FOLLOW_THROUGH.description).slice(-2);
  const earned = (turn) =>
    turn.of('gain').flatMap(({ cause, amount }) => (cause === FOLLOW_THROUGH ? amount : []));

  test.each([
    [0, [], 9],
    [damage - 1, [], 0],
    [2 * damage, [2], 0],
  ])(
    'is %i, which earns %j energy and leaves the power %i arrows to go',
    (surplus, energy, left) => {
      const turn = turnOf(blow(PHASE_LIFE + surplus, `recharge 10; ${FRONT}`), 'right');
      expect([earned(turn), turn.position.alien.recharge]).toEqual([energy, left]);
    },
  );

  test('counts crossfire too', () => {
    const turn = play(
      `battle 12; ${inPhase('broodmother', 1, { left: 1 })}; recharge 10; kind 2 warden; ${zombie(2, 500, 9, 9)}; A _ 1 _ 2; ${BELOW}`,
      'up',
    );
    expect([earned(turn).length, turn.position.alien.recharge]).toEqual([1, 0]);
  });

  test('is nothing if the boss shrugs the blow off', () => {
    const turn = play(`${boss('sphinx', 1)}; attack 9000; ${FRONT}`);
    expect([rams(turn), earned(turn)]).toEqual([[0], []]);
  });
});

test('a boss does what it announced, even in the move that ends its phase', () => {
  const turn = play(`${boss('broodmother', 1)}; attack 9000; ${ABOVE}`);
  expect(effects(turn)).toEqual(['1 hatches a Shambler']);
});
