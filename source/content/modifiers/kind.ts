import { gain } from '../../engine/combat.ts';
import { BLAST_RADIUS, blast } from '../effects.ts';
import { BOMB } from '../objects/special.ts';
import { crossingTheBorder } from '../upgrades/walls.ts';
import { kind } from './modifier.ts';

const SNOWBALL_STEP = 5;
const TINDER_DAMAGE = 120;
const BOMBS = 4;

export const SNOWBALL = kind('Snowball', {
  description: `Each arrow of a move adds ${SNOWBALL_STEP} more attack than the one before.`,
  on: {
    take(turn, { object }, self) {
      if (object.points) gain(turn, 'attack', SNOWBALL_STEP * (turn.arrowsTaken - 1), self);
    },
  },
});

export const TINDER = kind('Tinder', {
  description: `A zombie that falls deals ${TINDER_DAMAGE} to those within ${BLAST_RADIUS} steps.`,
  on: { defeat: (turn, { cell }, self) => blast(turn, cell, TINDER_DAMAGE, self) },
});

export const ENCORE = kind('Encore', {
  description: 'After a turn in which a zombie falls, your power is ready.',
  afterRound({ events, position }) {
    if (events.some(({ type }) => type === 'defeat')) position.alien.recharge = 0;
  },
});

export const GLOBE = kind('Globe', {
  description: 'Twice a move, the border leads to the far side.',
  on: crossingTheBorder(2),
});

export const MINEFIELD = kind('Minefield', {
  description: `Boards have ${BOMBS} more bombs, and more grow back.`,
  supply: { objects: [BOMB], count: BOMBS, weight: 8 },
});

export const HEIRLOOM = kind('Heirloom', {
  description: 'You start with a rare upgrade, and pay its price.',
  grantsRare: true,
});

export const AMBUSH = kind('Ambush', {
  description: "Rams deal double in a battle's first turn.",
  boostsLast: true,
  boost: ({ position }, { force, cause }) => (!cause && position.turnNumber === 1 ? force : 0),
});
