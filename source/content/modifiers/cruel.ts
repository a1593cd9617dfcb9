import { objectAt } from '../../engine/board.ts';
import { payLife } from '../../engine/combat.ts';
import { growOn } from '../../engine/game.ts';
import { CLOCKWISE, includesCell } from '../../engine/grid.ts';
import { TRAIL, turnedArrow } from '../../engine/objects.ts';
import { isAlive, zombieWithDigit } from '../../engine/position.ts';
import { regrowArrows } from '../effects.ts';
import { ROCK } from '../objects/classic.ts';
import { hasRammed, lastStepOf, slidesOf } from '../route.ts';
import { cruelModifier } from './modifier.ts';

const FENCE_DAMAGE = 5;
const HUNGER_DAMAGE = 5;
const SCALES_ARROWS = 6;
const RAGE_ATTACK = 2;

export const WHIRLWIND = cruelModifier('Whirlwind', {
  description: 'The arrows that you take grow back turned clockwise.',
  afterRound(turn) {
    const cells = regrowArrows(turn);
    // Bloom may have brought some arrows back during the move, and those turn too.
    for (const { to, object } of slidesOf(turn.events)) {
      const isBack = object.points && objectAt(turn.position.board, to)?.points;
      if (isBack && !includesCell(cells, to)) cells.push(to);
    }
    for (const cell of cells) {
      const arrow = objectAt(turn.position.board, cell);
      if (arrow?.points) turn.put(cell, turnedArrow(arrow, CLOCKWISE[arrow.points]));
    }
    if (cells.length > 0) turn.emit({ type: 'refill', cells });
  },
});

export const LANDSLIDE = cruelModifier('Landslide', {
  description: 'After you ram, a rock falls where you set off.',
  afterRound(turn) {
    const start = slidesOf(turn.events)[0]?.from;
    if (!start || !hasRammed(turn) || objectAt(turn.position.board, start) !== TRAIL) return;
    const cells = growOn(turn, [start], [[ROCK, 1]]);
    if (cells.length > 0) turn.emit({ type: 'effect', text: 'sets off a landslide', cells });
  },
});

export const TOLL = cruelModifier('Toll', {
  description: 'Each switch also costs 1 life.',
  on: {
    launch(turn, { switches }, self) {
      if (switches > 0) payLife(turn, switches, self);
    },
  },
});

export const FENCE = cruelModifier('Fence', {
  description: `A move that the border stops costs ${FENCE_DAMAGE} life.`,
  on: {
    stop(turn, _, self) {
      if (lastStepOf(turn) === 'border') payLife(turn, FENCE_DAMAGE, self);
    },
  },
});

export const SCALES = cruelModifier('Scales', {
  description: `A ram after fewer than ${SCALES_ARROWS} arrows deals half.`,
  boostsLast: true,
  boost: ({ arrowsTaken }, { force, cause }) =>
    !cause && arrowsTaken < SCALES_ARROWS ? -Math.floor(force / 2) : 0,
});

export const HUNGER = cruelModifier('Hunger', {
  description: `A move that rams no zombie costs ${HUNGER_DAMAGE} life.`,
  on: {
    stop(turn, _, self) {
      if (!hasRammed(turn)) payLife(turn, HUNGER_DAMAGE, self);
    },
  },
});

export const SATCHEL = cruelModifier('Satchel', {
  description: 'You can hold only three upgrades.',
  slots: 3,
});

export const SWARM = cruelModifier('Swarm', {
  description: 'Two more zombies a battle. All but bosses have less life.',
  extraZombies: 2,
  zombieLifeFactor: 0.75,
});

export const RAGE = cruelModifier('Rage', {
  description: `A zombie that survives your ram gains ${RAGE_ATTACK} attack.`,
  on: {
    repel(turn, { digit }) {
      const zombie = zombieWithDigit(turn.position, digit);
      if (!zombie || !isAlive(zombie) || turn.isOver) return;
      zombie.attack += RAGE_ATTACK;
      const text = `rages, and gains ${RAGE_ATTACK} attack`;
      turn.emit({ type: 'effect', digit, text, cells: [zombie.cell] });
    },
  },
});
