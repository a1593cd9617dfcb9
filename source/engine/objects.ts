// The objects that the engine itself puts on the board. All others are content.

import { gain } from './combat.ts';
import type { BoardObject } from './definitions.ts';
import type { Direction } from './grid.ts';

export const ARROW_ATTACK = 20;

function arrow(points: Direction, glyph: string): BoardObject {
  const object: BoardObject = {
    id: `arrow-${points}`,
    name: 'Arrow',
    summary: `steer, +${ARROW_ATTACK} attack`,
    description: `Steers the Alien and adds ${ARROW_ATTACK} attack.`,
    glyph,
    points,
    onEnter(turn) {
      turn.heading = points;
      turn.arrowsTaken += 1;
      gain(turn, 'attack', ARROW_ATTACK, object);
    },
  };
  return object;
}

export const ARROWS: Readonly<Record<Direction, BoardObject>> = {
  up: arrow('up', '^'),
  down: arrow('down', 'v'),
  left: arrow('left', '<'),
  right: arrow('right', '>'),
};

/** The same kind of arrow, pointing in a direction. */
export function turnedArrow({ variant }: BoardObject, direction: Direction): BoardObject {
  return (variant?.turned ?? ARROWS)[direction];
}

export const EMPTY: BoardObject = {
  id: 'empty',
  name: 'Empty',
  summary: 'nothing',
  description: 'Nothing is here.',
  glyph: ' ',
};

export const TRAIL: BoardObject = {
  id: 'trail',
  name: 'Trail',
  summary: 'gets new pieces',
  description: 'The Alien leaves it behind as it slides. New objects grow on it.',
  glyph: '.',
};

/** In a simulated turn, this stands for whatever a rock hid. */
export const UNKNOWN: BoardObject = { ...EMPTY, id: 'unknown' };

/** The four arrows, each with the same weight. */
export function arrowWeights(weight: number): [BoardObject, number][] {
  return Object.values(ARROWS).map((object) => [object, weight]);
}
