import { expect, test } from 'vitest';
import { botOf, playBoard } from '../../../scripts/bot-play.ts';
import { ALIEN_KINDS, ZIB } from '../../../source/content/aliens.ts';
import { HEALTH } from '../../../source/content/objects/classic.ts';
import { SPECIAL_OBJECTS } from '../../../source/content/objects/special.ts';
import { ANNOUNCING_KINDS } from '../../../source/content/zombies/kinds.ts';
import { findCells } from '../../../source/engine/board.ts';
import { switchArrows, switchesLeft } from '../../../source/engine/switches.ts';
import { apply } from '../../../source/modes/apply.ts';
import { dealBattle } from '../../../source/modes/campaign/battle.ts';
import {
  lifeAfterBattle,
  newRun,
  runOutcome,
  scoreOf,
  upgradesOffered,
} from '../../../source/modes/campaign/run.ts';
import {
  BATTLES,
  kindsDebuting,
  objectsDebuting,
} from '../../../source/modes/campaign/schedule.ts';
import { writeBoardFile } from '../../../source/storage/board-file/write.ts';
import { draw, move, read, seeds, turnOf } from '../../helpers/boards.ts';

const pick = (run, { id }) => apply(run, { type: 'pick-upgrade', upgrade: id }).match;
const at = (column, direction) => ({ cell: { row: 0, column }, direction });

test('each arrow costs one energy, however often it is turned, and turning it back is a refund', () => {
  const run = draw('mode campaign; energy 2; A > > > _; _ _ _ _ _; _ _ _ _ 1');
  const spent = switchArrows(run.game.position, [
    at(1, 'up'),
    at(1, 'left'),
    at(2, 'up'),
    at(3, 'up'),
  ]);
  expect([switchesLeft(spent), spent.board[0][3].points]).toEqual([0, 'right']);
  expect(switchesLeft(switchArrows(spent, [at(2, 'right')]))).toBe(1);
  expect(turnOf({ game: { ...run.game, position: spent } }, 'up').position.alien.energy).toBe(3);
});

test('a defeat and a long chain each earn energy, up to the limit', () => {
  const energyAfter = (energy, life) =>
    turnOf(
      draw(
        `mode campaign; energy ${energy}; zombie 1 life ${life} attack 0 range 1; A > > > > > > > 1; _ _ _ _ _ _ _ _ _; 2 _ _ _ _ _ _ _ _`,
      ),
      'right',
    ).position.alien.energy;
  expect([energyAfter(0, 500), energyAfter(0, 20), energyAfter(4, 20)]).toEqual([4, 5, 5]);
});

test('stalling cannot farm health: none grows, and the miasma ends the battle', () => {
  for (const seed of seeds(10)) {
    let run = draw(
      'mode campaign; zombie 1 life 99999 attack 0 range 1; A r > r v; r > r v r; > r ^ r 1',
      seed,
    );
    for (let turn = 0; turn < 30 && !runOutcome(run); turn++) {
      run = move(run, ['right', 'down', 'left', 'up'][turn % 4]).match;
      expect(findCells(run.game.position.board, (object) => object === HEALTH)).toEqual([]);
    }
    expect(runOutcome(run)).toBe('defeat');
  }
});

test('life carries over, with the health that was left on the board', () => {
  const { match } = move(
    draw('mode campaign; alien life 40; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; h _ _'),
    'right',
  );
  expect([
    lifeAfterBattle(match),
    pick(
      match,
      upgradesOffered(match).find(({ life }) => !life),
    ).game.position.alien.life,
  ]).toEqual([60, 60]);
});

test('a battle brings at most one new zombie and one new object, and always shows them', () => {
  for (let battle = 1; battle <= BATTLES; battle++) {
    for (const seed of seeds(20)) {
      const { board, zombies } = dealBattle(
        { alienKind: ZIB, rank: 1, battle, upgrades: [] },
        100,
        seed,
      ).position;
      const present = [...zombies.map(({ kind }) => kind), ...board.flat()];
      const objects = (...span) => objectsDebuting(...span).map(({ object }) => object);
      const later = [...kindsDebuting(battle + 1, BATTLES), ...objects(battle + 1, BATTLES)];
      expect(present.filter((entry) => later.includes(entry))).toEqual([]);
      for (const fresh of [kindsDebuting(battle), objects(battle)]) {
        expect(new Set(fresh.map(({ name }) => name)).size).toBeLessThanOrEqual(1);
        expect(fresh.filter((entry) => !present.includes(entry))).toEqual([]);
      }
    }
  }
});

test.each(ALIEN_KINDS)(
  '$name can play whole runs, saved and loaded between the battles',
  (alienKind) => {
    const ends = seeds(3).map((seed) => {
      let run = playBoard(newRun(alienKind, 1, seed), botOf(Infinity, seed));
      while (!runOutcome(run)) {
        const loaded = read(writeBoardFile(run));
        const offer = upgradesOffered(run);
        expect(upgradesOffered(loaded)).toEqual(offer);
        expect(
          new Set([...offer, ...run.upgrades, ...alienKind.traits].map(({ name }) => name)).size,
        ).toBe(3 + run.upgrades.length + alienKind.traits.length);
        const next = pick(run, offer[0]);
        expect(writeBoardFile(pick(loaded, offer[0]))).toBe(writeBoardFile(next));
        run = playBoard(next, botOf(Infinity, seed));
      }
      return run.battle;
    });
    expect(ends).toContain(BATTLES);
  },
);

test('every announcing kind and special object comes in a run', () => {
  expect(kindsDebuting(1, BATTLES)).toEqual(ANNOUNCING_KINDS);
  expect(objectsDebuting(1, BATTLES).map(({ object }) => object)).toEqual(SPECIAL_OBJECTS);
});

test("a rank multiplies the zombies' life and attack", () => {
  const zombiesAt = (rank) =>
    dealBattle({ alienKind: ZIB, rank, battle: 12, upgrades: [] }, 100, 'rank').position.zombies;
  const [boss1, boss2, boss3] = [1, 2, 3].map((rank) => zombiesAt(rank)[0]);
  expect([boss2.life - boss1.life, boss3.life - boss1.life]).toEqual([100, 220]);
  expect([boss1.attack, boss2.attack, boss3.attack]).toEqual([18, 23, 23]);
});

test.each([
  ['battle 3; rank 1', 40],
  ['battle 4; rank 1', 70],
  ['battle 4; rank 3', 70],
  ['battle 4; rank 4', 40],
])('after %s, a life of 40 becomes %i', (facts, life) => {
  const run = draw(
    `mode campaign; ${facts}; alien life 40; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _`,
  );
  expect(lifeAfterBattle(move(run, 'right').match)).toBe(life);
});

test('turns and hints lower the score, and a rank raises it', () => {
  const score = (facts) => scoreOf(draw(`mode campaign; battle 6; ${facts}; A _ 1; _ _ _; _ _ _`));
  expect(['rank 1', 'tally moves 3', 'tally hints 2', 'rank 3'].map(score)).toEqual([
    1000, 970, 950, 1500,
  ]);
});
