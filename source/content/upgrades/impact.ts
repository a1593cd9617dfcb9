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
    description: `Rams deal ${15 * level}% more.`,
    on: harderRams(0.15 * level),
  }),
  upgrades: [
    {
      id: 'shove',
      name: 'Shove',
      description:
        'A ram shoves its survivor, which then does not walk. Against anything, it slams for 50.',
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
      `A slam also sends out a blast: 60 damage within ${BLAST_RADIUS} steps.`,
      { slam: (turn, { cell }, self) => blast(turn, cell, 60, self) },
    ),
    {
      id: 'ricochet',
      name: 'Ricochet',
      description: 'Once a move, glance off a zombie that survives, turning clockwise.',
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
      description: `When you stop, zombies within ${BLAST_RADIUS} steps take a fifth of your attack.`,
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
      description: `A ram also deals a third to zombies within ${BLAST_RADIUS} steps of its target.`,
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
      description: 'A zombie that your ram leaves with 50 life or less falls.',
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
      description: 'Rams deal 70% more. A zombie that survives one costs you 2 life.',
      on: { ...harderRams(0.7), repel: (turn, _, self) => wound(turn, 2, self) },
    },
  ],
};
