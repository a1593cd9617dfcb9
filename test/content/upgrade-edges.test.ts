// Where each upgrade stops working, and the places where two of them meet.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ZIB } from '../../source/content/aliens.ts';
import { findCells, objectAt } from '../../source/engine/board.ts';
import { CLOCKWISE, includesCell } from '../../source/engine/grid.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { switchesLeft } from '../../source/engine/switches.ts';
import { apply } from '../../source/modes/apply.ts';
import { totalsOf } from '../../source/solver/totals.ts';
import { playOut, runs, turns } from '../helpers/arbitraries.ts';
import {
  amountsOf,
  attacks,
  BELOW,
  battleOf,
  effects,
  having,
  inPhase,
  play,
  rams,
  zombie,
} from '../helpers/battles.ts';
import { fixture, picture, placeOf, switched, turnOf } from '../helpers/boards.ts';

const attackFrom = (turn, id) =>
  turn
    .of('gain')
    .flatMap(({ cause, stat, amount }) => (cause.id === id && stat === 'attack' ? amount : []));
const blowsOf = (turn, id) =>
  turn.of('hit').flatMap(({ cause, force }) => (cause?.id === id ? force : []));

const SHIELDED = 'kind 1 warden; A > > 1 _; _ _ _ _ _; _ _ _ _ _';

describe('an upgrade changes nothing', () => {
  const storyOf = (turn) =>
    turn.events.map(({ type, damage, amount, text }) => [type, damage ?? amount ?? text]);

  test.each([
    ['chain-pods', 'on a ram', `A > 1 _ 2; ${BELOW}`],
    ['chain-pods', 'with one zombie', `A p w _ 1; ${BELOW}`],
    ['cold-pods', 'on a ram', `A > 1 _ _; ${BELOW}`],
    ['cold-pods', 'if the pod fells its victim', `${zombie(1, 10)}; A p w 1 2; ${BELOW}`],
    ['heavy-pods', 'on a ram or a bomb', `A > * 1 _; ${BELOW}`],
    ['ripe-pods', 'on an arrow', `A > 1 _ _; ${BELOW}`],
    ['seed-bomb', 'on an arrow', `A > 1 _ _; ${BELOW}`],
    ['seed-bomb', 'three steps away', `A p w _ 1; ${BELOW}`],
    ['harvest', 'on an arrow', `alien life 50; A > > 1 _; ${BELOW}`],
    ['harvest', 'without attack', `alien life 50; A p 1 _ _; ${BELOW}`],
    ['coil', 'off the trail', `A _ > 1 _; ${BELOW}`],
    ['scorch', 'corner to corner with the trail', 'A _ w _ _; _ 1 _ _ _; _ _ _ _ _'],
    ['static', 'on two arrows', `A > > w 1; ${BELOW}`],
    ['static', 'on what is no arrow', `A e e e 1; ${BELOW}`],
    ['ouroboros', 'off the trail', `A > _ 1 _; ${BELOW}`],
    ['ouroboros', 'without attack', `A . _ 1 _; ${BELOW}`],
    ['rebound', 'at a wall', `A > w _ 1; ${BELOW}`],
    ['wormhole', 'with a wall on the far side', `w 1 A > _; ${BELOW}`],
    ['drill', 'at a wall', `A > w _ 1; ${BELOW}`],
    ['demolition', 'at the border', '_ _ A > _; _ _ _ _ 1; _ _ _ _ _'],
    ['rim-runner', 'inside the rim', '_ _ _ _ _; A _ _ _ 1; _ _ _ _ _'],
    ['bank-shot', 'at a zombie', `A > 1 _ _; ${BELOW}`],
    ['shove', 'without attack', `A _ 1 _ _; ${BELOW}`],
    ['shockwave', 'without attack', `A _ 1 _ _; ${BELOW}`],
    ['cleave', 'without attack', `A _ 1 2 _; ${BELOW}`],
    ['cleave', 'on a pod', `A p w 1 2; ${BELOW}`],
    ['reaper', 'on a pod', `${zombie(1, 30)}; A p w _ 1; ${BELOW}`],
    ['reaper', 'on a ram that is blocked', `${zombie(1, 30)}; ${SHIELDED}`],
    ['concussion', 'on a soft ram', `A _ 1 _ _; ${BELOW}`],
    ['run-up', 'just after a turn', 'A v _; _ 1 _; _ _ _'],
    ['wrecker', 'on a pod', `A p w _ 1; ${BELOW}`],
    ['frenzy', 'while all stand', `A > 1 _ 2; ${BELOW}`],
    ['overdrive', 'without energy', `energy 0; A > 1 _ _; ${BELOW}`],
    ['live-wire', 'without a switch', `A > 1 _ _; ${BELOW}`],
    ['carapace', 'without an arrow', `A _ 1 _ _; ${BELOW}`],
    ['leech', 'at full life', `alien life ${ZIB.life}; ${zombie(1, 20)}; A > 1 w 2; ${BELOW}`],
  ])('%s, %s', (id, _, drawing) => {
    expect(storyOf(having(id, drawing))).toEqual(storyOf(play(drawing, 'right')));
  });
});

describe('a blow lands once', () => {
  const wrecked = (force) => force + Math.floor((force * amountsOf('wrecker')[0]) / 100);
  /** The board of a fixture, with the Alien or the zombie changed to suit the cards' amounts. */
  function turnOn(name, { attack = 0, life }) {
    const { game } = fixture(`boards/${name}`);
    const {
      alien,
      zombies: [first],
    } = game.position;
    const zombies = [{ ...first, life: life ?? first.life }];
    const position = { ...game.position, alien: { ...alien, attack }, zombies };
    return turnOf({ game: { ...game, position } }, 'right');
  }

  test('so Reaper sees all that Wrecker has done', () => {
    const left = (more) =>
      turnOn('reaper-wrecker', { life: rammed + amountsOf('reaper')[0] + more }).lives;
    const [rammed] = rams(turnOn('reaper-wrecker', { life: 9000 }));
    expect([left(0), left(1)]).toEqual([[0], [amountsOf('reaper')[0] + 1]]);
  });

  test('so Concussion counts the part that Wrecker adds', () => {
    const [least] = amountsOf('concussion');
    const gathered = turnOn('wrecker-concussion', {}).stopped.alien.attack;
    const turn = turnOn('wrecker-concussion', { attack: least - 1 - gathered });
    expect([rams(turn), effects(turn), attacks(turn)]).toEqual([
      [wrecked(least - 1)],
      ['1 is frozen', '1 loses its turn'],
      [],
    ]);
  });

  test('so a Mummy takes the whole of it', () => {
    const turn = turnOn('wrecker-mummy', {});
    expect(turn.of('hit').map(({ damage }) => damage)).toEqual([
      wrecked(turn.stopped.alien.attack),
    ]);
  });

  test('after each part has been told', () => {
    const turn = having('wrecker; upgrade run-up', `A > _ 1 _; ${BELOW}`);
    const at = turn.events.findIndex(({ type }) => type === 'hit');
    const parts = turn.events.slice(at - 2, at);
    expect(parts.map(({ type, cause }) => `${type} ${cause.id}`)).toEqual([
      'boost run-up',
      'boost wrecker',
    ]);
    expect(rams(turn)).toEqual([20 + parts[0].amount + parts[1].amount]);
  });

  test('and Shatter doubles all of it', () => {
    const pod = (mark) =>
      blowsOf(having('shatter; upgrade heavy-pods', `A ${mark} p w 1; ${BELOW}`), 'pod')[0];
    expect(pod('f')).toBe(2 * pod('_'));
  });
});

describe('a switch off the route', () => {
  test('adds nothing to the ram', () => {
    const run = fixture('boards/junk-switch');
    expect(rams(turnOf(switched(run, [1, 1, 'down']), 'right'))).toEqual(
      rams(turnOf(run, 'right')),
    );
  });

  /** What a player wants more of. */
  function profitOf({ events, position: { alien } }) {
    const { damage } = totalsOf({ events });
    const rammed = events.filter(({ type, cause }) => type === 'hit' && !cause);
    return {
      damage: [...damage.values()].reduce((sum, each) => sum + each, 0),
      ram: rammed[0]?.force ?? 0,
      energy: alien.energy,
    };
  }

  test.each(
    ['overdrive', 'autopilot', 'reactor', 'live-wire', 'capacitor'].flatMap((id) =>
      ['rank 1', 'rank 8', 'kind 1 sapper', `battle 12; ${inPhase('overmind', 2)}`].map((facts) => [
        id,
        facts,
      ]),
    ),
  )('never pays with %s at %s', (id, facts) => {
    const run = switched(battleOf(`upgrade ${id}; ${facts}; A ^ > 1 _; _ _ _ _ _; ^ _ _ _ _`), [
      1,
      2,
      'right',
    ]);
    const [plain, junk] = [run, switched(run, [3, 1, 'left'])].map((each) =>
      profitOf(turnOf(each, 'right')),
    );
    for (const key of Object.keys(plain)) expect(junk[key]).toBeLessThanOrEqual(plain[key]);
  });

  test('never adds attack, with any build, boss or rank', () => {
    const gathered = ({ events }) => {
      const first = events.findIndex(({ type }) => type === 'hit' || type === 'stop');
      return events
        .slice(0, first)
        .reduce(
          (sum, { type, stat, amount }) =>
            sum + (type === 'boost' || stat === 'attack' ? amount : 0),
          0,
        );
    };
    fc.assert(
      fc.property(runs, turns, (run, plans) => {
        for (const { before, direction } of playOut(run, plans)) {
          const { position } = before.game;
          const turn = turnOf(before, direction);
          const used = [
            ...turn.of('slide').map(({ to }) => to),
            ...position.switched.map(({ cell }) => cell),
          ];
          const cell = findCells(position.board, ({ points }) => points).find(
            (each) => !includesCell(used, each),
          );
          if (!cell || switchesLeft(position) === 0 || outcomeOf(turn.position)) continue;
          const way = CLOCKWISE[objectAt(position.board, cell).points];
          const junk = turnOf(
            apply(before, { type: 'switch', cell, direction: way }).match,
            direction,
          );
          expect(gathered(junk)).toBeLessThanOrEqual(gathered(turn));
        }
      }),
      { numRuns: 100 },
    );
  });

  test('while one on the route pays once, however often the arrow is taken', () => {
    const run = battleOf(`upgrade live-wire; arrow 1 2 iron; A ^ < _ 1; ${BELOW}`);
    const turn = turnOf(switched(run, [1, 2, 'right']), 'right');
    expect([turn.of('take').length, attackFrom(turn, 'live-wire')]).toEqual([
      3,
      amountsOf('live-wire'),
    ]);
  });
});

describe('what sends a stopped Alien on', () => {
  test.each([
    ['up', [3, 3]],
    ['down', [1, 3]],
    ['left', [2, 5]],
    ['right', [2, 1]],
  ])('a wormhole going %s comes out at %j', (direction, far) => {
    const { events } = having('wormhole', '1 _ _ _ _; _ _ A _ _; _ _ _ _ _', direction);
    const after = events.slice(events.findIndex(({ type }) => type === 'border'));
    expect(placeOf({ cell: after.find(({ type }) => type === 'slide').to })).toEqual(far);
  });

  test('a wormhole rams a zombie on the far side, and leaves the Alien where it was', () => {
    const turn = having('wormhole', `1 _ _ A >; ${BELOW}`);
    expect([rams(turn).length, turn.stop]).toEqual([1, [1, 5]]);
  });

  test("the Void's Warp comes before an upgrade", () => {
    const said = effects(having('rebound', 'planet void; _ _ _ _ 1; _ _ A > _; _ _ _ _ _'));
    expect(said.slice(0, 2)).toEqual(['Alien slips through a wormhole', 'Alien rebounds']);
  });

  test('an Alien that pays for a bounce with its last life goes no further', () => {
    const turn = having('pinball', 'alien life 1; _ _ _ _ A; _ _ _ _ _; 1 _ _ _ _');
    expect([outcomeOf(turn.position), turn.of('slide')]).toEqual(['defeat', []]);
  });

  test('a move ends with all of them at once, as an old save may hold them', () => {
    const all = [
      'rebound 3',
      'wormhole 3',
      'drill 3',
      'bank-shot 3',
      'pinball',
      'wall-rider',
      'ricochet 3',
      'piston',
      'homing-pods 3',
    ];
    const turn = having(
      all.join('; upgrade '),
      `planet void; start-life alien 900; alien life 900; ${zombie(1, 999_999)}; A p r w _; _ r 1 p _; w _ _ r _`,
    );
    expect(turn.of('stop')).toHaveLength(1);
  });
});

describe('a shove', () => {
  test('moves a zombie one cell, which then does not walk', () => {
    const turn = having('shove', `A > 1 _ _; ${BELOW}`);
    expect([turn.of('walk'), turn.of('slam')]).toMatchObject([[{ isShoved: true }], []]);
  });

  test.each([
    ['another zombie, which is hurt too', 'A > 1 2 _', 2],
    ['the border', '_ _ A > 1', 1],
    ['a rock', 'A > 1 r _', 1],
    ['fuel', 'A > 1 k _', 1],
    ['nothing, if it is a boss', 'kind 1 broodmother; A > 1 _ _', 1],
  ])('slams against %s', (_, row, count) => {
    const turn = having('shove', `${row}; ${BELOW}`);
    expect(blowsOf(turn, 'shove')).toEqual(Array(count).fill(amountsOf('shove')[0]));
    expect(turn.of('slam')).toMatchObject([{ digit: 1 }]);
  });

  test('that is blocked still spoils the walk', () => {
    const drawing = 'A > > > v; _ _ _ _ _; _ _ _ _ 1';
    expect([play(drawing).of('walk').length, having('shove', drawing).of('walk').length]).toEqual([
      1, 0,
    ]);
  });

  test('that ends the battle is its last event', () => {
    expect(having('shove', `${zombie(1, 21)}; A > 1 w _; ${BELOW}`).events.at(-1).type).toBe(
      'defeat',
    );
  });
});

describe('amounts at their edges', () => {
  test('Cold Pods freeze no more zombies than they say', () => {
    const turn = having('cold-pods', 'A p _ p _ p _ p w; _ 1 _ 2 _ 3 _ 4 _; _ _ _ _ _ _ _ _ _');
    expect(turn.stopped.zombies.filter(({ isFrozen }) => isFrozen)).toHaveLength(
      amountsOf('cold-pods')[0],
    );
  });

  test('Reaper takes only the phase of a boss', () => {
    const turn = having(
      'reaper',
      `${inPhase('broodmother', 1, { left: 21 })}; A > 1 _ _; ${BELOW}`,
    );
    expect([blowsOf(turn, 'reaper'), turn.position.zombies[0].intent.phase]).toEqual([[1], 1]);
  });

  test('Frenzy counts a zombie that falls while the Alien is at an obstacle', () => {
    const turn = having(
      'frenzy; upgrade demolition; upgrade bank-shot',
      `${zombie(1, 1)}; A _ w 1 _; _ _ _ _ _; _ _ _ _ 2`,
    );
    expect(attackFrom(turn, 'frenzy')).toEqual(amountsOf('frenzy'));
  });

  test('Scorch counts the trail before a leap', () => {
    const turn = having('scorch', 'A o 1 _ _; _ _ _ _ _; _ _ _ o w');
    expect(blowsOf(turn, 'scorch')).toEqual(amountsOf('scorch'));
  });

  test('Thorns answer neither the rim nor a fatal blow', () => {
    expect(having('thorns', `A w _ _ 1; ${BELOW}`).lives).toEqual([500]);
    const fatal = `alien life 5; ${zombie(1, 500, 200, 9)}; _ _ _ _ _; _ A w _ 1; _ _ _ _ _`;
    expect(having('thorns', fatal).lives).toEqual([500]);
  });

  test.each([
    ['a price', 'upgrade reactor; battle 1'],
    ['the miasma', 'battle 1; turn 20'],
    ['the rim', 'planet cinder'],
  ])('no shield pays for %s', (_, facts) => {
    const life = (mark) => play(`${facts}; A ${mark} w _ 1; ${BELOW}`).position.alien.life;
    expect(life('_')).toBeLessThan(100);
    expect(life('s')).toBe(life('_'));
  });

  test('a multiplier adds no more than 1000 at a time', () => {
    const turn = having('harvest', `alien life 10; attack 90000; A p w _ 1; ${BELOW}`);
    expect(attackFrom(turn, 'harvest')).toEqual([1000]);
  });

  test('a switched arrow stays gold or iron, and an iron one is left behind plain', () => {
    const run = battleOf(`arrow 1 2 gold; arrow 1 3 iron; A ^ ^ _ 1; ${BELOW}`);
    const { stopped } = turnOf(switched(run, [1, 2, 'right'], [1, 3, 'right']), 'right');
    expect([stopped.alien.attack, picture(stopped)[0], stopped.board[0][2].name]).toEqual([
      60,
      '. . > A 1',
      'Arrow',
    ]);
  });
});

test('Shove pushes after a ram whose whole force is a bonus', () => {
  const turn = play(`upgrade shove; upgrade run-up; A _ _ 1 _; ${BELOW}`, 'right');
  expect(turn.of('walk')).toMatchObject([{ isShoved: true }]);
});

test('two ways over the border do not ram the same zombie twice', () => {
  const turn = play(`planet void; upgrade wormhole; 1 w A > _; ${BELOW}`, 'right');
  expect(turn.of('hit')).toHaveLength(1);
});
