// What the modes keep beside the board: tallies, hints, seeds, and what carries over.
import { describe, expect, test } from 'vitest';
import { idsOf } from '../../source/content/index.ts';
import { Random } from '../../source/engine/random.ts';
import { actionsOf } from '../../source/modes/actions.ts';
import { apply, applyAll } from '../../source/modes/apply.ts';
import { idsMetIn } from '../../source/modes/campaign/met.ts';
import { isAssisted } from '../../source/modes/campaign/run.ts';
import { kindsMet } from '../../source/modes/campaign/schedule.ts';
import { applyGuess, cardName, newCardGame } from '../../source/modes/cards/cards.ts';
import { drawLineup } from '../../source/modes/classic/lineup.ts';
import { DEFAULT_SETTINGS, maxZombies, SIDES } from '../../source/modes/classic/settings.ts';
import { modeOf } from '../../source/modes/modes.ts';
import { isDate } from '../../source/modes/puzzle/daily.ts';
import { randomId, shortSeed } from '../../source/modes/seeds.ts';
import { EMPTY_TALLY } from '../../source/modes/tally.ts';
import { packPuzzle, tutorialBattle } from '../../source/storage/pack.ts';
import { BELOW, zombie } from '../helpers/battles.ts';
import { draw, move, switched } from '../helpers/boards.ts';

const LAST_BLOW = `${zombie(1, 20)}; A > 1; _ _ _; _ _ _`;
const won = (facts) => move(draw(`${facts}; ${LAST_BLOW}`), 'right').match;

test('a tally adds up what is counted, and keeps the best of the rest', () => {
  const tallyAfter = (tally) => {
    const run = draw(
      `mode campaign; tally ${tally}; ${zombie(1, 15)}; ${zombie(2, 500, 7, 9)}; battle 5; A ^ p 1 2; ${BELOW}`,
    );
    return move(switched(run, [1, 2, 'right']), 'right').match.tally;
  };
  expect(tallyAfter('moves 0')).toEqual({
    moves: 1,
    switches: 1,
    hints: 0,
    damage: 40,
    wounds: 7,
    defeats: 1,
    ram: 25,
    chain: 1,
    sweep: 1,
  });
  expect(
    tallyAfter('moves 9 switches 9 hints 9 damage 9 wounds 9 defeats 9 ram 99 chain 9 sweep 9'),
  ).toEqual({
    moves: 10,
    switches: 10,
    hints: 9,
    damage: 49,
    wounds: 16,
    defeats: 10,
    ram: 99,
    chain: 9,
    sweep: 9,
  });
});

describe('a hint', () => {
  const hintFor = (match) => apply(match, { type: 'hint' }).match.hint;
  const ONE_AWAY = `${zombie(1, 20)}; A ^ 1; _ _ _; _ _ <`;

  test('says whether it is a sure win, and with how many switches', () => {
    expect(hintFor(draw(ONE_AWAY)).reason).toEqual({ type: 'sure-win', switches: 1 });
    expect(hintFor(draw('A ^ 1; _ _ _; _ _ _')).reason).toEqual({
      type: 'best-found',
      cutShortAt: undefined,
    });
  });

  test('takes back a stray switch only where that is a refund', () => {
    const switches = (facts) =>
      hintFor(switched(draw(`${facts}; ${ONE_AWAY}`), [3, 3, 'up'])).switches.length;
    expect([switches('mode classic'), switches('mode campaign')]).toEqual([1, 2]);
  });

  test('looks four free switches ahead, and as many as there is energy for', () => {
    const row = '_ _ _ _ _ _ _';
    const reason = (facts, arrows) =>
      hintFor(
        draw(
          `${facts}; ${zombie(1, arrows * 20)}; A ${'^ '.repeat(arrows)}1 ${'_ '.repeat(5 - arrows)}; ${row}; ${row}`,
        ),
      ).reason.type;
    expect([reason('', 4), reason('', 5), reason('mode campaign; energy 5', 5)]).toEqual([
      'sure-win',
      'best-found',
      'sure-win',
    ]);
  });

  test('without a direction is only its switches', () => {
    const order = { cell: { row: 0, column: 1 }, direction: 'up' };
    expect(actionsOf({ switches: [order] })).toEqual([{ type: 'switch', ...order }]);
  });
});

test('only a move has steps', () => {
  const start = draw(LAST_BLOW);
  const results = [
    apply(start, { type: 'switch', cell: { row: 0, column: 1 }, direction: 'up' }),
    apply(start, { type: 'restart' }),
    apply(start, { type: 'hint' }),
    apply(won(''), { type: 'play-again' }),
    apply(draw(`mode draft; ${LAST_BLOW}`), { type: 'clear' }),
    apply(move(packPuzzle(92), 'down').match, { type: 'undo' }),
  ];
  expect(results.flatMap(({ steps }) => steps)).toEqual([]);
});

test.each([
  ['mode classic', { type: 'rest' }],
  ['par 0', { type: 'pick-door', door: 0 }],
  ['mode campaign', { type: 'play-again' }],
  ['mode campaign; battle 12', { type: 'rest' }],
  ['mode classic', { type: 'clear' }],
])('after a win in "%s", %j is out of place', (facts, action) => {
  expect(() => apply(won(facts), action)).toThrow('out-of-place');
});

test('a board in play cannot be edited', () => {
  expect(() => apply(draw(LAST_BLOW), { type: 'clear' })).toThrow('out-of-place');
});

test.each(['mode classic; tutorial', 'par 0'])(
  'playing again starts a game that counts by itself: %s',
  (facts) => {
    const again = applyAll(won(`${facts}; game abc; practice`), [{ type: 'play-again' }]);
    expect([again.id, again.isPractice, Boolean(again.isTutorial), again.tally]).toEqual([
      undefined,
      false,
      false,
      EMPTY_TALLY,
    ]);
  },
);

test('two tries are at the same puzzle if it comes from the same place', () => {
  const keyOf = (facts) => {
    const puzzle = draw(`par 0; ${facts}; ${LAST_BLOW}`);
    return modeOf(puzzle).boardKey(puzzle);
  };
  const places = ['pack 1', 'pack 2', 'daily 2027-01-04', 'generator; seed a', 'generator; seed b'];
  expect(new Set(places.map((place) => keyOf(`from ${place}`))).size).toBe(places.length);
  expect(keyOf('from pack 1; seed other')).toBe(keyOf('from pack 1'));
  expect(keyOf('from pack 1; practice')).toBeUndefined();
});

test('puzzles from files are the same only if their zombies are', () => {
  const keys = ['life 10', 'life 10', 'life 20'].map((life) => {
    const puzzle = draw(`par 1; zombie 1 ${life} attack 0 range 1; _ _ _; A ^ 1; _ _ _`);
    return modeOf(puzzle).boardKey(puzzle);
  });
  expect([keys[1] === keys[0], keys[2] === keys[0]]).toEqual([true, false]);
});

test("the pack's boards count as real play", () => {
  expect([packPuzzle(1), tutorialBattle()]).toMatchObject([
    { isTyped: false, seed: 'pack' },
    { isTyped: false, isTutorial: true },
  ]);
});

describe('a run', () => {
  const run = (facts) => won(`mode campaign; ${facts}`);

  test('is assisted from the fourth hint', () => {
    expect([3, 4].map((hints) => isAssisted(run(`tally hints ${hints}`)))).toEqual([false, true]);
  });

  test('keeps its best move until one deals more', () => {
    const best = (damage) => run(`battle 3; best-move battle 2 damage ${damage} arrows 5`).bestMove;
    expect(best(20)).toEqual({ battle: 2, damage: 20, arrows: 5, defeats: 0 });
    expect(best(19)).toEqual({ battle: 3, damage: 20, arrows: 1, defeats: 1 });
    expect(move(draw(`mode campaign; ${LAST_BLOW}`), 'down').match.bestMove).toBeUndefined();
  });

  test('has met its planets, zombies and objects, and all that it holds or is offered', () => {
    const between = run('battle 2; upgrade coil');
    const offered = between.doors.map(({ upgrade }) => upgrade.id);
    const kinds = idsOf(kindsMet(between.path, between.seed));
    expect(new Set(idsMetIn(between))).toEqual(
      new Set(['moss', ...kinds, 'crystal', 'coil', ...offered]),
    );
  });

  test.each([
    [3, ['boss', 'boss', 'boss']],
    [4, ['fight', 'fight', 'elite']],
    [12, []],
  ])('after battle %i has the doors %j', (battle, encounters) => {
    expect(run(`battle ${battle}`).doors.map(({ encounter }) => encounter.id)).toEqual(encounters);
  });
});

describe('Classic', () => {
  test('has every odd side, and room for a zombie on every second cell', () => {
    expect([SIDES[0], SIDES.at(-1), SIDES.length]).toEqual([3, 99, 49]);
    expect([3, 5, 7].map((columns) => maxZombies({ rows: 3, columns }))).toEqual([4, 7, 9]);
  });

  test.each([
    [{ difficulty: 'easy' }, '120-160', '60-120', '6-12', '1-3'],
    [{ difficulty: 'normal' }, '100-140', '80-140', '8-15', '2-3'],
    [{ difficulty: 'hard' }, '90-120', '160-240', '14-20', '3-4'],
    // A small board has weaker zombies, and a large one has zombies that reach further.
    [{ rows: 3, columns: 3 }, '100-140', '40-60', '4-7', '1-2'],
    [{ rows: 21, columns: 21 }, '100-140', '100-170', '8-15', '4-6'],
    // A crowd shares one threat.
    [{ zombies: 1 }, '100-140', '110-200', '16-30', '2-3'],
    [{ zombies: 4 }, '130-180', '60-100', '4-8', '1-4'],
    [{ zombies: 9 }, '170-240', '40-120', '2-10', '1-5'],
  ])(
    'with %j the Alien has %s life, and zombies %s life, %s attack and %s range',
    (settings, ...spans) => {
      const random = Random.fromSeed('spans');
      const lineups = Array.from({ length: 200 }, () =>
        drawLineup({ ...DEFAULT_SETTINGS, ...settings }, random),
      );
      const zombies = lineups.flatMap((lineup) => lineup.zombies);
      const values = [
        lineups.map(({ alienLife }) => alienLife),
        ...['life', 'attack', 'range'].map((name) => zombies.map((each) => each[name])),
      ];
      expect(values.map((all) => `${Math.min(...all)}-${Math.max(...all)}`)).toEqual(spans);
    },
  );
});

test('the cards have their names, and a guess opens the next round', () => {
  expect(Array.from({ length: 13 }, (_, index) => cardName(index + 1)).join(' ')).toBe(
    'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King',
  );
  const start = newCardGame('rounds');
  expect(
    [start, applyGuess(start, 'higher')].map(({ round, results }) => [round, results.length]),
  ).toEqual([
    [1, 0],
    [2, 1],
  ]);
});

test('a fresh seed can be read out, and an id is ten letters and digits', () => {
  const random = Random.fromSeed('names');
  for (let count = 0; count < 200; count++) {
    expect(shortSeed(random)).toMatch(/^[a-z]{4,7}-\d{2,3}$/);
    expect(randomId(random)).toMatch(/^[a-z0-9]{10}$/);
  }
});

test('a date is a whole calendar date, and nothing more', () => {
  const texts = [
    '2027-01-31',
    '2027-13-01',
    '2027-1-31',
    '2027-01',
    '27-01-31',
    ' 2027-01-31',
    '2027-01-31T10:00',
  ];
  expect(texts.filter(isDate)).toEqual(['2027-01-31']);
});
