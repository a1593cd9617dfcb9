import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { byId, idsOf, OBJECTS, ZOMBIE_KINDS } from '../../source/content/index.ts';
import { MODIFIERS } from '../../source/content/modifiers/index.ts';
import { SPECIAL_OBJECTS } from '../../source/content/objects/special.ts';
import { PLANETS } from '../../source/content/planets.ts';
import { UPGRADES } from '../../source/content/upgrades/index.ts';
import { DIRECTIONS } from '../../source/engine/grid.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { ENCOUNTERS } from '../../source/modes/campaign/encounters.ts';
import { FEATS } from '../../source/modes/campaign/feats/index.ts';
import { matchFrom } from '../../source/modes/modes.ts';
import { threatAt } from '../../source/solver/threats.ts';
import { linesOf } from '../../source/storage/board-file/lines.ts';
import { parseBoardFile } from '../../source/storage/board-file/parse.ts';
import {
  attacks,
  BELOW,
  battleOf,
  numbersIn,
  play,
  rams,
  testEach,
  zombie,
} from '../helpers/battles.ts';
import { fileOf, picture, turnOf } from '../helpers/boards.ts';

describe('objects', () => {
  testEach(SPECIAL_OBJECTS, {
    Crystal: () =>
      expect(play('energy 0; A e _; _ _ _; _ _ 1', 'right').stopped.alien.energy).toBe(1),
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
        `${zombie(1, 500, 10, 9)}; ${zombie(2, 500, 10, 9)}; _ _ _ _ 2; A s _ r _; _ _ _ _ 1`,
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

describe("each planet's twist does what it says", () => {
  const amountOn = (id) => numbersIn(byId(PLANETS, id).twist.description)[0];

  testEach(PLANETS, {
    Moss() {
      const turn = play(`battle 1; ${zombie(1, 20)}; A > 1 r _; _ _ 2 _ _; _ _ _ _ 3`);
      expect(turn.lives).toEqual([0, 500 - amountOn('moss'), 500]);
    },
    Dune() {
      const ram = (row, way) => rams(play(`battle 1; planet dune; ${row}; ${BELOW}`, way));
      expect([ram('A _ _ _ 1', 'right'), ram('1 _ _ _ A', 'left')]).toEqual([
        [3 * amountOn('dune')],
        [0],
      ]);
    },
    Rime: () =>
      expect(rams(play(`battle 5; A _ > _ 1; ${BELOW}`))).toEqual([20 + 2 * amountOn('rime')]),
    Mire: () =>
      expect(play(`battle 5; planet mire; A p w _ 1; ${BELOW}`).lives).toEqual([
        490 - amountOn('mire'),
      ]),
    Cinder() {
      const life = (rows, way) => play(rows, way).position.alien.life;
      expect(DIRECTIONS.map((way) => life('1 _ _; _ A _; _ _ _', way))).toEqual(
        Array(4).fill(100 - amountOn('cinder')),
      );
      expect(life('_ _ _ _ _; A _ _ r _; _ _ _ _ 1', 'right')).toBe(100);
    },
    Void() {
      const turn = play(`planet void; _ 1 A > _; ${BELOW}`);
      expect([rams(turn), turn.position.alien.life]).toEqual([[20], 100]);
    },
  });
});

describe('aims', () => {
  const outcome = (drawing) => outcomeOf(play(drawing, 'right').position);

  test('a hunt ends with the marked zombie', () => {
    const felling = (digit) =>
      outcome(`encounter hunt; ${zombie(digit, 20)}; A > ${digit} w ${3 - digit}; ${BELOW}`);
    expect([felling(1), felling(2)]).toEqual(['victory', undefined]);
  });

  test('a siege ends after four turns', () => {
    expect(
      [3, 4].map((turn) => outcome(`encounter survive; turn ${turn}; A w _ _ 1; ${BELOW}`)),
    ).toEqual([undefined, 'victory']);
  });

  test('an escape ends with the last fuel cell', () => {
    expect(
      ['A k k w 1', 'A k w k 1'].map((row) => outcome(`encounter escape; ${row}; ${BELOW}`)),
    ).toEqual(['victory', undefined]);
  });

  test('zombies make for the beacon, and cost life beside it', () => {
    const turn = play('encounter protect; _ _ _ _ _; _ A w 1 _; _ _ _ _ b', 'right');
    expect(turn.position.alien.life).toBe(95);
  });
});

describe('in any mode', () => {
  const withKind = (drawing, kind) => {
    const { setup } = parseBoardFile(linesOf(Buffer.from(fileOf(drawing))));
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

const RELEASED = JSON.parse(fs.readFileSync('fixtures/ids.json', 'utf8'));
/** Formats 1 and 2 gave a second level an id of its own. */
const isSecondLevel = (id) => id.endsWith('-2');

// Files name content by id. So a new id must be added to the fixture, and none may be dropped or doubled.
test.each(
  Object.entries({
    OBJECTS,
    ZOMBIE_KINDS,
    UPGRADES,
    ALIEN_KINDS,
    PLANETS,
    MODIFIERS,
    ENCOUNTERS,
    FEATS,
  }),
)('the ids of %s are those that fixtures/ids.json lists', (name, definitions) => {
  const listed = RELEASED[name].filter((id) => !isSecondLevel(id));
  expect(idsOf(definitions).sort()).toEqual([...new Set(listed)].sort());
});

test.each(RELEASED.UPGRADES.filter(isSecondLevel))('%s is read as a second level', (id) => {
  expect(battleOf(`upgrade ${id}; A _ _ _ 1; ${BELOW}`).upgrades).toMatchObject([
    { id: id.slice(0, -2), level: 2 },
  ]);
});
