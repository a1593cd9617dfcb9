import { expect, test } from 'vitest';
import { botOf, playBoard } from '../../../scripts/bot-play.ts';
import { findCells } from '../../../source/engine/board.ts';
import { HEALTH } from '../../../source/engine/items.ts';
import { switchArrows, switchesLeft } from '../../../source/engine/switches.ts';
import { setUpBattle } from '../../../source/modes/campaign/battle.ts';
import { FOES } from '../../../source/modes/campaign/foes.ts';
import { HEROES, ZIB } from '../../../source/modes/campaign/heroes.ts';
import { NOVELTIES } from '../../../source/modes/campaign/objects.ts';
import { BATTLES } from '../../../source/modes/campaign/planets.ts';
import {
  lifeAfterBattle,
  newRun,
  nextBattle,
  offerOf,
  runOutcome,
} from '../../../source/modes/campaign/run.ts';
import { move, withPosition } from '../../../source/modes/match.ts';
import { writeBoardFile } from '../../../source/storage/board-file/index.ts';
import { draw, read, seeds, turnOf } from '../../helpers/boards.ts';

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
  expect(turnOf(withPosition(run, spent), 'up').position.alien.energy).toBe(3);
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
      expect(findCells(run.game.position.board, (item) => item === HEALTH)).toEqual([]);
    }
    expect(runOutcome(run)).toBe('defeat');
  }
});

test('life carries over, with the health that was left on the board', () => {
  const { match } = move(
    draw('mode campaign; alien life 40; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; h _ _'),
    'right',
  );
  expect([lifeAfterBattle(match), nextBattle(match, { on: {} }).game.position.alien.life]).toEqual([
    60, 60,
  ]);
});

test('a battle brings at most one new zombie and one new object, and always shows them', () => {
  for (let battle = 1; battle <= BATTLES; battle++) {
    for (const seed of seeds(20)) {
      const { board, zombies } = setUpBattle(
        { hero: ZIB, rank: 1, battle, upgrades: [] },
        100,
        seed,
      ).position;
      const present = [...zombies.map(({ kind }) => kind), ...board.flat()];
      expect(present.filter(({ debut }) => debut > battle)).toEqual([]);
      for (const entries of [FOES, NOVELTIES]) {
        const fresh = entries.filter(({ debut }) => debut === battle);
        expect(new Set(fresh.map(({ name }) => name)).size).toBeLessThanOrEqual(1);
        expect(fresh.filter((entry) => !present.includes(entry))).toEqual([]);
      }
    }
  }
});

test.each(HEROES)('$name can play whole runs, saved and loaded between the battles', (hero) => {
  const ends = seeds(3).map((seed) => {
    let run = playBoard(newRun(hero, 1, seed), botOf(Infinity, seed));
    while (!runOutcome(run)) {
      const loaded = read(writeBoardFile(run));
      const offer = offerOf(run);
      expect(offerOf(loaded)).toEqual(offer);
      expect(new Set([...offer, ...run.upgrades, ...hero.gifts].map(({ name }) => name)).size).toBe(
        3 + run.upgrades.length + hero.gifts.length,
      );
      const next = nextBattle(run, offer[0]);
      expect(writeBoardFile(nextBattle(loaded, offer[0]))).toBe(writeBoardFile(next));
      run = playBoard(next, botOf(Infinity, seed));
    }
    return run.battle;
  });
  expect(ends).toContain(BATTLES);
});
