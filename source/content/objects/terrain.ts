// Objects that are placed as a battle is set up, and never grow from a trail.
// No new battle has a beacon or fuel, but an old save may.
import type { BoardObject } from '../../engine/definitions.ts';

export const WALL: BoardObject = {
  id: 'wall',
  name: 'Wall',
  summary: 'stops all',
  description: 'Stops the Alien and the zombies. It never breaks.',
  glyph: 'w',
  isSolid: true,
  isFixed: true,
};

export const BEACON: BoardObject = {
  id: 'beacon',
  name: 'Beacon',
  summary: 'draws zombies',
  description: 'Solid as a wall. Zombies head for it.',
  glyph: 'b',
  isSolid: true,
  isFixed: true,
};

export const FUEL: BoardObject = {
  id: 'fuel',
  name: 'Fuel',
  summary: 'pick up all',
  description: 'Pick up all the fuel to escape. Zombies walk around it.',
  glyph: 'k',
  isAvoided: true,
  onEnter(turn, cell) {
    turn.position.alien.cargo += 1;
    turn.emit({ type: 'effect', text: 'picks up fuel', cells: [cell] });
  },
};

export const TERRAIN_OBJECTS: readonly BoardObject[] = [WALL, BEACON, FUEL];
