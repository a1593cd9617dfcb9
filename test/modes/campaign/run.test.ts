import { expect, test } from 'vitest';
import { botOf, playBoard, playRun, runAtBattle } from '../../../scripts/bot-play.ts';
import { worn } from '../../../scripts/odd-positions.ts';
import { ALIEN_KINDS, ZIB } from '../../../source/content/aliens.ts';
import { ANNOUNCING_KINDS, idsOf } from '../../../source/content/index.ts';
import { HEALTH } from '../../../source/content/objects/classic.ts';
import { SPECIAL_OBJECTS } from '../../../source/content/objects/special.ts';
import { PLANETS } from '../../../source/content/planets.ts';
import { findCells } from '../../../source/engine/board.ts';
import { switchArrows, switchesLeft } from '../../../source/engine/switches.ts';
import { apply } from '../../../source/modes/apply.ts';
import { MAX_ENERGY } from '../../../source/modes/campaign/build.ts';
import { idsMetIn, introducedIn } from '../../../source/modes/campaign/met.ts';
import {
  lifeAfterBattle,
  lifeAfterRest,
  newRun,
  runOutcome,
} from '../../../source/modes/campaign/run.ts';
import {
  BATTLES,
  BATTLES_PER_PLANET,
  featuredObjects,
  isBossBattle,
  kindsMet,
  objectsMet,
} from '../../../source/modes/campaign/schedule.ts';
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
  expect(turnOf({ game: { ...run.game, position: spent } }, 'up').position.alien.energy).toBe(
    ZIB.energyPerTurn,
  );
});

test('a defeat and a long chain each earn energy, up to the limit', () => {
  const energyAfter = (energy, life) =>
    turnOf(
      draw(
        `mode campaign; energy ${energy}; zombie 1 life ${life} attack 0 range 1; A > > > > > > > 1; _ _ _ _ _ _ _ _ _; 2 _ _ _ _ _ _ _ _`,
      ),
      'right',
    ).position.alien.energy;
  expect([energyAfter(0, 500), energyAfter(0, 20), energyAfter(4, 20)]).toEqual([
    ZIB.energyPerTurn + 1,
    Math.min(ZIB.energyPerTurn + 2, MAX_ENERGY),
    MAX_ENERGY,
  ]);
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

test('a battle shows what it introduces, and nothing that the run has not met', () => {
  for (let battle = 1; battle <= BATTLES; battle++) {
    for (const seed of seeds(10)) {
      const run = runAtBattle(newRun(ZIB, 1, seed), battle);
      const { zombies, board } = run.game.position;
      const kinds = zombies.map(({ kind }) => kind);
      // An arena has objects of its own.
      const present = [
        ...kinds,
        ...(isBossBattle(battle) ? featuredObjects(run.path.at(-1).planet, battle) : board.flat()),
      ];
      const met = [...kindsMet(run.path, seed), ...objectsMet(run.path)];
      const pieces = [...ANNOUNCING_KINDS, ...SPECIAL_OBJECTS];
      expect(idsOf(present.filter((each) => pieces.includes(each) && !met.includes(each)))).toEqual(
        [],
      );
      const fresh = introducedIn(run).filter((each) => pieces.includes(each));
      expect(idsOf(fresh.filter((each) => !present.includes(each)))).toEqual([]);
    }
  }
});

test('the first battle teaches the power, and the second crossfire', () => {
  const taught = (battle) => idsOf(introducedIn(runAtBattle(newRun(ZIB, 1, 'lesson'), battle)));
  expect(taught(1)).toEqual(expect.arrayContaining(['energy', ZIB.power.id]));
  expect(taught(2)).toContain('crossfire');
});

test.each(ALIEN_KINDS)(
  '$name plays on through doors, saved and loaded between the battles',
  (alienKind) => {
    const bot = botOf(1, alienKind.id);
    // Weak zombies keep the run going, however the campaign is tuned.
    let run = playBoard(worn(newRun(alienKind, 1, 'doors'), 1), bot);
    while (!runOutcome(run)) {
      const loaded = read(writeBoardFile(run));
      expect(loaded.doors).toEqual(run.doors);
      const next = enter(run, run.path.length % 3);
      expect(writeBoardFile(enter(loaded, run.path.length % 3))).toBe(writeBoardFile(next));
      run = playBoard(worn(next, 1), bot);
    }
    expect(run.path.length).toBeGreaterThan(BATTLES_PER_PLANET);
  },
);

test('every planet, announcing kind and special object comes in some run', () => {
  const met = seeds(30).flatMap((seed) => idsMetIn(runAtBattle(newRun(ZIB, 1, seed), BATTLES)));
  expect(met).toEqual(
    expect.arrayContaining(idsOf([...PLANETS, ...ANNOUNCING_KINDS, ...SPECIAL_OBJECTS])),
  );
});

test.each(['campaign', 'campaign-between-battles'])(
  '%s of format 1 goes on to a finish',
  (name) => {
    const end = playRun(fixture(`version-1/${name}`), botOf(1, name));
    expect(runOutcome(end)).toBeDefined();
  },
);

test('a rest heals a share of the limit in place of an upgrade, and no further', () => {
  const won = (life) =>
    move(
      draw(
        `mode campaign; alien life ${life}; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _`,
      ),
      'right',
    ).match;
  const { upgrades, game } = apply(won(1), { type: 'rest' }).match;
  expect([upgrades, game.position.alien.life]).toEqual([[], lifeAfterRest(won(1))]);
  expect(lifeAfterRest(won(1))).toBeGreaterThan(1);
  expect([
    lifeAfterRest(won(11)) - lifeAfterRest(won(1)),
    lifeAfterRest(won(ZIB.life - 1)),
  ]).toEqual([10, ZIB.life]);
});
