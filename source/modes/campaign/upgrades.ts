import { sizeOf } from '../../engine/board.ts';
import { gain, hit, wound } from '../../engine/combat.ts';
import { CLOCKWISE, distance, neighbour, OPPOSITE } from '../../engine/grid.ts';
import { EMPTY, POD, TRAIL } from '../../engine/items.ts';
import { isAlive, zombieNumbered, zombiesNearest } from '../../engine/position.ts';
import { meet } from '../../engine/slide.ts';
import { BLAST, blast, freeze, zombiesWithin } from './nearby.ts';
import type { Perk } from './perk.ts';

/** A longer route is worth more than anything else, so the best ways to one cost life. */
const TOLL = 3;

export function drill(toll: number): Perk {
  return {
    name: 'Drill',
    about: `Once a move, smash through a rock and slide on${toll > 0 ? `, for ${toll} life` : ''}.`,
    on: {
      bump(turn, { cell, direction }, self) {
        if (!turn.once(self)) return;
        turn.put(cell, EMPTY);
        turn.heading = direction;
        turn.tell({ type: 'effect', says: 'drills through', cells: [cell] });
        if (toll > 0) wound(turn, toll, self);
      },
    },
  };
}

export const WORMHOLE: Perk = {
  name: 'Wormhole',
  about: `Once a move, cross the border to the far side, for ${TOLL} life.`,
  on: {
    border(turn, { direction }, self) {
      if (turn.heading || !turn.once(self)) return;
      const { rows, columns } = sizeOf(turn.position.board);
      const { row, column } = neighbour(turn.position.alien.cell, direction);
      turn.heading = direction;
      turn.tell({ type: 'effect', says: 'slips through a wormhole' });
      wound(turn, TOLL, self);
      if (turn.isOver) return;
      meet(turn, { row: (row + rows) % rows, column: (column + columns) % columns }, direction);
    },
  },
};

export const UPGRADES: readonly Perk[] = [
  {
    name: 'Rebound',
    about: 'Once a move, bounce back off the border and gain 10 attack.',
    on: {
      border(turn, { direction }, self) {
        if (turn.heading || !turn.once(self)) return;
        turn.heading = OPPOSITE[direction];
        turn.tell({ type: 'effect', says: 'rebounds' });
        gain(turn, 'attack', 10, self);
      },
    },
  },
  WORMHOLE,
  {
    name: 'Ricochet',
    about: 'Once a move, glance off a zombie that survives, turning clockwise.',
    on: {
      repel(turn, { direction }, self) {
        if (!turn.once(self)) return;
        turn.heading = CLOCKWISE[direction];
        turn.tell({ type: 'effect', says: 'glances off' });
      },
    },
  },
  drill(TOLL),
  {
    name: 'Demolition',
    about: `A rock that you meet explodes: 30 damage within ${BLAST} steps.`,
    on: { bump: (turn, { cell }, self) => blast(turn, cell, 30, self) },
  },
  {
    name: 'Coil',
    about: 'Gain 15 attack on each cell of your own trail.',
    on: {
      slide(turn, { item }, self) {
        if (item === TRAIL) gain(turn, 'attack', 15, self);
      },
    },
  },
  {
    name: 'Scorch',
    about: 'When you stop, your trail burns each zombie beside it for 25.',
    on: {
      stop(turn, _, self) {
        const trail = turn.events.filter((event) => event.type === 'slide');
        for (const zombie of turn.position.zombies) {
          if (trail.some(({ from }) => distance(from, zombie.cell) === 1)) {
            hit(turn, zombie, 25, self);
          }
        }
      },
    },
  },
  {
    name: 'Shockwave',
    about: `When you stop, zombies within ${BLAST} steps take a fifth of your attack.`,
    on: {
      stop(turn, { cell }, self) {
        const force = Math.floor(turn.position.alien.attack / 5);
        if (force > 0) blast(turn, cell, force, self);
      },
    },
  },
  {
    name: 'Cleave',
    about: `A ram also deals a third to zombies within ${BLAST} steps of its target.`,
    on: {
      hit(turn, { digit, cell, force, cause }, self) {
        if (cause || force < 3) return;
        for (const zombie of zombiesWithin(turn, cell, BLAST)) {
          if (zombie.digit !== digit) hit(turn, zombie, Math.floor(force / 3), self);
        }
      },
    },
  },
  {
    name: 'Reaper',
    about: 'A zombie that your ram leaves with 50 life or less falls.',
    on: {
      hit(turn, { digit, damage, cause }, self) {
        const zombie = zombieNumbered(turn.position, digit);
        if (!cause && damage > 0 && zombie && zombie.life <= 50) {
          hit(turn, zombie, zombie.life, self);
        }
      },
    },
  },
  {
    name: 'Concussion',
    about: 'A ram of 120 or more freezes the zombie that survives it.',
    on: {
      repel(turn, { digit }) {
        const zombie = zombieNumbered(turn.position, digit);
        if (zombie && turn.position.alien.attack >= 120) freeze(turn, zombie);
      },
    },
  },
  {
    name: 'Frenzy',
    about: 'Start each move with 30 attack for each zombie that lies defeated.',
    on: {
      launch(turn, _, self) {
        const fallen = turn.position.zombies.filter((zombie) => !isAlive(zombie));
        gain(turn, 'attack', fallen.length * 30, self);
      },
    },
  },
  {
    name: 'Leech',
    about: 'Gain 3 life for each zombie that falls, unless it was summoned.',
    on: {
      defeat(turn, { digit }, self) {
        if (!zombieNumbered(turn.position, digit)?.isSummoned) gain(turn, 'life', 3, self);
      },
    },
  },
  {
    name: 'Chain Pods',
    about: "A pod's damage jumps on, doubled, to every other zombie.",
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
    name: 'Cold Pods',
    about: 'The first pod of a move freezes the zombie that it hits.',
    on: {
      hit(turn, { digit, cause }, self) {
        const zombie = zombieNumbered(turn.position, digit);
        if (cause === POD && zombie && turn.once(self)) freeze(turn, zombie);
      },
    },
  },
  {
    name: 'Ripe Pods',
    about: 'Each pod also adds 25 attack.',
    on: {
      take(turn, { item }, self) {
        if (item === POD) gain(turn, 'attack', 25, self);
      },
    },
  },
  {
    name: 'Static',
    about: 'Every third arrow of a move shocks the nearest zombies for 10.',
    on: {
      take(turn, { item, cell }, self) {
        if (!item.points || turn.arrowsTaken % 3 !== 0) return;
        for (const zombie of zombiesNearest(turn.position, cell)) hit(turn, zombie, 10, self);
      },
    },
  },
  {
    name: 'Carapace',
    about: 'When you stop, gain 1 shield for each arrow that you took.',
    on: { stop: (turn, _, self) => gain(turn, 'shield', turn.arrowsTaken, self) },
  },
  {
    name: 'Thorns',
    about: 'Gain 3 shield when you stop. A zombie that strikes you loses 30 life.',
    on: {
      stop: (turn, _, self) => gain(turn, 'shield', 3, self),
      wound(turn, { by }, self) {
        const zombie = typeof by === 'number' ? zombieNumbered(turn.position, by) : undefined;
        if (zombie && isAlive(turn.position.alien)) hit(turn, zombie, 30, self);
      },
    },
  },
  {
    name: 'Overdrive',
    about: 'Start each move with 10 attack for each energy that you keep.',
    on: { launch: (turn, _, self) => gain(turn, 'attack', turn.position.alien.energy * 10, self) },
  },
  { name: 'Battery', about: 'Each turn brings 1 more energy.', income: 1, on: {} },
  { name: 'Second Heart', about: 'Gain 50 life, now and as your limit.', life: 50, on: {} },
];
