import { describe, expect, test } from 'vitest';
import { ZIB } from '../../source/content/aliens.ts';
import { byId } from '../../source/content/index.ts';
import { MODIFIERS } from '../../source/content/modifiers/index.ts';
import { familyOf } from '../../source/content/upgrades/index.ts';
import { MAX_ZOMBIES } from '../../source/engine/position.ts';
import { dealBattle } from '../../source/modes/campaign/battle.ts';
import { needsSlot } from '../../source/modes/campaign/build.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { BELOW, battleOf, numbersIn, play, rams, testEach, zombie } from '../helpers/battles.ts';
import { armed, read, seeds, switched, turnOf } from '../helpers/boards.ts';

const amountOf = (id) => numbersIn(byId(MODIFIERS, id).description)[0];
const runWith = (id, seed = 'one') => newRun(ZIB, 1, seed, { modifiers: [byId(MODIFIERS, id)] });
/** The row lies in the middle of the board, away from Cinder's rim. */
const middle = (row) => `_ _ _ _ _ _ _ _ _; ${row}; _ _ _ _ _ _ _ _ _`;
const paid = (turn, id) =>
  turn
    .of('wound')
    .filter(({ by }) => by.id === id)
    .map(({ damage }) => damage);
const idAt = ({ position }, row, column) => position.board[row - 1][column - 1].id;

describe('each modifier does what it says', () => {
  testEach(MODIFIERS, {
    Snowball() {
      const turn = play(`modifier snowball; A > > > 1; ${BELOW}`);
      expect(rams(turn)).toEqual([60 + 3 * amountOf('snowball')]);
    },
    Tinder() {
      const turn = play(`modifier tinder; ${zombie(1, 20)}; ${middle('A > 1 w 2 3 _ _ _')}`);
      expect(turn.lives).toEqual([0, 500 - amountOf('tinder'), 500]);
    },
    Encore() {
      const run = armed(battleOf(`modifier encore; A _ _ _ 1; ${BELOW}`), 1, 2, 'right');
      expect(turnOf(run, 'right').position.alien.recharge).toBe(0);
    },
    Globe() {
      const turn = play(`modifier globe; 1 _ A > _; ${BELOW}`);
      expect(rams(turn)).toEqual([20]);
    },
    Minefield() {
      const { board } = runWith('minefield').game.position;
      expect(board.flat().filter(({ id }) => id === 'bomb').length).toBeGreaterThan(2);
      const [usual, mined] = ['rank 1', 'modifier minefield'].map(
        (fact) => play(`${fact}; A * w 1 _; ${BELOW}`).lives[0],
      );
      expect(usual - mined).toBe(amountOf('minefield'));
    },
    Heirloom() {
      for (const seed of seeds(20)) {
        const { upgrades } = runWith('heirloom', seed);
        expect(upgrades.map(({ level, isRare }) => level === 1 && !isRare)).toEqual([true, true]);
        expect(familyOf(upgrades[0])).toBe(familyOf(upgrades[1]));
      }
    },
    Ambush() {
      const ramIn = (turn) => rams(play(`modifier ambush; turn ${turn}; A > 1 _ _; ${BELOW}`));
      expect([ramIn(1), ramIn(2)]).toEqual([[40], [20]]);
    },
    Whirlwind() {
      const turn = play('modifier whirlwind; arrow 1 2 gold; A > v _ _; _ _ _ _ _; _ _ _ _ 1');
      expect([idAt(turn, 1, 2), idAt(turn, 1, 3)]).toEqual(['gold-arrow-down', 'arrow-left']);
    },
    Landslide() {
      const startAfter = (way) => idAt(play(`modifier landslide; A > > > 1; ${BELOW}`, way), 1, 1);
      expect(startAfter('right')).toBe('rock');
      expect(startAfter('down')).not.toBe('rock');
    },
    Toll() {
      const run = battleOf(`modifier toll; A ^ ^ _ 1; ${BELOW}`);
      const turn = turnOf(switched(run, [1, 2, 'right'], [1, 3, 'right']), 'right');
      expect([paid(turn, 'toll'), paid(turnOf(run, 'down'), 'toll')]).toEqual([[2], []]);
    },
    Fence() {
      const drawing = `modifier fence; ${middle('_ A _ w _ _ _ _ 1')}`;
      expect(paid(play(drawing, 'left'), 'fence')).toEqual([amountOf('fence')]);
      expect(paid(play(drawing, 'right'), 'fence')).toEqual([]);
    },
    Scales() {
      const ramOn = (row) => rams(play(`modifier scales; ${middle(row)}`));
      expect([ramOn('A > > > > > _ 1 _'), ramOn('A > > > > > > 1 _')]).toEqual([[50], [120]]);
    },
    Hunger() {
      const drawing = `modifier hunger; A _ _ _ 1; ${BELOW}`;
      expect(paid(play(drawing, 'down'), 'hunger')).toEqual([amountOf('hunger')]);
      expect(paid(play(drawing, 'right'), 'hunger')).toEqual([]);
    },
    Satchel() {
      const held = 'upgrade coil; upgrade scorch; upgrade static';
      const [fourth] = battleOf(`upgrade drill; A _ _ _ 1; ${BELOW}`).upgrades;
      const isFull = (fact) => needsSlot(battleOf(`${fact}; ${held}; A _ _ _ 1; ${BELOW}`), fourth);
      expect([isFull('rank 1'), isFull('modifier satchel')]).toEqual([false, true]);
    },
    Swarm() {
      const [usual, swarm] = [newRun(ZIB, 1, 'one'), runWith('swarm')].map(
        ({ game }) => game.position.zombies,
      );
      expect(swarm).toHaveLength(usual.length + 2);
      expect(swarm[0].life).toBeLessThan(usual[0].life);
    },
    Rage() {
      const turn = play(`modifier rage; A > 1 _ 2; ${BELOW}`);
      expect(turn.position.zombies.map(({ attack }) => attack)).toEqual([amountOf('rage'), 0]);
    },
  });
});

test('the largest swarm fits on its board', () => {
  const run = battleOf(`modifier swarm; rank 8; battle 11; encounter horde; A _ _ _ 1; ${BELOW}`);
  for (const seed of seeds(20))
    expect(dealBattle({ ...run, seed }, 50).position.zombies).toHaveLength(MAX_ZOMBIES);
});

test('a save keeps the modifiers, and an unknown one is refused', () => {
  const text = writeBoardFile(newRun(ZIB, 1, 'all', { modifiers: MODIFIERS }));
  expect(read(text).modifiers).toEqual(MODIFIERS);
  expect(() => read(text.replace('modifier toll', 'modifier tol'))).toThrow('the modifier');
});
