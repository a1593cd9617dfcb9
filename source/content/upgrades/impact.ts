import { finish, gain, hit, lifeAtStake, payLife } from '../../engine/combat.ts';
import type { Trait } from '../../engine/definitions.ts';
import { CLOCKWISE, OPPOSITE } from '../../engine/grid.ts';
import { zombieWithDigit } from '../../engine/position.ts';
import { BLAST_RADIUS, blast, freeze, percentOf, shove, veer, zombiesWithin } from '../effects.ts';
import { FROST } from '../objects/special.ts';
import { lastRamOf, runUpOf } from '../route.ts';
import { type Family, rare, timesAMove, upgrade } from './upgrade.ts';

const CONCUSSION = 100;

function harderRams(percent: number): Trait['boost'] {
  return (_, { force, cause }) => (cause ? 0 : percentOf(force, percent));
}

export const IMPACT: Family = {
  id: 'impact',
  name: 'Impact',
  mastery: (level) => ({
    description: `Rams deal ${30 * level}% more.`,
    boost: harderRams(30 * level),
    on: {},
  }),
  upgrades: [
    upgrade('Shove', [80, 160, 240], (force) => ({
      description: `A ram pushes a zombie back, so that it does not walk. If it is blocked, it takes ${force}.`,
      on: {
        repel(turn, { digit, direction }, self) {
          const zombie = zombieWithDigit(turn.position, digit);
          if (zombie && lastRamOf(turn)?.force)
            shove(turn, zombie, { direction, steps: 1, force }, self);
        },
      },
    })),
    upgrade('Ricochet', [1, 2, 3], (times) => ({
      description: `${timesAMove(times)}, turn clockwise off a zombie that survives your ram.`,
      on: {
        repel: (turn, { direction }, self) =>
          void veer(turn, CLOCKWISE[direction], 'glances off', self, times),
      },
    })),
    upgrade('Shockwave', [20, 40, 60], (percent) => ({
      description: `When you stop, zombies within ${BLAST_RADIUS} steps take ${percent}% of your attack.`,
      on: {
        stop: (turn, { cell }, self) =>
          blast(turn, cell, percentOf(turn.position.alien.attack, percent), self),
      },
    })),
    upgrade('Cleave', [50, 75, 100], (percent) => ({
      description: `A ram also deals ${percent}% to the other zombies within ${BLAST_RADIUS} steps of its target.`,
      on: {
        hit(turn, { digit, cell, force, cause }, self) {
          if (cause || percentOf(force, percent) === 0) return;
          for (const zombie of zombiesWithin(turn, cell, BLAST_RADIUS))
            if (zombie.digit !== digit) hit(turn, zombie, percentOf(force, percent), self);
        },
      },
    })),
    upgrade('Reaper', [50, 100, 150], (life) => ({
      description: `If a ram leaves a zombie ${life} life or less, it falls. A boss loses its phase.`,
      on: {
        hit(turn, { digit, damage, cause }, self) {
          const zombie = !cause && damage > 0 ? zombieWithDigit(turn.position, digit) : undefined;
          const left = zombie ? lifeAtStake(zombie) : 0;
          if (zombie && left > 0 && left <= life) finish(turn, zombie, self);
        },
      },
    })),
    upgrade('Concussion', [0, 2, 3], (steps) => ({
      description: `A ram of ${CONCUSSION} or more freezes its target${steps > 0 ? `, and every zombie within ${steps} steps of it` : ''}.`,
      on: {
        hit(turn, { cell, force, cause }) {
          if (cause || force < CONCUSSION) return;
          for (const zombie of zombiesWithin(turn, cell, steps)) freeze(turn, zombie);
        },
      },
    })),
    upgrade('Run Up', [30, 50, 70], (damage) => ({
      description: `A ram deals ${damage} more for each tile that you slid straight at its target.`,
      boost: (turn, { cause }) => (cause ? 0 : damage * runUpOf(turn, turn.heading)),
    })),
    rare('Wrecker', {
      description: 'Rams deal 70% more.',
      price: 'Each zombie that survives one costs you 5 life.',
      boost: harderRams(70),
      on: { repel: (turn, _, self) => payLife(turn, 5, self) },
    }),
    rare('Piston', {
      description:
        'Twice a move, bounce back off a zombie that survives your ram, and gain 60 attack.',
      price: 'Your life limit drops by 30.',
      life: -30,
      clashesWith: ['ricochet'],
      on: {
        repel(turn, { direction }, self) {
          if (veer(turn, OPPOSITE[direction], 'bounces back', self, 2))
            gain(turn, 'attack', 60, self);
        },
      },
    }),
    rare('Shatter', {
      description:
        'Boards have 3 frosts: slide over one to freeze a zombie. Frozen zombies take double damage.',
      price: 'You cannot save energy for a later turn.',
      maxEnergy: -Infinity,
      supply: { objects: [FROST], count: 3, weight: 5 },
      boostsLast: true,
      boost: (_, { zombie, force }) => (zombie.isFrozen ? force : 0),
    }),
  ],
};
