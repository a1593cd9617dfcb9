import { sizeOf } from '../engine/board.ts';
import { gain, hit, wound } from '../engine/combat.ts';
import type { Trait } from '../engine/definitions.ts';
import { CLOCKWISE, distance, neighbor, OPPOSITE } from '../engine/grid.ts';
import { EMPTY, TRAIL } from '../engine/objects.ts';
import { isAlive, zombiesNearest, zombieWithDigit } from '../engine/position.ts';
import { meet } from '../engine/slide.ts';
import { BLAST_RADIUS, blast, freeze, zombiesWithin } from './effects.ts';
import { POD } from './objects/classic.ts';

/** A trait that the Alien can gain. */
export interface Upgrade extends Trait {
  /** Added to the limit of the Alien's life. */
  readonly life?: number;
  /** Added to the energy that each turn brings. */
  readonly energyPerTurn?: number;
}

/** A longer route is worth more than anything else, so the best ways to one cost life. */
const LIFE_COST = 3;

export function drill(lifeCost: number): Upgrade {
  return {
    id: 'drill',
    name: 'Drill',
    description: `Once a move, smash through a rock and slide on${lifeCost > 0 ? `, for ${lifeCost} life` : ''}.`,
    on: {
      bump(turn, { cell, direction }, self) {
        if (!turn.once(self)) return;
        turn.put(cell, EMPTY);
        turn.heading = direction;
        turn.emit({ type: 'effect', text: 'drills through', cells: [cell] });
        if (lifeCost > 0) wound(turn, lifeCost, self);
      },
    },
  };
}

export const WORMHOLE: Upgrade = {
  id: 'wormhole',
  name: 'Wormhole',
  description: `Once a move, cross the border to the far side, for ${LIFE_COST} life.`,
  on: {
    border(turn, { direction }, self) {
      if (turn.heading || !turn.once(self)) return;
      const { rows, columns } = sizeOf(turn.position.board);
      const { row, column } = neighbor(turn.position.alien.cell, direction);
      turn.heading = direction;
      turn.emit({ type: 'effect', text: 'slips through a wormhole' });
      wound(turn, LIFE_COST, self);
      if (turn.isOver) return;
      meet(turn, { row: (row + rows) % rows, column: (column + columns) % columns }, direction);
    },
  },
};

export const UPGRADES: readonly Upgrade[] = [
  {
    id: 'rebound',
    name: 'Rebound',
    description: 'Once a move, bounce back off the border and gain 10 attack.',
    on: {
      border(turn, { direction }, self) {
        if (turn.heading || !turn.once(self)) return;
        turn.heading = OPPOSITE[direction];
        turn.emit({ type: 'effect', text: 'rebounds' });
        gain(turn, 'attack', 10, self);
      },
    },
  },
  WORMHOLE,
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
  drill(LIFE_COST),
  {
    id: 'demolition',
    name: 'Demolition',
    description: `A rock that you meet explodes: 30 damage within ${BLAST_RADIUS} steps.`,
    on: { bump: (turn, { cell }, self) => blast(turn, cell, 30, self) },
  },
  {
    id: 'coil',
    name: 'Coil',
    description: 'Gain 15 attack on each cell of your own trail.',
    on: {
      slide(turn, { object }, self) {
        if (object === TRAIL) gain(turn, 'attack', 15, self);
      },
    },
  },
  {
    id: 'scorch',
    name: 'Scorch',
    description: 'When you stop, your trail burns each zombie beside it for 25.',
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
    description: 'A ram of 120 or more freezes the zombie that survives it.',
    on: {
      repel(turn, { digit }) {
        const zombie = zombieWithDigit(turn.position, digit);
        if (zombie && turn.position.alien.attack >= 120) freeze(turn, zombie);
      },
    },
  },
  {
    id: 'frenzy',
    name: 'Frenzy',
    description: 'Start each move with 30 attack for each zombie that lies defeated.',
    on: {
      launch(turn, _, self) {
        const fallen = turn.position.zombies.filter((zombie) => !isAlive(zombie));
        gain(turn, 'attack', fallen.length * 30, self);
      },
    },
  },
  {
    id: 'leech',
    name: 'Leech',
    description: 'Gain 3 life for each zombie that falls, unless it was summoned.',
    on: {
      defeat(turn, { digit }, self) {
        if (!zombieWithDigit(turn.position, digit)?.isSummoned) gain(turn, 'life', 3, self);
      },
    },
  },
  {
    id: 'chain-pods',
    name: 'Chain Pods',
    description: "A pod's damage jumps on, doubled, to every other zombie.",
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
    on: {
      take(turn, { object }, self) {
        if (object === POD) gain(turn, 'attack', 25, self);
      },
    },
  },
  {
    id: 'static',
    name: 'Static',
    description: 'Every third arrow of a move shocks the nearest zombies for 10.',
    on: {
      take(turn, { object, cell }, self) {
        if (!object.points || turn.arrowsTaken % 3 !== 0) return;
        for (const zombie of zombiesNearest(turn.position, cell)) hit(turn, zombie, 10, self);
      },
    },
  },
  {
    id: 'carapace',
    name: 'Carapace',
    description: 'When you stop, gain 1 shield for each arrow that you took.',
    on: { stop: (turn, _, self) => gain(turn, 'shield', turn.arrowsTaken, self) },
  },
  {
    id: 'thorns',
    name: 'Thorns',
    description: 'Gain 3 shield when you stop. A zombie that strikes you loses 30 life.',
    on: {
      stop: (turn, _, self) => gain(turn, 'shield', 3, self),
      wound(turn, { by }, self) {
        const zombie = typeof by === 'number' ? zombieWithDigit(turn.position, by) : undefined;
        if (zombie && isAlive(turn.position.alien)) hit(turn, zombie, 30, self);
      },
    },
  },
  {
    id: 'overdrive',
    name: 'Overdrive',
    description: 'Start each move with 10 attack for each energy that you keep.',
    on: { launch: (turn, _, self) => gain(turn, 'attack', turn.position.alien.energy * 10, self) },
  },
  {
    id: 'battery',
    name: 'Battery',
    description: 'Each turn brings 1 more energy.',
    energyPerTurn: 1,
    on: {},
  },
  {
    id: 'second-heart',
    name: 'Second Heart',
    description: 'Gain 50 life, now and as your limit.',
    life: 50,
    on: {},
  },
];
