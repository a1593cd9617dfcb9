import { expect, test } from 'vitest';
import { ZIB } from '../../source/content/aliens.ts';
import { byId, idsOf } from '../../source/content/index.ts';
import { FAMILIES, UPGRADES } from '../../source/content/upgrades/index.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { attacks, BELOW, having, rams, testEach, zombie } from '../helpers/battles.ts';
import { draw, placeOf, switched, turnOf } from '../helpers/boards.ts';

const afterOneSwitch = (name) =>
  rams(
    turnOf(
      switched(draw(`mode campaign; battle 9; upgrade ${name}; A ^ _ _ 1; ${BELOW}`), [
        1,
        2,
        'right',
      ]),
      'right',
    ),
  );

/** How many more objects of some sort a first board has with the upgrade than without. */
function dealt(id, sort) {
  const count = (upgrades) =>
    newRun(ZIB, 1, 'supply', upgrades)
      .game.position.board.flat()
      .filter((object) => sort.test(object.id)).length;
  return count([byId(UPGRADES, id)]) - count([]);
}

test.each([
  ['Pods', 'A p _ _ 1', 25],
  ['Trail', 'A _ _ _ 1', 6],
  ['Walls', 'A _ _ _ 1', 9],
  ['Guard', 'A _ _ _ 1', 10],
])('three of a family wake its mastery, and a fourth doubles it: %s', (name, row, attack) => {
  const gained = (count) => {
    const ids = idsOf(FAMILIES.find((family) => family.name === name).upgrades.slice(0, count));
    const gains = having(ids.join('; upgrade '), `${row}; ${BELOW}`).of('gain');
    return gains
      .filter(({ stat, cause }) => stat === 'attack' && cause?.name === `${name} Mastery`)
      .reduce((sum, { amount }) => sum + amount, 0);
  };
  expect([2, 3, 4].map(gained)).toEqual([0, attack, attack * 2]);
});

testEach(UPGRADES, {
  Rebound: () => expect(rams(having('rebound', `1 A > _ _; ${BELOW}`))).toEqual([30]),
  Wormhole() {
    expect(having('wormhole', `w 1 A > _; ${BELOW}`).stopped.alien.life).toBe(100);
    expect(rams(having('wormhole', `_ 1 A > _; ${BELOW}`))).toEqual([20]);
    expect(rams(having('wormhole; upgrade drill', `r 1 A > _; ${BELOW}`))).toEqual([20]);
  },
  Ricochet: () => expect(rams(having('ricochet', 'A > 1; _ _ _; _ 2 _'))).toEqual([20, 20]),
  Drill() {
    const turn = having('drill', 'A r _ r _; _ _ _ _ _; _ _ _ _ 1');
    expect([turn.stop, turn.stopped.alien.attack, turn.of('uncover').length]).toEqual([
      [1, 3],
      0,
      1,
    ]);
    expect(turn.of('wound')[0].damage).toBe(3);
  },
  Demolition: () => expect(having('demolition', `A r _ 1 2; ${BELOW}`).lives).toEqual([460, 500]),
  Coil: () => expect(rams(having('coil', `1 A _ < _; ${BELOW}`))).toEqual([50]),
  Scorch: () =>
    expect(having('scorch', 'A _ _ _ _; _ 1 _ _ _; _ _ _ 2 _').lives).toEqual([475, 500]),
  Shockwave: () =>
    expect(having('shockwave', 'A > > > _; _ _ _ 1 _; 2 _ _ _ _').lives).toEqual([488, 500]),
  Cleave: () =>
    expect(having('cleave', 'A > > > 1; _ _ _ 2 _; 3 _ _ _ _').lives).toEqual([440, 480, 500]),
  Reaper: () =>
    expect(
      having('reaper', `${zombie(1, 70)}; ${zombie(2, 71)}; A > 1 _ 2; ${BELOW}`).lives,
    ).toEqual([0, 51]),
  Concussion() {
    const attacksWith = (last) =>
      attacks(
        having(
          'concussion',
          `${zombie(1, 500, 7)}; A > > > > _ ${last} _ 1; _ _ _ _ _ _ _ _ _; _ _ _ _ _ _ _ _ _`,
        ),
      );
    expect([attacksWith('>'), attacksWith('_')]).toEqual([[], [7]]);
  },
  Frenzy: () =>
    expect(rams(having('frenzy', `${zombie(1, 0)}; A > _ _ 2; ${BELOW}`))).toEqual([50]),
  Leech() {
    const life = (more) =>
      having(
        'leech',
        `alien life 50; kind 1 shambler ${more}; ${zombie(1, 20)}; A > 1 _ _; ${BELOW}`,
      ).position.alien.life;
    expect([life(''), life('summoned')]).toEqual([53, 50]);
  },
  'Chain Pods': () =>
    expect(having('chain-pods', 'A p r _ _; _ 1 _ _ _; _ _ _ _ 2').lives).toEqual([490, 480]),
  'Cold Pods': () =>
    expect(attacks(having('cold-pods', `${zombie(1, 50, 7, 9)}; A p _; _ _ _; _ _ 1`))).toEqual([]),
  'Ripe Pods': () => expect(rams(having('ripe-pods', `A p _ _ 1; ${BELOW}`))).toEqual([25]),
  Static: () => expect(having('static', 'A > > > >; _ _ _ _ _; 1 _ _ _ _').lives).toEqual([490]),
  Carapace: () =>
    expect(
      attacks(having('carapace', `${zombie(1, 500, 7)}; _ _ _ _ _; A > > > 1; _ _ _ _ _`)),
    ).toEqual([4]),
  Thorns() {
    const turn = having('thorns', `${zombie(1, 500, 7, 9)}; _ _ _ _ _; _ A r _ 1; _ _ _ _ _`);
    expect([turn.lives, attacks(turn)]).toEqual([[470], [4]]);
  },
  Overdrive: () => expect(rams(having('overdrive', `energy 2; A _ _ _ 1; ${BELOW}`))).toEqual([20]),
  Orchard: () =>
    expect([rams(having('orchard', `A p _ _ 1; ${BELOW}`)), dealt('orchard', /pod/)]).toEqual([
      [5],
      4,
    ]),
  'Heavy Pods': () => expect(having('heavy-pods', `A p r _ 1; ${BELOW}`).lives).toEqual([455]),
  'Heavy Pods II': () =>
    expect(having('heavy-pods; upgrade heavy-pods-2', `A p r _ 1; ${BELOW}`).lives).toEqual([405]),
  'Seed Bomb': () =>
    expect(having('seed-bomb', 'A p r _ 2; _ 1 _ _ _; _ _ _ _ _').lives).toEqual([455, 500]),
  Harvest: () =>
    expect(rams(having('harvest', `alien life 50; A > p p 1; ${BELOW}`))).toEqual([45]),
  'Coil II': () =>
    expect(rams(having('coil; upgrade coil-2', `1 A _ < _; ${BELOW}`))).toEqual([80]),
  'Scorch II': () =>
    expect(having('scorch; upgrade scorch-2', 'A _ _ _ _; _ 1 _ _ _; _ _ _ _ _').lives).toEqual([
      440,
    ]),
  Gilding: () =>
    expect([
      rams(having('gilding', `arrow 1 2 gold; A > _ _ 1; ${BELOW}`)),
      dealt('gilding', /gold/),
    ]).toEqual([[40], 4]),
  Ironwork: () =>
    expect([
      having('ironwork', `arrow 1 2 iron; A > _ < 1; ${BELOW}`).stopped.alien.attack,
      dealt('ironwork', /iron/),
    ]).toEqual([60, 4]),
  Ouroboros: () => expect(rams(having('ouroboros', `1 A _ < _; ${BELOW}`))).toEqual([40]),
  'Rebound II': () =>
    expect(rams(having('rebound; upgrade rebound-2', `1 A > _ _; ${BELOW}`))).toEqual([70]),
  'Rim Runner': () =>
    expect(
      ['A _ _ _ 1; _ _ _ _ _', '_ _ _ _ _; A > _ _ 1'].map((rows) =>
        rams(having('rim-runner', `${rows}; _ _ _ _ _`)),
      ),
    ).toEqual([[15], [20]]),
  'Bank Shot': () => expect(rams(having('bank-shot', 'A _ w; _ _ _; _ 1 _'))).toEqual([20]),
  Pinball: () => expect(rams(having('pinball', `1 A > _ _; ${BELOW}`))).toEqual([30]),
  Shove() {
    expect(placeOf(having('shove', `A > 1 _ _; ${BELOW}`).position.zombies[0])).toEqual([1, 4]);
    expect(having('shove', `A > 1 w _; ${BELOW}`).lives).toEqual([430]);
  },
  'Shove II': () =>
    expect(having('shove; upgrade shove-2', 'A > 1 w _; _ _ 2 _ _; _ _ _ _ _').lives[1]).toBe(440),
  Wrecker: () => expect(having('wrecker', `A > _ _ 1; ${BELOW}`).lives).toEqual([466]),
  'Overdrive II': () =>
    expect(rams(having('overdrive; upgrade overdrive-2', `energy 2; A _ _ _ 1; ${BELOW}`))).toEqual(
      [40],
    ),
  'Live Wire': () => expect(afterOneSwitch('live-wire')).toEqual([28]),
  'Live Wire II': () => expect(afterOneSwitch('live-wire; upgrade live-wire-2')).toEqual([40]),
  Reactor: () =>
    expect([
      afterOneSwitch('reactor; alien life 50'),
      having('reactor', `alien life 50; energy 0; A _ _ _ 1; ${BELOW}`).position.alien.energy,
    ]).toEqual([[30], 5]),
  Geode: () => expect(rams(having('geode', `A e _ _ 1; ${BELOW}`))).toEqual([30]),
  'Carapace II': () =>
    expect(
      having('carapace; upgrade carapace-2', `A > > _ 1; ${BELOW}`)
        .of('gain')
        .filter(({ stat }) => stat === 'shield'),
    ).toMatchObject([{ amount: 2 }, { amount: 2 }]),
  Bulwark: () => expect(rams(having('bulwark', `A s _ _ 1; ${BELOW}`))).toEqual([20]),
  Bash: () => expect(having('bash', `A w 1 _ 2; ${BELOW}`).lives).toEqual([488, 500]),
  Fortress: () =>
    expect(
      attacks(having('fortress', `${zombie(1, 500, 20, 9)}; _ _ _ _ _; _ A w _ 1; _ _ _ _ _`)),
    ).toEqual([11]),
  Battery: () =>
    expect(having('battery', `energy 0; A _ _ _ 1; ${BELOW}`).position.alien.energy).toBe(4),
  'Second Heart': () =>
    expect(having('second-heart', `A h h _ 1; ${BELOW}`).stopped.alien.life).toBe(140),
});
