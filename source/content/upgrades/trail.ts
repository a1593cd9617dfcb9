import { gain, hit, payLife } from '../../engine/combat.ts';
import { cellKey, DIRECTIONS, neighbor } from '../../engine/grid.ts';
import { TRAIL } from '../../engine/objects.ts';
import { zombiesNearest } from '../../engine/position.ts';
import { multiplyAttack } from '../effects.ts';
import { GOLD_ARROWS, IRON_ARROWS } from '../objects/arrows.ts';
import { hasRammed, runUpOf } from '../route.ts';
import { type Family, rare, upgrade } from './upgrade.ts';

const METEOR = { from: 7, attack: 80, cost: 6 };

export const TRAILS: Family = {
  id: 'trail',
  name: 'Trail',
  mastery: (level) => ({
    description: `Each tile of a route adds ${5 * level} attack.`,
    on: { slide: (turn, _, self) => gain(turn, 'attack', 5 * level, self) },
  }),
  upgrades: [
    upgrade('Coil', [20, 40, 60], (attack) => ({
      description: `Each tile of your own trail that you cross adds ${attack} attack.`,
      on: {
        slide(turn, { object }, self) {
          if (object === TRAIL) gain(turn, 'attack', attack, self);
        },
      },
    })),
    upgrade('Scorch', [30, 60, 90], (damage) => ({
      description: `When you stop, each zombie beside your trail takes ${damage}.`,
      on: {
        stop(turn, _, self) {
          const trail = new Set(
            turn.events.flatMap((event) => ('from' in event ? cellKey(event.from) : [])),
          );
          const beside = turn.position.zombies.filter(({ cell }) =>
            DIRECTIONS.some((way) => trail.has(cellKey(neighbor(cell, way)))),
          );
          for (const zombie of beside) hit(turn, zombie, damage, self);
        },
      },
    })),
    upgrade('Static', [30, 60, 90], (damage) => ({
      description: `Every third arrow of a move deals ${damage} to the nearest zombies.`,
      on: {
        take(turn, { object, cell }, self) {
          if (!object.points || turn.arrowsTaken % 3 !== 0) return;
          for (const zombie of zombiesNearest(turn.position, cell)) hit(turn, zombie, damage, self);
        },
      },
    })),
    upgrade('Gilding', [6, 11, 16], (count) => ({
      description: `Up to ${count} arrows on each board are gold, and add twice the attack.`,
      supply: { objects: Object.values(GOLD_ARROWS), count, weight: 2 },
    })),
    upgrade('Ironwork', [6, 11, 16], (count) => ({
      description: `Up to ${count} arrows on each board are iron, and work twice in a move.`,
      clashesWith: ['gilding'],
      supply: { objects: Object.values(IRON_ARROWS), count, weight: 2 },
    })),
    upgrade('Runway', [20, 40, 60], (attack) => ({
      description: `From the third tile of a straight line on, each adds ${attack} attack.`,
      on: {
        slide(turn, { direction }, self) {
          if (runUpOf(turn, direction, 3) === 3) gain(turn, 'attack', attack, self);
        },
      },
    })),
    upgrade('Momentum', [60, 120, 180], (most) => ({
      description: `Keep up to ${most} attack for your next move, or up to ${3 * most} if you ram nothing.`,
      on: {
        stop(turn, _, self) {
          turn.keep(Math.min(turn.position.alien.attack, hasRammed(turn) ? most : 3 * most), self);
        },
      },
    })),
    rare('Ouroboros', {
      description: 'Once a move, crossing your trail doubles your attack.',
      price: 'It costs 5 life each time.',
      on: {
        slide(turn, { object }, self) {
          if (object !== TRAIL || turn.position.alien.attack === 0 || !turn.spend(self)) return;
          multiplyAttack(turn, 1, self);
          payLife(turn, 5, self);
        },
      },
    }),
    rare('Lasso', {
      description:
        'When a move first crosses your trail, every zombie takes your attack as damage.',
      price: 'Zombies have 4 more attack.',
      zombieAttack: 4,
      on: {
        slide(turn, { object }, self) {
          const { alien, zombies } = turn.position;
          if (object !== TRAIL || alien.attack === 0 || !turn.spend(self)) return;
          for (const zombie of zombies) hit(turn, zombie, alien.attack, self);
        },
      },
    }),
    rare('Meteor', {
      description: `From the ${METEOR.from}th arrow of a move on, each adds ${METEOR.attack} more attack.`,
      price: `A move with fewer costs ${METEOR.cost} life.`,
      on: {
        take(turn, { object }, self) {
          if (object.points && turn.arrowsTaken >= METEOR.from)
            gain(turn, 'attack', METEOR.attack, self);
        },
        stop(turn, _, self) {
          if (turn.arrowsTaken < METEOR.from) payLife(turn, METEOR.cost, self);
        },
      },
    }),
  ],
};
