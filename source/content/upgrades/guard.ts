import { objectAt } from '../../engine/board.ts';
import { gain, hit, payLife } from '../../engine/combat.ts';
import { DIRECTIONS, neighbor } from '../../engine/grid.ts';
import { isAlive, zombieWithDigit } from '../../engine/position.ts';
import { BLAST_RADIUS, blast, percentOf } from '../effects.ts';
import { SHIELD } from '../objects/special.ts';
import { attackFor, type Family, rare, upgrade } from './upgrade.ts';

export const GUARD: Family = {
  id: 'guard',
  name: 'Guard',
  mastery: (level) => ({
    description: `Start each move with ${2 * level} shield, which blocks damage, and ${40 * level} attack.`,
    on: {
      launch(turn, _, self) {
        gain(turn, 'shield', 2 * level, self);
        gain(turn, 'attack', 40 * level, self);
      },
    },
  }),
  upgrades: [
    upgrade('Carapace', [5, 8, 12], (most) => ({
      description: `When you stop, gain 1 shield for each arrow on your route, up to ${most}.`,
      on: { stop: (turn, _, self) => gain(turn, 'shield', Math.min(turn.arrowsTaken, most), self) },
    })),
    upgrade('Thorns', [80, 140, 200], (damage) => ({
      description: `A zombie that strikes you takes ${damage}. Gain 2 shield when you stop.`,
      on: {
        stop: (turn, _, self) => gain(turn, 'shield', 2, self),
        wound(turn, { by }, self) {
          const zombie = typeof by === 'number' ? zombieWithDigit(turn.position, by) : undefined;
          if (zombie && isAlive(turn.position.alien)) hit(turn, zombie, damage, self);
        },
      },
    })),
    upgrade('Leech', [3, 5, 7], (life) => ({
      description: `Gain ${life} life for each zombie that falls, unless it was summoned.`,
      needsBattlesToCome: true,
      on: {
        defeat(turn, { digit }, self) {
          if (!zombieWithDigit(turn.position, digit)?.isSummoned) gain(turn, 'life', life, self);
        },
      },
    })),
    upgrade('Second Heart', [50, 100, 150], (life) => ({
      description: `Your life limit is ${life} higher. You gain the life at once.`,
      life,
    })),
    upgrade('Bulwark', [20, 50, 80], (attack) => ({
      description: `Boards have 2 more shields, which block damage. Each adds ${attack} attack.`,
      supply: { objects: [SHIELD], count: 2, weight: 4 },
      on: attackFor([SHIELD], attack),
    })),
    upgrade('Taunt', [50, 100, 150], (percent) => ({
      description: `Zombies hurt each other ${percent}% more. Gain 3 shield when you stop.`,
      boost: ({ position }, { force, cause }) =>
        position.zombies.some(({ kind }) => kind === cause) ? percentOf(force, percent) : 0,
      on: { stop: (turn, _, self) => gain(turn, 'shield', 3, self) },
    })),
    rare('Fortress', {
      description: 'Start each move with 10 shield.',
      price: 'Each turn brings 1 less energy.',
      energyPerTurn: -1,
      on: { launch: (turn, _, self) => gain(turn, 'shield', 10, self) },
    }),
    rare('Vengeance', {
      description: 'Each point of life or shield that you lose adds 20 attack to your next move.',
      price: 'Zombies have 2 more attack.',
      zombieAttack: 2,
      on: {
        wound: (turn, { damage, absorbed }, self) => turn.keep(20 * (damage + absorbed), self),
      },
    }),
    rare('Bunker', {
      description: 'Stopping beside a rock or wall gives 20 shield.',
      price: 'Stopping anywhere else costs 4 life.',
      on: {
        stop(turn, { cell }, self) {
          const { board } = turn.position;
          // A rock that has stopped the Alien has broken by now, but it still counts.
          const last = turn.events.findLast(({ type }) => type === 'slide' || type === 'uncover');
          const isBeside = DIRECTIONS.some((way) => objectAt(board, neighbor(cell, way))?.isSolid);
          if (isBeside || last?.type === 'uncover') gain(turn, 'shield', 20, self);
          else payLife(turn, 4, self);
        },
      },
    }),
    // This comes last, so that it counts the shield that the others give for stopping.
    upgrade('Bash', [3, 5, 7], (shield) => ({
      description: `Gain ${shield} shield a move. When you stop, zombies within ${BLAST_RADIUS} steps take 10 times your shield.`,
      on: {
        launch: (turn, _, self) => gain(turn, 'shield', shield, self),
        stop: (turn, { cell }, self) => blast(turn, cell, turn.position.alien.shield * 10, self),
      },
    })),
  ],
};
