import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { idsOf, OBJECTS, ZOMBIE_KINDS } from '../../source/content/index.ts';
import { SPECIAL_OBJECTS } from '../../source/content/objects/special.ts';
import { PLANETS } from '../../source/content/planets.ts';
import { UPGRADES } from '../../source/content/upgrades.ts';
import { ANNOUNCING_KINDS } from '../../source/content/zombies/kinds.ts';
import { matchFrom } from '../../source/modes/modes.ts';
import { threatAt } from '../../source/solver/threats.ts';
import { parseBoardFile } from '../../source/storage/board-file/parse.ts';
import { draw, fileOf, picture, placeOf, turnOf } from '../helpers/boards.ts';

/** Battle 9 is on Cinder, whose twist touches nothing but the Alien's life, and that only on the rim. */
function play(drawing, direction) {
  const battle = drawing.includes('battle') ? '' : 'battle 9;';
  return turnOf(draw(`mode campaign; ${battle} ${drawing}`), direction);
}

const zombie = (digit, life, attack = 0, range = 1) =>
  `zombie ${digit} life ${life} attack ${attack} range ${range}`;
const attacks = (turn) =>
  turn
    .of('wound')
    .filter(({ by }) => typeof by === 'number')
    .map(({ damage }) => damage);
const rams = (turn) =>
  turn
    .of('hit')
    .filter(({ cause }) => !cause)
    .map(({ damage }) => damage);

/** One test for each entry, so that a new entry without one fails. */
function testEach(entries, tests) {
  test.each([...new Set(entries.map(({ name }) => name))])('%s', (name) => tests[name]());
}

describe('zombies', () => {
  testEach(ANNOUNCING_KINDS, {
    Shambler() {
      const turn = play(`${zombie(1, 50, 7, 3)}; A _ _ _ 1; _ _ _ _ _; _ _ _ _ _`, 'up');
      expect([placeOf(turn.position.zombies[0]), attacks(turn)]).toEqual([[1, 4], [7]]);
    },
    Spitter() {
      const behind = (mark) =>
        attacks(
          play(
            `kind 1 spitter; ${zombie(1, 50, 7, 9)}; A _ ${mark} _ 1; _ _ _ _ _; _ _ _ _ _`,
            'up',
          ),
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
    Broodmother() {
      const drawing = `kind 1 broodmother; ${zombie(1, 20)}; A > _ _ 1; _ _ _ _ _; _ _ _ _ _`;
      expect(picture(play(drawing, 'up').position)[0]).toBe('A > _ 2 1');
      expect(play(`${drawing.slice(0, -1)}2; kind 2 shambler summoned`, 'right').lives).toEqual([
        0, 0,
      ]);
      expect(play(drawing.replace('>', '_'), 'right').lives).toEqual([20]);
    },
    Hunter() {
      const turn = play('kind 1 hunter; A _ _ r 1; _ _ _ r _; _ _ _ _ _', 'up');
      expect(turn.of('walk').map(({ direction }) => direction)).toEqual(['down', 'down', 'left']);
    },
    Warden() {
      const drawing = `kind 1 warden; ${zombie(1, 500, 7, 3)}; _ _ _ _ _; A > _ 1 _; > _ _ ^ _`;
      const [front, side] = [play(drawing, 'right'), play(drawing, 'down')];
      expect([rams(front), attacks(front), rams(side), attacks(side)]).toEqual([
        [0],
        [7],
        [40],
        [],
      ]);
    },
    Twister() {
      expect(
        picture(play('kind 1 twister; A _ > _ 1; _ _ _ ^ _; > _ _ _ _', 'up').position),
      ).toEqual(['A _ < 1 _', '_ _ _ v _', '> _ _ _ _']);
    },
    Colossus() {
      expect(rams(play('kind 1 colossus; < A > _ 1; _ _ _ _ _; _ _ _ _ _', 'right'))).toEqual([0]);
      expect(rams(play('kind 1 colossus; > A > _ 1; _ _ _ _ _; _ _ _ _ _', 'left'))).toEqual([40]);
    },
    Necromancer() {
      const fallen = (more) =>
        play(
          `kind 1 necromancer; kind 2 hunter ${more}; ${zombie(2, 0)}; start-life 2 80; A _ _ _ 1; _ _ _ _ _; _ _ _ _ _`,
          'up',
        );
      expect([fallen('').lives, picture(fallen('').position)[0]]).toEqual([[500, 40], 'A _ _ 2 1']);
      expect(fallen('summoned').lives).toEqual([500, 0]);
    },
    Overmind() {
      const drawing = `kind 1 overmind; ${zombie(1, 500, 7)}; A > _ _ 1; _ _ _ _ _; _ _ _ _`;
      expect([rams(play(`${drawing} 2`, 'right')), rams(play(`${drawing} _`, 'right'))]).toEqual([
        [0],
        [20],
      ]);
      expect([
        attacks(play(`${drawing} _`, 'up')),
        attacks(play(`turn 2; ${drawing} _`, 'up')),
      ]).toEqual([[7], []]);
    },
  });

  test('an Alien in the way stops a zombie short', () => {
    expect(placeOf(play('A _ _ _ 1; _ _ _ _ _; _ _ _ _ _', 'right').position.zombies[0])).toEqual([
      1, 5,
    ]);
  });
});

describe('objects', () => {
  testEach(SPECIAL_OBJECTS, {
    Crystal: () =>
      expect(play('energy 0; A e _; _ _ _; _ _ 1', 'right').position.alien.energy).toBe(4),
    Bomb() {
      expect(play('A * _ _ _; _ _ 1 _ _; _ _ _ _ 2', 'right').lives).toEqual([470, 500]);
      expect(play('A _ _ * 1; _ _ _ _ _; _ _ _ _ _', 'up').lives).toEqual([470]);
    },
    Mirror() {
      const turn = play('A _ \\; _ _ _; 1 _ /', 'right');
      expect([turn.stop, rams(turn)]).toEqual([[3, 2], [60]]);
    },
    Frost() {
      const frozen = play(`${zombie(1, 50, 7, 9)}; A f _; _ _ _; _ _ 1`, 'right');
      expect([attacks(frozen), frozen.of('walk'), frozen.position.zombies[0].isFrozen]).toEqual([
        [],
        [],
        false,
      ]);
      expect(
        attacks(play(`${zombie(1, 50, 7, 9)}; A _ _ f 1; _ _ _ _ _; _ _ _ _ _`, 'up')),
      ).toEqual([]);
    },
    Shield() {
      const turn = play(`${zombie(1, 50, 20, 9)}; _ _ _ _ _; A s _ r _; _ _ _ _ 1`, 'right');
      expect(turn.position.alien).toMatchObject({ life: 95, shield: 0 });
      const twice = play(
        `${zombie(1, 50, 10, 9)}; ${zombie(2, 50, 10, 9)}; _ _ _ _ 2; A s _ r _; _ _ _ _ 1`,
        'right',
      );
      expect(twice.of('wound')).toMatchObject([
        { absorbed: 10, damage: 0 },
        { absorbed: 5, damage: 5 },
      ]);
    },
    Portal() {
      expect(picture(play('A o _ _ 1; _ _ _ _ _; _ _ o _ _', 'right').stopped)).toEqual([
        '. . _ _ 1',
        '_ _ _ _ _',
        '_ _ . . A',
      ]);
      expect(picture(play('A _ _ o 1; _ _ _ _ _; _ _ o _ _', 'up').position).join()).not.toContain(
        'o',
      );
    },
    Doubler: () => expect(rams(play('A > > x 1; _ _ _ _ _; _ _ _ _ _', 'right'))).toEqual([80]),
  });
});

describe('upgrades', () => {
  const having = (name, drawing, direction = 'right') =>
    play(`upgrade ${name}; ${drawing}`, direction);
  const BELOW = '_ _ _ _ _; _ _ _ _ _';
  testEach(UPGRADES, {
    Rebound: () => expect(rams(having('rebound', `1 A > _ _; ${BELOW}`))).toEqual([30]),
    Wormhole() {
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
    Demolition: () => expect(having('demolition', `A r _ 1 2; ${BELOW}`).lives).toEqual([470, 500]),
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
            `${zombie(1, 500, 7)}; A > > > > > ${last} _ 1; _ _ _ _ _ _ _ _ _; _ _ _ _ _ _ _ _ _`,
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
      expect(attacks(having('cold-pods', `${zombie(1, 50, 7, 9)}; A p _; _ _ _; _ _ 1`))).toEqual(
        [],
      ),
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
    Overdrive: () =>
      expect(rams(having('overdrive', `energy 2; A _ _ _ 1; ${BELOW}`))).toEqual([20]),
    Battery: () =>
      expect(having('battery', `energy 0; A _ _ _ 1; ${BELOW}`).position.alien.energy).toBe(4),
    'Second Heart': () =>
      expect(having('second-heart', `A h h _ 1; ${BELOW}`).stopped.alien.life).toBe(140),
  });
});

describe('planets and aliens', () => {
  test('on Moss, a fallen zombie hurts the nearest other', () => {
    expect(
      play(`battle 1; ${zombie(1, 20)}; A > 1 r _; _ _ 2 _ _; _ _ _ _ 3`, 'right').lives,
    ).toEqual([0, 490, 500]);
  });

  test('on Rime, empty cells add attack', () => {
    expect(rams(play('battle 5; A _ > _ 1; _ _ _ _ _; _ _ _ _ _', 'right'))).toEqual([30]);
  });

  test('on Cinder, the rim burns', () => {
    const life = (direction) =>
      play('_ _ _ _ _; A _ _ r _; _ _ _ _ 1', direction).position.alien.life;
    expect([life('up'), life('right')]).toEqual([94, 100]);
  });

  test('Brak mines rocks for energy, and drills unharmed', () => {
    const turn = play('hero brak; energy 0; A r _ r _; _ _ _ _ _; _ _ _ _ 1', 'right');
    expect([turn.position.alien.energy, turn.stopped.alien.life]).toEqual([3, 100]);
    expect(turn.of('wound').filter(({ by }) => by.name === 'Drill')).toEqual([]);
  });

  test('Nyx wraps around the border and pays for it', () => {
    const turn = play('hero nyx; alien life 40; _ _ _ _ _; _ _ r A _; _ _ _ _ 1', 'right');
    expect([turn.stop, turn.position.alien.life]).toEqual([[2, 2], 37]);
  });
});

describe('in any mode', () => {
  const withKind = (drawing, kind) => {
    const { setup } = parseBoardFile(Buffer.from(fileOf(drawing)));
    const zombies = setup.zombies.map((each) => ({ ...each, kind }));
    return matchFrom({ ...setup, zombies }, { seed: '', isTrusted: true });
  };

  test.each(['mode classic', 'par 0'])('a Warden has its shield: %s', (mode) => {
    const match = withKind(`${mode}; _ _ _ _ _; A > _ 1 _; > _ _ ^ _`, 'warden');
    expect([rams(turnOf(match, 'right')), rams(turnOf(match, 'down'))]).toEqual([[0], [40]]);
  });

  test('an announcing zombie announces anew each turn, and its threat is shown', () => {
    const match = withKind(`${zombie(1, 50, 7, 3)}; A _ _ _ 1; _ _ _ _ _; _ _ _ _ _`, 'shambler');
    const { position } = turnOf(match, 'up');
    expect(threatAt(match.game.position, { row: 0, column: 0 })).toBe(7);
    expect(position.zombies[0].intent.path).toEqual([{ row: 0, column: 2 }]);
  });
});

test('ids are as saves hold them, and no two are alike', () => {
  const lists = { OBJECTS, ZOMBIE_KINDS, UPGRADES, ALIEN_KINDS, PLANETS };
  const released = JSON.parse(fs.readFileSync('fixtures/ids.json', 'utf8'));
  for (const [name, definitions] of Object.entries(lists)) {
    const ids = idsOf(definitions);
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids).toEqual(expect.arrayContaining(released[name] ?? []));
  }
});
