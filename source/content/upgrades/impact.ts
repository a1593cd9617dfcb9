import { hit, wound } from '../../engine/combat.ts';
import type { Trait } from '../../engine/definitions.ts';
import { CLOCKWISE } from '../../engine/grid.ts';
import { zombieWithDigit } from '../../engine/position.ts';
import { BLAST_RADIUS, blast, freeze, shove, zombiesWithin } from '../effects.ts';
import { type Family, secondLevel } from './upgrade.ts';

/** Makes each ram that lands deal an extra share of damage. */
function harderRams(share: number): Trait['on'] {
  return {
    hit(turn, { digit, force, damage, cause }, self) {
      const zombie = !cause && damage > 0 ? zombieWithDigit(turn.position, digit) : undefined;
      if (zombie) hit(turn, zombie, Math.ceil(force * share), self);
    },
  };
}

export const IMPACT: Family = {
  id: 'impact',
  name: 'Impact',
  mastery: (level) => ({
    description: `Rams deal ${15 * level}% more damage.`,
    on: harderRams(0.15 * level),
  }),
  upgrades: [
    {
      id: 'shove',
      name: 'Shove',
      description:
        'A ram pushes a zombie back, and it does not walk. If blocked, it takes 50 damage.',
      on: {
        repel(turn, { digit, direction }, self) {
          const zombie = zombieWithDigit(turn.position, digit);
          if (zombie && turn.position.alien.attack > 0) shove(turn, zombie, direction, 50, self);
        },
      },
    },
    secondLevel(
      'shove',
      'Shove',
      `A blocked push also sets off a blast: 60 damage within ${BLAST_RADIUS} steps.`,
      { slam: (turn, { cell }, self) => blast(turn, cell, 60, self) },
    ),
    {
      id: 'ricochet',
      name: 'Ricochet',
      description: 'Once a move, veer clockwise off a zombie that survives your ram.',
      on: {
        repel(turn, { direction }, self) {
          if (!turn.once(self)) return;
          turn.heading = CLOCKWISE[direction];
          turn.emit({ type: 'effect', text: 'glances off' });
        },
      },
    },
    {
      id: 'shockwave',
      name: 'Shockwave',
      description: `When you stop, zombies within ${BLAST_RADIUS} steps take a fifth of your attack as damage.`,
      on: {
        stop(turn, { cell }, self) {
          const force = Math.floor(turn.position.alien.attack / 5);
          if (force > 0) blast(turn, cell, force, self);
        },
      },
    },
    {
      id: 'cleave',
      name: 'Cleave',
      description: `A ram also deals a third of its damage to zombies within ${BLAST_RADIUS} steps of its target.`,
      on: {
        hit(turn, { digit, cell, force, cause }, self) {
          if (cause || force < 3) return;
          for (const zombie of zombiesWithin(turn, cell, BLAST_RADIUS)) {
            if (zombie.digit !== digit) hit(turn, zombie, Math.floor(force / 3), self);
          }
        },
      },
    },
    {
      id: 'reaper',
      name: 'Reaper',
      description: 'If your ram leaves a zombie with 50 life or less, it falls.',
      on: {
        hit(turn, { digit, damage, cause }, self) {
          const zombie = zombieWithDigit(turn.position, digit);
          if (!cause && damage > 0 && zombie && zombie.life <= 50) {
            hit(turn, zombie, zombie.life, self);
          }
        },
      },
    },
    {
      id: 'concussion',
      name: 'Concussion',
      description: 'A ram of 100 or more freezes the zombie that survives it.',
      on: {
        repel(turn, { digit }) {
          const zombie = zombieWithDigit(turn.position, digit);
          if (zombie && turn.position.alien.attack >= 100) freeze(turn, zombie);
        },
      },
    },
    {
      id: 'wrecker',
      name: 'Wrecker',
      isRare: true,
      description: 'Rams deal 70% more damage. You lose 2 life if the zombie survives.',
      on: { ...harderRams(0.7), repel: (turn, _, self) => wound(turn, 2, self) },
    },
  ],
};
