import { gain, hit } from '../../engine/combat.ts';
import type { BoardObject } from '../../engine/definitions.ts';
import { ARROWS, EMPTY, TRAIL } from '../../engine/objects.ts';
import { zombiesNearest } from '../../engine/position.ts';

export const HEALTH_LIFE = 20;
const POD_DAMAGE = 10;

export const HEALTH: BoardObject = {
  id: 'health',
  name: 'Health',
  summary: `+${HEALTH_LIFE} life`,
  description: `Gives the Alien ${HEALTH_LIFE} life.`,
  glyph: 'h',
  onEnter: (turn) => gain(turn, 'life', HEALTH_LIFE, HEALTH),
};

export const POD: BoardObject = {
  id: 'pod',
  name: 'Pod',
  summary: `a zombie loses ${POD_DAMAGE}`,
  description: `The zombie nearest to it loses ${POD_DAMAGE} life.`,
  glyph: 'p',
  onEnter: (turn, cell) =>
    hit(turn, turn.pick(zombiesNearest(turn.position, cell)), POD_DAMAGE, POD),
};

export const ROCK: BoardObject = {
  id: 'rock',
  name: 'Rock',
  summary: 'stops you',
  description: 'Stops the Alien, and then breaks to show what was under it.',
  glyph: 'r',
  isSolid: true,
};

export const CLASSIC_OBJECTS: readonly BoardObject[] = [
  ...Object.values(ARROWS),
  HEALTH,
  POD,
  ROCK,
  EMPTY,
  TRAIL,
];

/** What a rock may hide. */
export const HIDEABLE = CLASSIC_OBJECTS.filter((object) => !object.isSolid && object !== TRAIL);
