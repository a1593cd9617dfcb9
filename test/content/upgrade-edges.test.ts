// Where each upgrade stops working: what does not set it off, how often it can, and what it costs.
import { describe, expect, test } from 'vitest';
import { ZIB } from '../../source/content/aliens.ts';
import { byId, idsOf } from '../../source/content/index.ts';
import { FAMILIES, masteryAt, UPGRADES } from '../../source/content/upgrades/index.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { apply } from '../../source/modes/apply.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { BELOW, effects, having, litCells, play, rams, zombie } from '../helpers/battles.ts';
import { draw, move, picture, placeOf, switched, turnOf } from '../helpers/boards.ts';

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
    ['wrecker', 'on a pod', `A p w _ 1; ${BELOW}`],
    ['frenzy', 'while all stand', `A > 1 _ 2; ${BELOW}`],
    ['overdrive', 'without energy', `energy 0; A > 1 _ _; ${BELOW}`],
    ['live-wire', 'without a switch', `A > 1 _ _; ${BELOW}`],
    ['carapace', 'without an arrow', `A _ 1 _ _; ${BELOW}`],
    ['leech', 'at full life', `${zombie(1, 20)}; A > 1 w 2; ${BELOW}`],
  ])('%s, %s', (id, _, drawing) => {
    expect(storyOf(having(id, drawing))).toEqual(storyOf(play(drawing, 'right')));
  });
});

describe('what works once a move', () => {
  const OPEN = '_ _ _ _ 1; _ _ A > _; _ _ _ _ _';

  test.each([
    ['rebound', OPEN, 'rebounds', [2, 1], 100],
    ['pinball', OPEN, 'bounces back', [2, 1], 97],
    ['wormhole', OPEN, 'slips through a wormhole', [2, 5], 97],
    ['drill', '_ _ _ _ 1; A r _ r _; _ _ _ _ _', 'drills through', [2, 3], 97],
    ['bank-shot', 'A _ w _ 1; _ _ _ _ _; _ w _ _ _', 'glances off', [2, 2], 100],
    ['ricochet', 'A _ 1 _ _; _ _ _ _ _; _ 2 _ _ _', 'glances off', [2, 2], 100],
  ])(
    '%s sends the Alien on, says so, and stops the second time',
    (id, drawing, text, stop, life) => {
      const turn = having(id, drawing);
      expect([effects(turn), turn.stop, turn.stopped.alien.life]).toEqual([
        [`Alien ${text}`],
        stop,
        life,
      ]);
    },
  );

  test.each([
    ['rebound', 'pinball', ['Alien rebounds', 'Alien bounces back']],
    ['rebound', 'wormhole', ['Alien rebounds', 'Alien slips through a wormhole']],
  ])('%s and %s take a border each', (first, second, said) => {
    const turn = having(`${second}; upgrade ${first}`, OPEN);
    expect([effects(turn), turn.of('border').length]).toEqual([said, 3]);
  });

  test('after a wormhole of the planet, Rebound waits for the next border', () => {
    const turn = having('rebound', `planet void; ${OPEN}`);
    expect([turn.of('border').length, turn.stop]).toEqual([3, [2, 1]]);
  });

  test('Bank Shot is kept for later when the rock is drilled', () => {
    const turn = having('drill; upgrade bank-shot', 'A r _ w 1; _ _ _ _ _; _ _ _ _ _');
    expect([turn.stop, litCells(turn)]).toEqual([[3, 3], [[1, 2]]]);
  });

  test('Ouroboros doubles on the first cell of trail only, for 2 life', () => {
    const turn = having('ouroboros', `A > . . 1; ${BELOW}`);
    expect([rams(turn), turn.stopped.alien.life]).toEqual([[40], 98]);
  });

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

  test.each([
    ['wormhole', '_ _ _ _ A'],
    ['drill', '_ _ A r _'],
  ])('an Alien that pays for %s with its last life goes no further', (id, row) => {
    const turn = having(id, `alien life 3; ${row}; _ _ _ _ _; 1 _ _ _ _`);
    expect([outcomeOf(turn.position), turn.of('slide')]).toEqual(['defeat', []]);
  });
});

describe('a shove', () => {
  test('moves a zombie one cell, which then does not walk', () => {
    const turn = having('shove', `A > 1 _ _; ${BELOW}`);
    expect([turn.of('walk'), turn.of('slam')]).toMatchObject([[{ isShoved: true }], []]);
  });

  test.each([
    ['another zombie, which is hurt too', 'A > 1 2 _', [430, 450]],
    ['the border', '_ _ A > 1', [430]],
    ['a rock', 'A > 1 r _', [430]],
    ['fuel', 'A > 1 k _', [430]],
    ['nothing, if it is a boss', 'kind 1 broodmother; A > 1 _ _', [430]],
  ])('slams against %s', (_, row, lives) => {
    const turn = having('shove', `${row}; ${BELOW}`);
    expect(turn.stopped.zombies.map(({ life }) => life)).toEqual(lives);
    expect(turn.of('slam')).toMatchObject([{ digit: 1 }]);
  });

  test('that ends the battle is its last event', () => {
    const turn = having('shove', `${zombie(1, 70)}; A > 1 w _; ${BELOW}`);
    expect(turn.events.at(-1).type).toBe('defeat');
  });
});

describe('amounts at their edges', () => {
  test('Static shocks on the third arrow and the sixth, and not on what lies between', () => {
    const row = '_ _ _ _ _ _ _ _ _';
    expect(having('static', `A > > > e > > > w; ${row}; 1 ${row.slice(2)}`).lives).toEqual([480]);
  });

  test('Wrecker costs life only if the zombie survives, and adds nothing to a blocked ram', () => {
    const life = (facts) => having('wrecker', `${facts}; A > 1 w 2; ${BELOW}`).stopped.alien.life;
    expect([life(zombie(1, 35)), life(zombie(1, 34))]).toEqual([98, 100]);
    expect(having('wrecker', SHIELDED).lives).toEqual([500]);
  });

  test('Frenzy counts each of the fallen', () => {
    const turn = having('frenzy', `${zombie(1, 0)}; ${zombie(2, 0)}; A _ _ _ 3; ${BELOW}`);
    expect(rams(turn)).toEqual([60]);
  });

  test('Thorns answer neither the rim nor a fatal blow', () => {
    expect(having('thorns', `A w _ _ 1; ${BELOW}`).lives).toEqual([500]);
    const fatal = `alien life 5; ${zombie(1, 500, 20, 9)}; _ _ _ _ _; _ A w _ 1; _ _ _ _ _`;
    expect(having('thorns', fatal).lives).toEqual([500]);
  });

  test('a multiplier adds no more than 1000 at a time', () => {
    const below = Array(17).fill('_').join(' ');
    const turn = having('harvest', `alien life 50; A > ${'p '.repeat(14)}1; ${below}; ${below}`);
    expect(Math.max(...turn.of('gain').map(({ amount }) => amount))).toBe(1000);
  });

  test.each([
    ['battery', 5],
    ['overdrive-2', 7],
    ['fortress', 4],
  ])('with %s, %i energy can be carried', (id, energy) => {
    expect(having(id, `energy 9; A _ _ _ 1; ${BELOW}`).position.alien.energy).toBe(energy);
  });

  test.each([
    ['geode', 'crystal', 2],
    ['bulwark', 'shield', 2],
  ])('%s lays a %s on %i cells, and lets more grow', (id, object, count) => {
    const { board, rules } = newRun(ZIB, 1, 'supply', [byId(UPGRADES, id)]).game.position;
    expect(board.flat().filter((each) => each.id === object)).toHaveLength(count);
    expect(rules.growth.find(([each]) => each.id === object)[1]).toBeGreaterThan(0);
  });

  test('a switched arrow stays gold or iron, and an iron one is left behind plain', () => {
    const run = draw(`mode campaign; arrow 1 2 gold; arrow 1 3 iron; A ^ ^ _ 1; ${BELOW}`);
    const { stopped } = turnOf(switched(run, [1, 2, 'right'], [1, 3, 'right']), 'right');
    expect([stopped.alien.attack, picture(stopped)[0], stopped.board[0][2].name]).toEqual([
      60,
      '. . > A 1',
      'Arrow',
    ]);
  });
});

describe('an upgrade that is taken at a door', () => {
  function alienAfter(upgrade, life) {
    const won = move(
      draw(`mode campaign; alien life ${life}; ${zombie(1, 20)}; A > 1 _ _; ${BELOW}`),
      'right',
    ).match;
    const run = { ...won, doors: [{ ...won.doors[0], upgrade }] };
    return apply(run, { type: 'pick-door', door: 0 }).match.game.position.alien;
  }

  test.each([
    ['reactor', 40, 40, 80],
    ['reactor', 80, 80, 80],
    ['reactor', 81, 80, 80],
    ['reactor', 1, 1, 80],
    ['harvest', 40, 40, 85],
    ['harvest', 100, 85, 85],
    ['second-heart', 100, 150, 150],
  ])('%s takes a life of %i to %i of %i', (id, before, life, maxLife) => {
    expect(alienAfter(byId(UPGRADES, id), before)).toMatchObject({ life, maxLife });
  });

  test('never costs present life that fits under the new limit', () => {
    expect(idsOf(UPGRADES.filter((upgrade) => alienAfter(upgrade, 40).life < 40))).toEqual([]);
  });
});

describe('a mastery', () => {
  /** The amounts that it gives or deals in one move with one switch, one pod and a ram. */
  function amountsOf(family, count) {
    const held = idsOf(family.upgrades.slice(0, count)).map((id) => `upgrade ${id}`);
    const run = draw(
      `mode campaign; alien life 50; ${held.join(';')}; ${zombie(1, 99_999)}; A ^ p 1 w; ${BELOW}`,
    );
    return turnOf(switched(run, [1, 2, 'right']), 'right')
      .events.filter(({ cause }) => cause?.id === `${family.id}-mastery`)
      .map(({ amount, force }) => amount ?? force);
  }

  test.each([
    ['pods', 3, [25], 'Each pod adds 25 attack.'],
    ['pods', 8, [600], 'Each pod adds 600 attack.'],
    ['trail', 5, [10, 10], 'Each tile of a route adds 10 attack.'],
    ['walls', 6, [30, 30], 'Each edge tile of a route adds 30 attack.'],
    ['energy', 4, [16], 'Each switch adds 16 attack.'],
    ['energy', 7, [128], 'Each switch adds 128 attack.'],
    ['guard', 5, [6, 50], 'Start each move with 6 shield and 50 attack.'],
    ['impact', 3, [3], 'Rams deal 15% more damage.'],
    ['impact', 5, [15], 'Rams deal 75% more damage.'],
  ])('of %s with %i upgrades gives %j, as it says', (id, count, amounts, description) => {
    const family = byId(FAMILIES, id);
    expect([amountsOf(family, count), masteryAt(family, count).description]).toEqual([
      amounts,
      description,
    ]);
  });
});
