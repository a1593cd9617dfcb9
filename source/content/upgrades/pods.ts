import { objectAt } from '../../engine/board.ts';
import { gain, hit } from '../../engine/combat.ts';
import type { Trait } from '../../engine/definitions.ts';
import { directionTo } from '../../engine/grid.ts';
import { EMPTY, TRAIL } from '../../engine/objects.ts';
import { zombiesNearest, zombieWithDigit } from '../../engine/position.ts';
import { BLAST_RADIUS, blast, canFreeze, freeze, multiplyAttack, percentOf } from '../effects.ts';
import { POD } from '../objects/classic.ts';
import { slidesOf } from '../route.ts';
import { attackFor, type Family, rare, timesAMove, upgrade } from './upgrade.ts';

/** Makes each pod deal `amount` more damage. */
export function heavierPods(amount: number): Trait['boost'] {
  return (_, { cause }) => (cause === POD ? amount : 0);
}

export const PODS: Family = {
  id: 'pods',
  name: 'Pods',
  mastery: (level) => ({
    description: `Each pod adds ${30 * level} attack.`,
    on: attackFor([POD], 30 * level),
  }),
  upgrades: [
    upgrade('Orchard', [3, 5, 7], (count) => ({
      description: `Boards have ${count} more pods, and more grow back. Each pod adds 20 attack.`,
      supply: { objects: [POD], count, weight: 3 * count },
      on: attackFor([POD], 20),
    })),
    upgrade('Heavy Pods', [50, 100, 150], (damage) => ({
      description: `Pods deal ${damage} more damage.`,
      boost: heavierPods(damage),
    })),
    upgrade('Ripe Pods', [30, 50, 70], (attack) => ({
      description: `A move's first pod adds ${attack} attack, its second ${2 * attack}, and so on.`,
      on: {
        take(turn, { object }, self) {
          if (object !== POD) return;
          // Counting the pods would read a very long route again at each one.
          const last = turn.events.findLast((each) => each.type === 'gain' && each.cause === self);
          gain(turn, 'attack', (last?.type === 'gain' ? last.amount : 0) + attack, self);
        },
      },
    })),
    upgrade('Chain Pods', [30, 60, 90], (damage) => ({
      description: `When a pod hits a zombie, every other zombie takes ${damage}.`,
      on: {
        hit(turn, { digit, cause }, self) {
          if (cause !== POD) return;
          for (const zombie of turn.position.zombies)
            if (zombie.digit !== digit) hit(turn, zombie, damage, self);
        },
      },
    })),
    upgrade('Seed Bomb', [60, 120, 180], (damage) => ({
      description: `Each pod also bursts: ${damage} damage within ${BLAST_RADIUS} steps.`,
      on: {
        take(turn, { object, cell }, self) {
          if (object === POD) blast(turn, cell, damage, self);
        },
      },
    })),
    upgrade('Cold Pods', [1, 2, 3], (times) => ({
      description: `${timesAMove(times)}, a pod freezes the zombie that it hits.`,
      on: {
        hit(turn, { digit, cause }, self) {
          const zombie = cause === POD ? zombieWithDigit(turn.position, digit) : undefined;
          if (zombie && canFreeze(zombie) && turn.spend(self, times)) freeze(turn, zombie);
        },
      },
    })),
    upgrade('Homing Pods', [40, 70, 100], (attack) => ({
      description: `A pod adds ${attack} attack, and turns you towards the nearest zombie.`,
      on: {
        take(turn, { object, cell }, self) {
          const [zombie] = object === POD ? zombiesNearest(turn.position, cell) : [];
          if (!zombie) return;
          turn.heading = directionTo(cell, zombie.cell);
          gain(turn, 'attack', attack, self);
        },
      },
    })),
    rare('Harvest', {
      description: 'Each pod adds 50% to your attack.',
      price: 'Your life limit drops by 30.',
      life: -30,
      on: {
        take(turn, { object }, self) {
          if (object === POD) multiplyAttack(turn, 0.5, self);
        },
      },
    }),
    rare('Blight', {
      description: 'Each pod also deals the attack that you reach it with.',
      price: 'Rams deal 50% less.',
      boostsLast: true,
      boost: ({ position }, { force, cause }) =>
        cause === POD ? position.alien.attack : cause ? 0 : -percentOf(force, 50),
    }),
    rare('Thicket', {
      description: 'Pods deal 30 more, and one grows on each empty tile that you cross.',
      price: 'Each turn brings 1 less energy.',
      energyPerTurn: -1,
      boost: heavierPods(30),
      afterRound(turn) {
        for (const { to, object } of slidesOf(turn.events))
          if (object === EMPTY && objectAt(turn.position.board, to) === TRAIL) turn.put(to, POD);
      },
    }),
  ],
};
