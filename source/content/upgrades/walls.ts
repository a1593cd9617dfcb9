import { objectAt } from '../../engine/board.ts';
import { gain, hit, payLife } from '../../engine/combat.ts';
import type { Trait } from '../../engine/definitions.ts';
import { CLOCKWISE, OPPOSITE } from '../../engine/grid.ts';
import { EMPTY } from '../../engine/objects.ts';
import { isAlive } from '../../engine/position.ts';
import {
  BLAST_RADIUS,
  blast,
  crossingTheBorder,
  isOnRim,
  multiplyAttack,
  veer,
} from '../effects.ts';
import { ROCK } from '../objects/classic.ts';
import { MIRRORS } from '../objects/special.ts';
import { hasRammed } from '../route.ts';
import { attackFor, type Family, rare, timesAMove, upgrade } from './upgrade.ts';

function attackOnRim(amount: number): Trait['on'] {
  return {
    slide(turn, { to }, self) {
      if (isOnRim(turn.position, to)) gain(turn, 'attack', amount, self);
    },
  };
}

export const WALLS: Family = {
  id: 'walls',
  name: 'Walls',
  mastery: (level) => ({
    description: `Each edge tile of a route adds ${10 * level} attack.`,
    on: attackOnRim(10 * level),
  }),
  upgrades: [
    upgrade('Rebound', [1, 2, 3], (times) => ({
      description: `${timesAMove(times)}, bounce back off the border and gain 30 attack.`,
      on: {
        border(turn, { direction }, self) {
          if (veer(turn, OPPOSITE[direction], 'rebounds', self, times))
            gain(turn, 'attack', 30, self);
        },
      },
    })),
    upgrade('Wormhole', [1, 2, 3], (times) => ({
      description: `${timesAMove(times)}, cross the border to the far side and gain 10 attack.`,
      clashesWith: ['rebound', 'pinball', 'wall-rider'],
      on: crossingTheBorder(times, 10),
    })),
    upgrade('Drill', [30, 60, 90], (attack) => ({
      description: `Smash through rocks and slide on. Each adds ${attack} attack.`,
      on: {
        bump(turn, { cell, direction }, self) {
          if (objectAt(turn.position.board, cell) !== ROCK) return;
          turn.put(cell, EMPTY);
          turn.heading = direction;
          turn.emit({ type: 'effect', text: 'drills through', cells: [cell] });
          gain(turn, 'attack', attack, self);
        },
      },
    })),
    upgrade('Demolition', [80, 140, 200], (damage) => ({
      description: `A rock or wall that you meet sends out a blast: ${damage} damage within ${BLAST_RADIUS} steps.`,
      on: { bump: (turn, { cell }, self) => blast(turn, cell, damage, self) },
    })),
    upgrade('Rim Runner', [10, 20, 30], (attack) => ({
      description: `Each edge tile of a route adds ${attack} attack.`,
      on: attackOnRim(attack),
    })),
    upgrade('Bank Shot', [1, 2, 3], (times) => ({
      description: `${timesAMove(times)}, turn clockwise off a rock or wall and gain 50 attack.`,
      clashesWith: ['drill'],
      on: {
        bump(turn, { direction }, self) {
          if (veer(turn, CLOCKWISE[direction], 'glances off', self, times))
            gain(turn, 'attack', 50, self);
        },
      },
    })),
    upgrade('Prism', [20, 50, 80], (attack) => ({
      description: `Boards have 3 more mirrors, which bend your route. Each adds ${attack} more attack.`,
      supply: { objects: MIRRORS, count: 3, weight: 0 },
      on: attackFor(MIRRORS, attack),
    })),
    rare('Pinball', {
      description: 'Twice a move, bounce back off the border and add 50% to your attack.',
      price: 'Each bounce costs 4 life.',
      on: {
        border(turn, { direction }, self) {
          if (!veer(turn, OPPOSITE[direction], 'bounces back', self, 2)) return;
          multiplyAttack(turn, 0.5, self);
          payLife(turn, 4, self);
        },
      },
    }),
    rare('Wall Rider', {
      description: '4 times a move, turn clockwise off the border and gain 40 attack.',
      price: 'Stopping on an edge tile costs 8 life.',
      clashesWith: ['rebound', 'pinball'],
      on: {
        border(turn, { direction }, self) {
          if (veer(turn, CLOCKWISE[direction], 'rides the border', self, 4))
            gain(turn, 'attack', 40, self);
        },
      },
      afterMove(turn, self) {
        if (isOnRim(turn.position, turn.position.alien.cell)) payLife(turn, 8, self);
      },
    }),
    rare('Quake', {
      description:
        'If you ram nothing, zombies in your row and column take your attack when you stop.',
      price: 'It costs 6 life each time.',
      on: {
        stop(turn, { cell: { row, column } }, self) {
          const { alien, zombies } = turn.position;
          const inLine = zombies.filter(
            (zombie) =>
              isAlive(zombie) && (zombie.cell.row === row || zombie.cell.column === column),
          );
          if (alien.attack === 0 || inLine.length === 0 || hasRammed(turn)) return;
          payLife(turn, 6, self);
          for (const zombie of inLine) hit(turn, zombie, alien.attack, self);
        },
      },
    }),
  ],
};
