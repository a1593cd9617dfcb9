import { hit } from '../../engine/combat.ts';
import type { Trait } from '../../engine/definitions.ts';
import { zombieWithDigit } from '../../engine/position.ts';
import { BLAST_RADIUS, blast, freeze, multiplyAttack } from '../effects.ts';
import { POD } from '../objects/classic.ts';
import { attackFor, type Family, secondLevel } from './upgrade.ts';

/** Makes each pod deal `amount` more damage. */
export function heavierPods(amount: number): Trait['on'] {
  return {
    hit(turn, { digit, cause }, self) {
      const zombie = cause === POD ? zombieWithDigit(turn.position, digit) : undefined;
      if (zombie) hit(turn, zombie, amount, self);
    },
  };
}

export const PODS: Family = {
  id: 'pods',
  name: 'Pods',
  mastery: (level) => ({
    description: `Each pod adds ${25 * level} attack.`,
    on: attackFor(POD, 25 * level),
  }),
  upgrades: [
    {
      id: 'chain-pods',
      name: 'Chain Pods',
      description: 'When a pod hits a zombie, every other zombie takes double that damage.',
      on: {
        hit(turn, { digit, force, cause }, self) {
          if (cause !== POD) return;
          for (const zombie of turn.position.zombies) {
            if (zombie.digit !== digit) hit(turn, zombie, force * 2, self);
          }
        },
      },
    },
    {
      id: 'cold-pods',
      name: 'Cold Pods',
      description: 'The first pod of a move freezes the zombie that it hits.',
      on: {
        hit(turn, { digit, cause }, self) {
          const zombie = zombieWithDigit(turn.position, digit);
          if (cause === POD && zombie && turn.once(self)) freeze(turn, zombie);
        },
      },
    },
    {
      id: 'ripe-pods',
      name: 'Ripe Pods',
      description: 'Each pod also adds 25 attack.',
      on: attackFor(POD, 25),
    },
    {
      id: 'orchard',
      name: 'Orchard',
      description: 'Boards have 4 more pods, and more grow back. Each pod adds 5 attack.',
      supply: { objects: [POD], count: 4, weight: 10 },
      on: attackFor(POD, 5),
    },
    {
      id: 'heavy-pods',
      name: 'Heavy Pods',
      description: 'Pods deal 35 more damage.',
      on: heavierPods(35),
    },
    secondLevel('heavy-pods', 'Heavy Pods', 'Pods deal another 50 damage.', heavierPods(50)),
    {
      id: 'seed-bomb',
      name: 'Seed Bomb',
      description: `Each pod also bursts: 35 damage within ${BLAST_RADIUS} steps.`,
      on: {
        take(turn, { object, cell }, self) {
          if (object === POD) blast(turn, cell, 35, self);
        },
      },
    },
    {
      id: 'harvest',
      name: 'Harvest',
      isRare: true,
      description: 'Each pod multiplies your attack by 1.5. Your life limit drops by 15.',
      life: -15,
      on: {
        take(turn, { object }, self) {
          if (object === POD) multiplyAttack(turn, 0.5, self);
        },
      },
    },
  ],
};
