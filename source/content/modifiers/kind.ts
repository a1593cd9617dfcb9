import { gain } from '../../engine/combat.ts';
import { BLAST_RADIUS, blast, crossingTheBorder } from '../effects.ts';
import { BOMB } from '../objects/special.ts';
import { kindModifier } from './modifier.ts';

const SNOWBALL_STEP = 10;
const TINDER_DAMAGE = 200;
const MINES = { count: 4, damage: 80 };

export const SNOWBALL = kindModifier('Snowball', {
  description: `Each arrow of a move adds ${SNOWBALL_STEP} more than the one before.`,
  on: {
    take(turn, { object }, self) {
      if (object.points) gain(turn, 'attack', SNOWBALL_STEP * (turn.arrowsTaken - 1), self);
    },
  },
});

export const TINDER = kindModifier('Tinder', {
  description: `A zombie that falls deals ${TINDER_DAMAGE} to those within ${BLAST_RADIUS} steps.`,
  on: { defeat: (turn, { cell }, self) => blast(turn, cell, TINDER_DAMAGE, self) },
});

export const ENCORE = kindModifier('Encore', {
  description: 'Your power is ready every turn.',
  recharge: -Infinity,
});

export const GLOBE = kindModifier('Globe', {
  description: 'Twice a move, the border leads to the far side.',
  on: crossingTheBorder(2),
});

export const MINEFIELD = kindModifier('Minefield', {
  description: `Boards are full of bombs, which deal ${MINES.damage} more.`,
  supply: { objects: [BOMB], count: MINES.count, weight: 8 },
  boost: (_, { cause }) => (cause === BOMB ? MINES.damage : 0),
});

export const HEIRLOOM = kindModifier('Heirloom', {
  description: 'You start with two upgrades of one family.',
  gifts: 2,
});

export const AMBUSH = kindModifier('Ambush', {
  description: "Rams deal double in a battle's first turn.",
  boostsLast: true,
  boost: ({ position }, { force, cause }) => (!cause && position.turnNumber === 1 ? force : 0),
});
