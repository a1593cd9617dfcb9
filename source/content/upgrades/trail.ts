import { gain, hit, wound } from '../../engine/combat.ts';
import type { Trait } from '../../engine/definitions.ts';
import { cellKey, DIRECTIONS, neighbor } from '../../engine/grid.ts';
import { TRAIL } from '../../engine/objects.ts';
import { zombiesNearest } from '../../engine/position.ts';
import { multiplyAttack } from '../effects.ts';
import { GOLD_ARROWS, IRON_ARROWS } from '../objects/arrows.ts';
import { type Family, secondLevel } from './upgrade.ts';

function attackOnTrail(amount: number): Trait['on'] {
  return {
    slide(turn, { object }, self) {
      if (object === TRAIL) gain(turn, 'attack', amount, self);
    },
  };
}

function burning(damage: number): Trait['on'] {
  return {
    stop(turn, _, self) {
      const trail = new Set<number>();
      for (const event of turn.events) if (event.type === 'slide') trail.add(cellKey(event.from));
      const beside = turn.position.zombies.filter(({ cell }) =>
        DIRECTIONS.some((way) => trail.has(cellKey(neighbor(cell, way)))),
      );
      for (const zombie of beside) hit(turn, zombie, damage, self);
    },
  };
}

export const TRAILS: Family = {
  id: 'trail',
  name: 'Trail',
  mastery: (level) => ({
    description: `Each tile of a route adds ${2 * level} attack.`,
    on: { slide: (turn, _, self) => gain(turn, 'attack', 2 * level, self) },
  }),
  upgrades: [
    {
      id: 'coil',
      name: 'Coil',
      description: 'Each tile of your own trail that you cross adds 15 attack.',
      on: attackOnTrail(15),
    },
    secondLevel(
      'coil',
      'Coil',
      'Each tile of trail that you cross adds 15 more attack.',
      attackOnTrail(15),
    ),
    {
      id: 'scorch',
      name: 'Scorch',
      description: 'When you stop, each zombie beside your trail takes 25 damage.',
      on: burning(25),
    },
    secondLevel('scorch', 'Scorch', 'Zombies beside your trail take 35 more damage.', burning(35)),
    {
      id: 'static',
      name: 'Static',
      description: 'Every third arrow of a move deals 10 damage to the nearest zombies.',
      on: {
        take(turn, { object, cell }, self) {
          if (!object.points || turn.arrowsTaken % 3 !== 0) return;
          for (const zombie of zombiesNearest(turn.position, cell)) hit(turn, zombie, 10, self);
        },
      },
    },
    {
      id: 'gilding',
      name: 'Gilding',
      description: 'Some arrows are gold, and add twice the attack.',
      supply: { objects: Object.values(GOLD_ARROWS), count: 4, weight: 4 },
      on: {},
    },
    {
      id: 'ironwork',
      name: 'Ironwork',
      description: 'Some arrows are iron, and work twice.',
      supply: { objects: Object.values(IRON_ARROWS), count: 4, weight: 4 },
      on: {},
    },
    {
      id: 'ouroboros',
      name: 'Ouroboros',
      isRare: true,
      description: 'Once a move, crossing your trail doubles your attack. It costs 2 life.',
      on: {
        slide(turn, { object }, self) {
          if (object !== TRAIL || turn.position.alien.attack === 0 || !turn.once(self)) return;
          multiplyAttack(turn, 1, self);
          wound(turn, 2, self);
        },
      },
    },
  ],
};
