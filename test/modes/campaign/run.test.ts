import { expect, test } from 'vitest';
import { botOf, playBoard, playRun, runAtBattle } from '../../../scripts/bot-play.ts';
import { ALIEN_KINDS, ZIB } from '../../../source/content/aliens.ts';
import { ANNOUNCING_KINDS, idsOf } from '../../../source/content/index.ts';
import { HEALTH } from '../../../source/content/objects/classic.ts';
import { SPECIAL_OBJECTS } from '../../../source/content/objects/special.ts';
import { PLANETS } from '../../../source/content/planets.ts';
import { findCells } from '../../../source/engine/board.ts';
import { switchArrows, switchesLeft } from '../../../source/engine/switches.ts';
import { apply } from '../../../source/modes/apply.ts';
import { rankOf } from '../../../source/modes/campaign/ranks.ts';
import {
  idsMetIn,
  introducedIn,
  lifeAfterBattle,
  newRun,
  runOutcome,
  scoreOf,
} from '../../../source/modes/campaign/run.ts';
import { BATTLES, kindsMet, objectsMet } from '../../../source/modes/campaign/schedule.ts';
import { writeBoardFile } from '../../../source/storage/board-file/write.ts';
import { draw, fixture, move, read, seeds, turnOf } from '../../helpers/boards.ts';

const enter = (run, door) => apply(run, { type: 'pick-door', door }).match;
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
    enter(
      match,
      match.doors.findIndex(({ upgrade }) => !upgrade.life),
    ).game.position.alien.life,
  ]).toEqual([60, 60]);
});

test('a battle brings at most one new zombie and one new object, and always shows them', () => {
  for (let battle = 1; battle <= BATTLES; battle++) {
    for (const seed of seeds(20)) {
      const { path, game } = runAtBattle(newRun(ZIB, 1, seed), battle);
      const present = [
        ...game.position.zombies.map(({ kind }) => kind),
        ...game.position.board.flat(),
      ];
      const met = [...kindsMet(path), ...objectsMet(path)];
      const unmet = [...ANNOUNCING_KINDS, ...SPECIAL_OBJECTS].filter((each) => !met.includes(each));
      expect(present.filter((entry) => unmet.includes(entry))).toEqual([]);
      for (const list of [ANNOUNCING_KINDS, SPECIAL_OBJECTS]) {
        const fresh = introducedIn(path).filter((each) => list.includes(each));
        expect(new Set(fresh.map(({ name }) => name)).size).toBeLessThanOrEqual(1);
        expect(fresh.filter((entry) => !present.includes(entry))).toEqual([]);
      }
    }
  }
});

test.each(ALIEN_KINDS)(
  '$name can play whole runs, saved and loaded between the battles',
  (alienKind) => {
    const ends = seeds(2).map((seed) => {
      let run = playBoard(newRun(alienKind, 1, seed), botOf(Infinity, seed));
      while (!runOutcome(run)) {
        const loaded = read(writeBoardFile(run));
        const offer = run.doors.map(({ upgrade }) => upgrade);
        expect(loaded.doors).toEqual(run.doors);
        expect(
          new Set([...offer, ...run.upgrades, ...alienKind.traits].map(({ name }) => name)).size,
        ).toBe(3 + run.upgrades.length + alienKind.traits.length);
        const next = enter(run, 0);
        expect(writeBoardFile(enter(loaded, 0))).toBe(writeBoardFile(next));
        run = playBoard(next, botOf(Infinity, seed));
      }
      return run.path.length;
    });
    expect(ends).toContain(BATTLES);
  },
);

test('every planet, announcing kind and special object comes in some run', () => {
  const met = seeds(30).flatMap((seed) => idsMetIn(runAtBattle(newRun(ZIB, 1, seed), BATTLES)));
  expect(met).toEqual(
    expect.arrayContaining(idsOf([...PLANETS, ...ANNOUNCING_KINDS, ...SPECIAL_OBJECTS])),
  );
});

test('a rank makes zombies tougher, and then more', () => {
  const [first, second, third] = [1, 2, 3].map(
    (rank) => runAtBattle(newRun(ZIB, rank, 'rank'), 12).game.position.zombies,
  );
  expect(second[0].life / first[0].life).toBeCloseTo(rankOf(2).lifeFactor, 1);
  expect(second[0].attack / first[0].attack).toBeCloseTo(rankOf(2).attackFactor, 0);
  expect(second[0].attack).toBeGreaterThan(first[0].attack);
  expect([first, second, third].map(({ length }) => length)).toEqual([3, 3, 4]);
});

test.each(['campaign', 'campaign-between-battles'])(
  '%s of format 1 goes on to a finish',
  (name) => {
    const end = playRun(fixture(`version-1/${name}`), botOf(Infinity, name));
    expect(runOutcome(end)).toBeDefined();
    expect(end.path.length).toBeGreaterThan(8);
  },
);

test.each([
  ['battle 3; rank 1', 40],
  ['battle 4; rank 1', 80],
  ['battle 4; rank 4', 80],
  ['battle 4; rank 5', 40],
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
