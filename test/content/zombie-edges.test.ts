// What zombies announce, how far they reach, and where their powers end.
import { describe, expect, test } from 'vitest';
import { ANNOUNCING_KINDS } from '../../source/content/index.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import {
  attacks,
  BELOW,
  effects,
  inPhase,
  litCells,
  PHASE_LIFE,
  phasesOf,
  play,
  rams,
  zombie,
} from '../helpers/battles.ts';
import { draw, move, picture, placeOf, turnOf } from '../helpers/boards.ts';

const positionOf = (drawing) => draw(`mode campaign; battle 9; ${drawing}`).game.position;
const asKind = (kind, phase = 1, left = undefined) => inPhase(kind, phase, { attack: 7, left });

/** The board, with # on each cell where zombie 1 might strike the Alien. */
function reachOf(position) {
  const [first] = position.zombies;
  return picture(position).map((marks, row) =>
    marks
      .split(' ')
      .map((mark, column) =>
        /[_A]/.test(mark) && first.kind.threatens(position, first, { row, column }) ? '#' : mark,
      )
      .join(' '),
  );
}

test.each([
  ['shambler', 1, 'hits within 2 tiles'],
  ['spitter', 1, 'spits along row and column'],
  ['bloater', 1, 'hits within 2 tiles'],
  ['mummy', 1, 'hits within 2 tiles, ignores blows under 50'],
  ['hunter', 1, 'hits within 2 tiles'],
  ['warden', 1, 'faces left, hits 2 tiles ahead'],
  ['twister', 1, 'hits within 2 tiles, twists'],
  ['sapper', 1, 'hits within 2 tiles, drains'],
  ['necromancer', 1, 'hits within 2 tiles, raises'],
  ['mender', 1, 'spits along row and column, mends'],
  ['broodmother', 1, 'hits within 2 tiles, hatches'],
  ['colossus', 3, 'hits all odd rows'],
  ['hydra', 1, 'spits along row and column, regrows'],
  ['hydra', 2, 'spits along row and column, grows'],
  ['hydra', 3, 'faces left, hits 2 tiles ahead, twists'],
  ['overmind', 2, 'hits all odd rows, hatches'],
  ['overmind', 3, 'hits every other tile'],
  ['overmind', 4, 'hits every tile'],
  ['eclipse', 1, 'hits beyond 2 tiles'],
])('a %s in phase %i announces its steps and "%s"', (kind, phase, text) => {
  const [{ intent }] = positionOf(
    `${asKind(kind, phase)}; A _ _ _ _ _ 1; _ _ _ _ _ _ _; _ _ _ _ _ _ _`,
  ).zombies;
  expect([intent.path.length, intent.text]).toEqual([phasesOf(kind)[phase - 1].pace, text]);
});

test.each([
  ['turn 2', 1, '_', 'hits all even columns'],
  ['turn 3', 1, '2', 'hits all odd columns, immune'],
  [`turn 4; ${zombie(2, 0)}`, 2, '_', 'hits all even rows, raises'],
])('an Overmind follows the turn and its band: %s', (facts, phase, other, text) => {
  const { zombies } = positionOf(
    `${facts}; ${asKind('overmind', phase)}; A _ ${other} _ 1; ${BELOW}`,
  );
  expect(zombies[0].intent.text).toBe(text);
});

describe('the reach of a strike', () => {
  const FIELD = '_ _ _ _ _; _ _ _ _ _; A _ 1 _ _; _ _ _ _ _; _ _ _ _ _';

  test.each([
    ['around', asKind('necromancer'), '_ _ # _ _; _ # # # _; # # 1 # #; _ # # # _; _ _ # _ _'],
    [
      'around, on a walk',
      asKind('shambler'),
      '_ # # _ _; # # # # _; # # 1 # #; # # # # _; _ # # _ _',
    ],
    ['ahead', asKind('warden'), '_ _ _ _ _; _ # _ _ _; # # 1 _ _; _ # _ _ _; _ _ _ _ _'],
    ['lines', asKind('spitter'), '_ _ # _ _; _ _ # _ _; # # 1 # #; _ _ # _ _; _ _ # _ _'],
    ['afar', asKind('eclipse'), '# # _ # #; # _ _ _ #; A _ 1 _ _; # _ _ _ #; # # _ # #'],
    ['odd columns', asKind('overmind'), '# _ # _ #; # _ # _ #; # _ 1 _ #; # _ # _ #; # _ # _ #'],
    [
      'even columns',
      `turn 2; ${asKind('overmind')}`,
      '_ # _ # _; _ # _ # _; A # 1 # _; _ # _ # _; _ # _ # _',
    ],
    [
      'odd rows',
      `turn 3; ${asKind('colossus', 3)}`,
      '# # # # #; _ _ _ _ _; # # 1 # #; _ _ _ _ _; # # # # #',
    ],
    [
      'even rows',
      `turn 4; ${asKind('colossus', 3)}`,
      '_ _ _ _ _; # # # # #; A _ 1 _ _; # # # # #; _ _ _ _ _',
    ],
    ['checks', asKind('overmind', 3), '_ # _ # _; # _ # _ #; A # 1 # _; # _ # _ #; _ # _ # _'],
    [
      'other checks',
      `turn 2; ${asKind('overmind', 3)}`,
      '# _ # _ #; _ # _ # _; # _ 1 _ #; _ # _ # _; # _ # _ #',
    ],
  ])('%s', (_, facts, reach) => {
    expect(reachOf(positionOf(`${facts}; ${FIELD}`))).toEqual(reach.split('; '));
  });

  test('ahead is wherever the Alien stood', () => {
    const below = positionOf(
      `${asKind('warden')}; _ _ _ _ _; _ _ 1 _ _; _ _ _ _ _; _ _ _ _ _; _ _ A _ _`,
    );
    expect(reachOf(below)).toEqual([
      '_ _ _ _ _',
      '_ _ 1 _ _',
      '_ # # # _',
      '_ _ # _ _',
      '_ _ A _ _',
    ]);
  });

  test('spit ends at its range, and at a wall', () => {
    const position = positionOf(`${asKind('spitter')}; A _ _ _ 1; _ _ _ _ w; _ _ _ _ _`);
    expect(reachOf(position)).toEqual(['A _ # # 1', '_ _ _ _ w', '_ _ _ _ _']);
  });

  test('a wanderer reaches one step beyond its range, unless that step is barred', () => {
    const reach = (row) => reachOf(draw(`${row}; _ _ _ _ _; _ _ _ _ A`).game.position)[0];
    expect([reach('1 _ _ _ _'), reach('1 2 _ _ _')]).toEqual(['1 _ # _ _', '1 2 _ _ _']);
  });

  test('a sleeper reaches nothing', () => {
    const { position } = draw(`mode draft; ${zombie(1, 50, 7, 9)}; A 1 _; _ _ _; _ _ _`).game;
    expect(reachOf(position)).toEqual(picture(position));
  });
});

describe('a walk', () => {
  const pathsOf = (drawing) =>
    positionOf(drawing).zombies.map(({ intent }) => intent.path.map((cell) => placeOf({ cell })));

  test.each([
    ['goes straight up', '_ A _; _ _ _; _ 1 _', [2, 2]],
    ['goes straight down', '_ 1 _; _ _ _; _ A _', [2, 2]],
    ['passes a rock on its way up by the left', '_ A _; _ r _; _ 1 _', [3, 1]],
    ['passes a rock on its way down by the left', '_ 1 _; _ r _; _ A _', [1, 1]],
    ['passes a wall on its way left by the top', '_ _ _; A w 1; _ _ _', [1, 3]],
    ['passes fuel on its way right by the top', '_ _ _; 1 k A; _ _ _', [1, 1]],
    ['takes the right if the left is shut, going up', '_ A _; w w _; _ 1 _', [3, 3]],
    ['takes the right if the left is shut, going down', '_ 1 _; w w _; _ A _', [1, 3]],
    ['takes the bottom if the top is shut', '_ w _; 1 w A; _ _ _', [3, 1]],
    ['goes sideways on a tie', 'A _ _; _ _ _; _ _ 1', [3, 2]],
    [
      'backs out of a corner, to the left',
      '_ _ _ _ _; _ w w _ _; _ 1 w _ A; _ w w _ _; _ _ _ _ _',
      [3, 1],
    ],
    [
      'backs out of a corner, to the right',
      '_ _ _ _ _; _ _ w w _; A _ w 1 _; _ _ w w _; _ _ _ _ _',
      [3, 5],
    ],
    [
      'backs out of a corner, downwards',
      '_ _ A _ _; _ w w w _; _ w 1 w _; _ _ _ _ _; _ _ _ _ _',
      [4, 3],
    ],
    [
      'backs out of a corner, upwards',
      '_ _ _ _ _; _ _ _ _ _; _ w 1 w _; _ w w w _; _ _ A _ _',
      [2, 3],
    ],
  ])('%s', (_, drawing, step) => {
    expect(pathsOf(drawing)).toEqual([[step]]);
  });

  test('is not begun without a way through', () => {
    expect(pathsOf('A w _; _ w _; _ w 1')).toEqual([[]]);
  });

  test('keeps off the cells that an earlier zombie has claimed, to walk or to hatch on', () => {
    const drawing = 'w w 1; A _ _; w w 2';
    expect(pathsOf(drawing)).toEqual([[[2, 3]], []]);
    expect(pathsOf(`kind 1 broodmother; ${drawing}`)).toEqual([[], []]);
  });

  test('ends on frost, with no strike after it', () => {
    const turn = play(`kind 1 hunter; ${zombie(1, 50, 7, 9)}; A _ _ f 1; ${BELOW}`, 'up');
    expect([turn.of('walk').length, attacks(turn)]).toEqual([1, []]);
  });

  test('ends on a fatal bomb, with no strike or twist after it', () => {
    const turn = play(
      `kind 1 twister; ${zombie(1, 30, 7, 9)}; A _ _ * 1; _ _ _ ^ _; 2 _ _ _ _`,
      'up',
    );
    expect([turn.lives[0], attacks(turn), effects(turn)]).toEqual([0, [0], []]);
  });
});

describe('freezing', () => {
  /** The Alien takes frost in each of its first two moves, and none in the third. */
  function strikesOf(kind) {
    let run = draw(
      `mode campaign; kind 1 ${kind}; ${zombie(1, 500, 7, 9)}; A f w _ _; _ f w _ 1; _ _ w _ _`,
    );
    return ['right', 'down', 'left'].map((direction) => {
      const acts = turnOf(run, direction).events.some(
        ({ type, by }) => type === 'miss' || (type === 'wound' && by === 1),
      );
      run = move(run, direction).match;
      return acts;
    });
  }

  test.each(ANNOUNCING_KINDS)('twice running holds all but a boss: $name', ({ id, isBoss }) => {
    expect(strikesOf(id)).toEqual([false, isBoss === true, true]);
  });

  test('a boss that has had a turn since can be frozen again', () => {
    const { position } = play(`kind 1 colossus thawing; A _ _ _ 1; ${BELOW}`, 'up');
    expect(position.zombies[0].wasFrozen).toBe(false);
  });

  test('is told once, however much frost is taken, and so is the lost turn', () => {
    const turn = play(`A f f w 1; ${BELOW}`, 'right');
    expect([effects(turn), litCells(turn)]).toEqual([
      ['1 is frozen', '1 loses its turn'],
      [[1, 5]],
    ]);
  });
});

describe('a guard', () => {
  test.each([
    ['a Warden', asKind('warden'), PHASE_LIFE - 10],
    ['a Mummy', asKind('mummy'), PHASE_LIFE],
  ])('and a pod: %s', (_, facts, life) => {
    expect(play(`${facts}; A > p w 1; ${BELOW}`, 'right').lives).toEqual([life]);
  });

  test('a Mummy feels a blow of just 50', () => {
    expect(rams(play('kind 1 mummy; A > \\; _ _ 1; _ _ _', 'right'))).toEqual([50]);
  });

  test('the fallen do not guard an Overmind', () => {
    expect(rams(play(`kind 1 overmind; ${zombie(2, 0)}; A > 1 _ _; ${BELOW}`, 'right'))).toEqual([
      20,
    ]);
  });
});

describe('summoning', () => {
  const wait = (facts, rows = `A _ _ _ 1; ${BELOW}`) => play(`${facts}; ${rows}`, 'up');
  const summoned = (...digits) =>
    digits.map((digit) => `kind ${digit} shambler summoned`).join(';');

  test.each([
    [asKind('broodmother'), '1 hatches a Shambler', { life: 40, attack: 4, range: 2 }],
    [asKind('hydra', 2), '1 grows a Spitter', { life: 50, attack: 4, range: 9 }],
    [asKind('necromancer'), '1 raises a Shambler', { life: 40, attack: 4, range: 2 }],
  ])('%s', (facts, said, young) => {
    const turn = wait(facts, 'A _ _ p 1; _ _ _ _ _; _ _ _ _ _');
    expect([effects(turn), litCells(turn)]).toEqual([[said], [[1, 4]]]);
    expect(turn.position.zombies[1]).toMatchObject({ digit: 2, isSummoned: true, ...young });
    expect(turn.position.board[0][3].id).toBe('empty');
  });

  test('stops at three, and at the ninth digit', () => {
    const count = (facts, row) =>
      wait(`kind 1 broodmother; ${facts}`, `A _ _ _ 1; w w w w w; ${row}`).lives.length;
    expect([
      count(summoned(2, 3), '2 3 _ _ _'),
      count(summoned(2, 3, 4), '2 3 4 _ _'),
      count('', '8 _ _ _ _'),
      count('', '9 _ _ _ _'),
    ]).toEqual([4, 4, 3, 2]);
  });

  test('is not announced without room, or without a digit', () => {
    const textOf = (facts, rows) => positionOf(`${facts}; ${rows}`).zombies[0].intent.text;
    const boxedIn = 'A _ _ w 1; _ _ _ _ w; _ _ _ _ _';
    expect([
      textOf('kind 1 broodmother', boxedIn),
      textOf(`kind 1 necromancer; ${zombie(2, 0)}`, boxedIn),
      textOf('kind 1 broodmother', `A 9 _ _ 1; ${BELOW}`),
    ]).toEqual(Array(3).fill('hits within 1 tile'));
  });

  test('uses the digit of fallen young again, and keeps the digits in order', () => {
    const turn = wait(
      `kind 1 broodmother; ${zombie(2, 0)}; ${summoned(2)}`,
      'A _ _ _ 1; _ _ _ _ _; 3 _ _ _ _',
    );
    expect(turn.position.zombies.map(({ digit, life }) => [digit, life])).toEqual([
      [1, 500],
      [2, 40],
      [3, 500],
    ]);
  });

  test('raises the fallen at half life, rounded up, but never a boss', () => {
    const fallen = (kind) =>
      wait(`kind 1 necromancer; kind 2 ${kind}; ${zombie(2, 0)}; start-life 2 75`);
    expect([effects(fallen('hunter')), fallen('hunter').lives]).toEqual([
      ['1 raises zombie 2'],
      [500, 38],
    ]);
    expect(fallen('sphinx').lives).toEqual([500, 0, 40]);
  });

  test.each(['necromancer', 'hydra'])('only the summoned fall with a %s', (kind) => {
    const turn = play(
      `${asKind(kind, phasesOf(kind).length, 20)}; ${summoned(2)}; A > 1 w _; _ _ _ _ 2; _ _ _ _ 3`,
      'right',
    );
    expect(turn.lives).toEqual([0, 0, 500]);
  });
});

describe('second actions', () => {
  test('a Bloater hurts an Alien beside it, and none further off', () => {
    const burst = (row) =>
      play(`kind 1 bloater; ${zombie(1, 10)}; ${row}; _ _ _ _ _; _ _ _ _ 2`, 'right');
    expect(
      [burst('A p 1 w _'), burst('A p w 1 _')].map(({ stopped }) => stopped.alien.life),
    ).toEqual([94, 100]);
    expect([effects(burst('A p w 1 _')), litCells(burst('A p w 1 _'))]).toEqual([
      ['1 bursts'],
      [[1, 4]],
    ]);
  });

  test('a Bloater that falls last does not burst', () => {
    const turn = play(
      `alien life 1; kind 1 bloater; ${zombie(1, 20)}; A > 1 _ _; ${BELOW}`,
      'right',
    );
    expect([outcomeOf(turn.position), effects(turn)]).toEqual(['victory', []]);
  });

  test('a Sapper drains the last energy, and says nothing when there is none', () => {
    const drain = (energy) => play(`kind 1 sapper; energy ${energy}; A _ _ _ 1; ${BELOW}`, 'up');
    expect([effects(drain(1)), litCells(drain(1)), effects(drain(0))]).toEqual([
      ['1 drains 1 energy'],
      [[1, 1]],
      [],
    ]);
  });

  test('a Mender tells what each regains, and passes over the whole, the fallen and bosses', () => {
    const turn = play(
      `kind 1 mender; start-life 2 510; kind 3 sphinx; start-life 3 600; ${zombie(4, 0)}; start-life 4 90; A _ _ _ 1; w w w w w; 2 _ _ _ 3`,
      'up',
    );
    expect([turn.lives, effects(turn), litCells(turn)]).toEqual([
      [500, 510, 500, 0],
      ['2 regains 10 life'],
      [[3, 1]],
    ]);
  });

  test("a Hydra's broken phase does not grow back", () => {
    const said = (left) => effects(play(`${asKind('hydra', 1, left)}; A > 1 _ _; ${BELOW}`));
    expect([said(21), said(20)]).toEqual([[expect.stringContaining('regains')], []]);
  });

  test('a Twister turns the arrows within two steps that do not point away, gold ones too', () => {
    const twist = (row) =>
      play(`kind 1 twister; arrow 2 5 gold; A w _ _ _; _ w 1 _ >; _ w ${row}`, 'up');
    expect([effects(twist('v _ ^')), litCells(twist('^ _ ^'))]).toEqual([[], [[3, 3]]]);
    const turn = play('kind 1 twister; arrow 2 5 gold; A w _ _ _; _ w 1 _ <; _ w _ _ _', 'up');
    expect([effects(turn), turn.position.board[1][4].id]).toEqual([
      ['1 twists arrows away'],
      'gold-arrow-right',
    ]);
  });
});
