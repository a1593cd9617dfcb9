import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { BLINK, HURL } from '../../source/content/powers.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { afterCast } from '../../source/engine/power.ts';
import { apply, applyAll } from '../../source/modes/apply.ts';
import { BELOW, battleOf, effects, numbersIn, rams, testEach, zombie } from '../helpers/battles.ts';
import { armed, draw, move, picture, placeOf, switched, turnOf } from '../helpers/boards.ts';

const heroWith = (id) => ALIEN_KINDS.find(({ power }) => power.id === id);
/** Its life is one that any alien may have. */
function board(power, drawing) {
  const life = drawing.includes('alien life') ? '' : 'alien life 30;';
  return battleOf(`hero ${heroWith(power).id}; ${life} ${drawing}`);
}
const using = (power, drawing, aim, direction = 'right') =>
  turnOf(armed(board(power, drawing), ...aim), direction);
const blowsOf = (turn, id) =>
  turn.of('hit').flatMap(({ cause, digit, force }) => (cause?.id === id ? [[digit, force]] : []));

function refusalOf(act) {
  try {
    act();
    return undefined;
  } catch (error) {
    return error.reason;
  }
}

const [HURL_STEPS, HURL_DAMAGE] = numbersIn(HURL.description);
const [BLINK_STEPS] = numbersIn(BLINK.description);
const WIDE = '_ _ _ _ _ _ _ _ _; _ _ _ _ _ _ _ _ _';

describe('each power does what it says', () => {
  testEach(
    ALIEN_KINDS.map(({ power }) => power),
    {
      Signpost() {
        const turn = using('signpost', 'A _ _ _ _; _ _ _ _ _; _ _ 1 _ _', [1, 3, 'down']);
        expect([turn.stop, rams(turn), turn.position.board[0][2].points]).toEqual([
          [2, 3],
          [20],
          'down',
        ]);
      },
      Hurl() {
        const turn = using('hurl', `A _ 1 _ _ _ _ _ _; ${WIDE}`, [1, 3, 'right'], 'down');
        expect([placeOf(turn.position.zombies[0]), turn.lives]).toEqual([
          [1, 3 + HURL_STEPS],
          [500],
        ]);
      },
      Blink() {
        const turn = using('blink', 'A w _ _ _; _ _ > _ 1; _ _ _ _ _', [2, 2]);
        expect([picture(turn.stopped), rams(turn)]).toEqual([
          ['. w _ _ _', '_ . . A 1', '_ _ _ _ _'],
          [20],
        ]);
      },
      Stomp() {
        const turn = using('stomp', 'A > > _ _; _ _ _ 1 _; _ _ _ _ 2', [1, 3]);
        expect([turn.stop, blowsOf(turn, 'stomp')]).toEqual([[1, 3], [[1, 40]]]);
      },
      Ghost() {
        const turn = using('ghost', `A > 1 > 2; ${BELOW}`, [1, 3]);
        expect([rams(turn), turn.stop, effects(turn)]).toEqual([
          [20, 40],
          [1, 4],
          ['Alien passes through'],
        ]);
      },
      Bloom() {
        const turn = using('bloom', 'A > _ v _; _ ^ _ < _; _ _ _ _ 1', [2, 3]);
        // The three arrows behind it are taken again, and the fourth has become a trail by then.
        expect([turn.of('take').length, turn.stop]).toEqual([7, [2, 1]]);
      },
    },
  );
});

describe('an aim is refused', () => {
  const FIELD = 'A > p r w _ _ _ _; _ 1 _ _ _ _ _ _ _; _ _ _ _ _ _ _ _ _';

  test.each([
    ['signpost', 'without a direction', [2, 1]],
    ['signpost', 'on an arrow', [1, 2, 'up']],
    ['signpost', 'on a pod', [1, 3, 'up']],
    ['signpost', 'on a zombie', [2, 2, 'up']],
    ['signpost', 'on the Alien', [1, 1, 'up']],
    ['signpost', 'off the board', [4, 1, 'up']],
    ['hurl', 'on no zombie', [2, 1, 'up']],
    ['hurl', 'without a direction', [2, 2]],
    ['blink', 'too far away', [3, BLINK_STEPS]],
    ['blink', 'on an arrow', [1, 2]],
    ['blink', 'on a zombie', [2, 2]],
    ['blink', 'with a direction', [2, 1, 'up']],
    ['blink', 'off the board', [0, 1]],
    ['stomp', 'on a rock', [1, 4]],
    ['stomp', 'on a wall', [1, 5]],
    ['stomp', 'on a zombie', [2, 2]],
    ['ghost', 'on no zombie', [2, 1]],
    ['bloom', 'on a wall', [1, 5]],
  ])('for %s %s', (power, _, aim) => {
    expect(refusalOf(() => armed(board(power, FIELD), ...aim))).toBe('bad-aim');
  });

  test('while the power recharges, and where there is none', () => {
    expect(refusalOf(() => armed(board('blink', `recharge 1; ${FIELD}`), 2, 1))).toBe(
      'not-charged',
    );
    expect(refusalOf(() => armed(draw(`A _ _ _ 1; ${BELOW}`), 2, 1))).toBe('no-power');
  });

  test('in a file, if it is no longer valid', () => {
    expect(() => board('blink', `power 1 2; ${FIELD}`)).toThrow(/Blink cannot be used there/);
  });
});

describe('planning', () => {
  const start = board('signpost', `A > > _ 1; ${BELOW}`);
  const undone = (match, times) => {
    const { position } = applyAll(match, Array(times).fill({ type: 'undo' })).game;
    return [position.switched.length, position.armed !== undefined];
  };
  const arm = (match) => armed(match, 2, 1, 'up');

  test('arming changes nothing on the board, costs no energy, and shows what it will do', () => {
    const { position } = arm(start).game;
    expect({ ...position, armed: undefined }).toEqual(start.game.position);
    expect(picture(afterCast(position))[1]).toBe('^ _ _ _ _');
  });

  test('a second aim replaces the first, and disarming or a restart takes it back', () => {
    expect(placeOf(armed(arm(start), 3, 3, 'up').game.position.armed)).toEqual([3, 3]);
    for (const type of ['disarm', 'restart'])
      expect(apply(arm(start), { type }).match.game.position).toEqual(start.game.position);
  });

  test('undo goes back in order', () => {
    const match = switched(arm(switched(start, [1, 2, 'up'])), [1, 3, 'up']);
    expect([1, 2, 3].map((times) => undone(match, times))).toEqual([
      [1, true],
      [1, false],
      [0, false],
    ]);
  });

  test('also when an earlier switch is turned again, or turned back, after arming', () => {
    const first = arm(switched(start, [1, 2, 'up']));
    expect(undone(switched(first, [1, 2, 'down']), 1)).toEqual([0, true]);
    expect(undone(switched(first, [1, 2, 'right'], [1, 3, 'up']), 1)).toEqual([0, true]);
  });
});

describe('recharging', () => {
  const ROUTE = `A > > _ w; _ _ _ _ _; _ _ _ _ 1`;

  test('starts with the use, and the arrows of that move do not count', () => {
    const { alien, armed: aim } = using('signpost', ROUTE, [2, 1, 'up']).position;
    expect([alien.recharge, aim]).toEqual([heroWith('signpost').power.recharge, undefined]);
  });

  test.each([
    [5, 3],
    [2, 0],
    [1, 0],
  ])('two arrows take %i to %i', (before, after) => {
    expect(
      move(board('signpost', `recharge ${before}; ${ROUTE}`), 'right').match.game.position.alien
        .recharge,
    ).toBe(after);
  });

  test('is spent on an aim that the route never reaches', () => {
    const turn = using('stomp', ROUTE, [3, 1]);
    expect([effects(turn), turn.position.alien.recharge > 0]).toEqual([[], true]);
  });
});

describe('Hurl', () => {
  test.each([
    ['a wall', 'A _ 1 w _', [1]],
    ['a rock, which stays whole', 'A _ 1 r _', [1]],
    ['the border', 'A _ _ _ 1', [1]],
    ['a zombie', 'A _ 1 2 _', [1, 2]],
    ['the Alien, which is not hurt', '_ _ 1 A _', [1]],
    ['nothing, if it is a boss', 'kind 1 broodmother; A _ 1 _ _', [1]],
  ])('is blocked by %s', (_, row, digits) => {
    const run = board('hurl', `${row}; ${BELOW}`);
    const { position } = armed(run, ...placeOf(run.game.position.zombies[0]), 'right').game;
    const after = afterCast(position);
    expect([picture(after), after.alien.life]).toEqual([picture(position), 30]);
    expect(after.zombies.map(({ life }) => 500 - life)).toEqual(digits.map(() => HURL_DAMAGE));
  });

  test('spoils the walk even of a zombie that is blocked', () => {
    expect(using('hurl', `A _ _ _ 1; ${BELOW}`, [1, 5, 'right'], 'down').of('walk')).toEqual([]);
  });

  test('sets off a bomb, closes the portals and destroys an arrow on its way', () => {
    const onto = (mark) =>
      using(
        'hurl',
        `A _ 1 ${mark} _ _ _ _ _; _ _ _ _ _ _ _ _ o; _ _ _ _ _ _ _ _ _`,
        [1, 3, 'right'],
        'down',
      );
    expect(blowsOf(onto('*'), 'bomb')).toHaveLength(1);
    expect(picture(onto('o').stopped).join()).not.toContain('o');
    expect(picture(onto('>').stopped).join()).not.toContain('>');
  });

  test('may win the battle before the Alien sets off', () => {
    const turn = using('hurl', `${zombie(1, 1)}; A > _ _ 1; ${BELOW}`, [1, 5, 'up']);
    expect([outcomeOf(turn.position), turn.of('launch')]).toEqual(['victory', []]);
  });

  test("may lose it there too, to a Bloater's burst", () => {
    const turn = using(
      'hurl',
      `alien life 1; kind 1 bloater; ${zombie(1, 1)}; A 1 _ _ 2; ${BELOW}`,
      [1, 2, 'up'],
    );
    expect([outcomeOf(turn.position), turn.of('launch')]).toEqual(['defeat', []]);
  });
});

describe('Blink', () => {
  test('reaches just as far as it says', () => {
    expect(using('blink', `A _ _ _ _ _ _ _ 1; ${WIDE}`, [1, 1 + BLINK_STEPS], 'down').stop).toEqual(
      [3, 1 + BLINK_STEPS],
    );
  });

  test('leaves a trail that can be crossed', () => {
    const turn = using('blink', `kind 1 colossus; _ A > 1 _; ${BELOW}`, [1, 1]);
    expect(rams(turn)).toEqual([20]);
  });

  test('does not move an Alien that has paid for it with its last life', () => {
    const turn = using('blink', `alien life 1; upgrade dynamo; A _ _ _ 1; ${BELOW}`, [2, 1]);
    expect([outcomeOf(turn.position), turn.stop, turn.of('leap')]).toEqual(['defeat', [1, 1], []]);
  });
});

describe('Stomp', () => {
  test.each([
    ['entrance', [1, 2]],
    ['exit', [3, 3]],
  ])('aimed at the %s of a portal stops at its exit', (_, aim) => {
    expect(using('stomp', 'A o _ _ 1; _ _ _ _ _; _ _ o _ _', aim).stop).toEqual([3, 3]);
  });

  test('stops just across the border, whatever else would bounce off it', () => {
    expect(
      using('stomp', 'planet void; upgrade rebound; _ _ _ A _; _ _ _ _ _; _ _ _ _ 1', [1, 1]).stop,
    ).toEqual([1, 1]);
  });

  test('takes a bomb on its tile first, and is no ram', () => {
    const turn = using('stomp', `A > * _ 1; ${BELOW}`, [1, 3]);
    expect(turn.of('hit').map(({ cause }) => cause.id)).toEqual(['bomb', 'stomp']);
  });

  test('may win the battle', () => {
    expect(
      outcomeOf(using('stomp', `${zombie(1, 10)}; A > _ _ 1; ${BELOW}`, [1, 3]).position),
    ).toBe('victory');
  });
});

describe('Ghost', () => {
  test.each([
    ['a wall', 'A > 1 w _'],
    ['a rock', 'A > 1 r _'],
    ['a zombie', 'A > 1 2 _'],
  ])('finds no room if %s is behind', (_, row) => {
    expect(using('ghost', `${row}; ${BELOW}`, [1, 3]).stop).toEqual([1, 2]);
  });

  test('finds none beyond the border', () => {
    expect(using('ghost', `A > _ _ 1; ${BELOW}`, [1, 5]).stop).toEqual([1, 4]);
  });

  test.each(['warden', 'sphinx'])(
    "passes a %s's shield, and is stopped on the way back",
    (kind) => {
      const turn = using('ghost', `kind 1 ${kind}; A > 1 _ <; ${BELOW}`, [1, 3]);
      expect([rams(turn), turn.stop]).toEqual([
        [0, 40],
        [1, 4],
      ]);
    },
  );

  test('passes only the zombie that it is aimed at', () => {
    expect(using('ghost', `A > 1 _ 2; ${BELOW}`, [1, 5]).stop).toEqual([1, 2]);
  });

  test('comes before a bounce, and takes a portal behind the zombie', () => {
    expect(
      using('ghost', 'upgrade ricochet; A > 1 o _; _ _ _ _ _; o _ w _ _', [1, 3]).stop,
    ).toEqual([3, 2]);
  });
});

describe('Bloom', () => {
  test('works once, even on a ring that passes its tile again', () => {
    const turn = using('bloom', 'A > _ v _; _ ^ _ < _; _ _ _ _ 1', [1, 3]);
    expect(effects(turn)).toEqual(['Alien makes the arrows bloom']);
  });

  test('brings back mirrors and gold, but no pod', () => {
    const turn = using('bloom', 'arrow 1 2 gold; A > p \\ _; _ _ _ _ _; 1 _ _ _ _', [2, 4]);
    expect(turn.stopped.board[0].map(({ id }) => id)).toEqual([
      'trail',
      'gold-arrow-right',
      'trail',
      'mirror-falling',
      'empty',
    ]);
  });
});
