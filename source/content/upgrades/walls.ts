import { objectAt, sizeOf } from '../../engine/board.ts';
import { gain, wound } from '../../engine/combat.ts';
import type { Trait } from '../../engine/definitions.ts';
import { CLOCKWISE, neighbor, OPPOSITE } from '../../engine/grid.ts';
import { EMPTY } from '../../engine/objects.ts';
import { meet } from '../../engine/slide.ts';
import { BLAST_RADIUS, blast, isOnRim, multiplyAttack } from '../effects.ts';
import { ROCK } from '../objects/classic.ts';
import { type Family, secondLevel, type Upgrade } from './upgrade.ts';

/** Upgrades that lengthen a route are the strongest, so the best of them cost life to use. */
const LIFE_COST = 3;

export const DRILL: Upgrade = {
  id: 'drill',
  name: 'Drill',
  description: `Once a move, smash through a rock and slide on. It costs ${LIFE_COST} life.`,
  on: {
    bump(turn, { cell, direction }, self) {
      if (objectAt(turn.position.board, cell) !== ROCK || !turn.once(self)) return;
      turn.put(cell, EMPTY);
      turn.heading = direction;
      turn.emit({ type: 'effect', text: 'drills through', cells: [cell] });
      wound(turn, LIFE_COST, self);
    },
  },
};

export function wormhole(lifeCost: number): Upgrade {
  return {
    id: 'wormhole',
    name: 'Wormhole',
    description: `Once a move, cross the border to the far side.${lifeCost > 0 ? ` It costs ${lifeCost} life.` : ''}`,
    on: {
      border(turn, { direction }, self) {
        const { rows, columns } = sizeOf(turn.position.board);
        const { row, column } = neighbor(turn.position.alien.cell, direction);
        const far = { row: (row + rows) % rows, column: (column + columns) % columns };
        if (turn.heading || objectAt(turn.position.board, far)?.isFixed || !turn.once(self)) return;
        turn.heading = direction;
        turn.emit({ type: 'effect', text: 'slips through a wormhole' });
        if (lifeCost > 0) wound(turn, lifeCost, self);
        if (turn.isOver) return;
        meet(turn, far, direction);
      },
    },
  };
}

export const WORMHOLE = wormhole(LIFE_COST);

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
    description: `Each edge tile of a route adds ${3 * level} attack.`,
    on: attackOnRim(3 * level),
  }),
  upgrades: [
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
    secondLevel('rebound', 'Rebound', 'Gain 40 attack each time you meet the border.', {
      border: (turn, _, self) => gain(turn, 'attack', 40, self),
    }),
    WORMHOLE,
    DRILL,
    {
      id: 'demolition',
      name: 'Demolition',
      description: `A rock or wall that you meet sends out a blast: 40 damage within ${BLAST_RADIUS} steps.`,
      on: { bump: (turn, { cell }, self) => blast(turn, cell, 40, self) },
    },
    {
      id: 'rim-runner',
      name: 'Rim Runner',
      description: 'Each edge tile of a route adds 5 attack.',
      on: attackOnRim(5),
    },
    {
      id: 'bank-shot',
      name: 'Bank Shot',
      description: 'Once a move, veer clockwise off a rock or wall, and gain 20 attack.',
      on: {
        bump(turn, { cell, direction }, self) {
          if (turn.heading || !objectAt(turn.position.board, cell)?.isSolid || !turn.once(self))
            return;
          turn.heading = CLOCKWISE[direction];
          turn.emit({ type: 'effect', text: 'glances off' });
          gain(turn, 'attack', 20, self);
        },
      },
    },
    {
      id: 'pinball',
      name: 'Pinball',
      isRare: true,
      description:
        'Once a move, bounce off the border with 1.5 times your attack. It costs 3 life.',
      on: {
        border(turn, { direction }, self) {
          if (turn.heading || !turn.once(self)) return;
          turn.heading = OPPOSITE[direction];
          turn.emit({ type: 'effect', text: 'bounces back' });
          multiplyAttack(turn, 0.5, self);
          wound(turn, LIFE_COST, self);
        },
      },
    },
  ],
};
