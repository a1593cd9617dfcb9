import { cellsHolding } from '../../engine/board.ts';
import { gain } from '../../engine/combat.ts';
import type { BoardObject } from '../../engine/definitions.ts';
import type { Direction } from '../../engine/grid.ts';
import { EMPTY } from '../../engine/objects.ts';
import { zombiesNearest } from '../../engine/position.ts';
import { moveAlien } from '../../engine/slide.ts';
import { BLAST_RADIUS, blast, freeze } from '../effects.ts';

export const CRYSTAL: BoardObject = {
  id: 'crystal',
  name: 'Crystal',
  summary: '+1 energy',
  description: 'Gives 1 energy for the next turn.',
  glyph: 'e',
  onEnter: (turn) => gain(turn, 'energy', 1, CRYSTAL),
};

const BOMB_DAMAGE = 30;

export const BOMB: BoardObject = {
  id: 'bomb',
  name: 'Bomb',
  summary: `-${BOMB_DAMAGE} within ${BLAST_RADIUS} steps`,
  description: `Zombies within ${BLAST_RADIUS} steps lose ${BOMB_DAMAGE} life. It also goes off if a zombie steps on it.`,
  glyph: '*',
  onEnter: (turn, cell) => blast(turn, cell, BOMB_DAMAGE, BOMB),
  onTrample: (turn, zombie) => blast(turn, zombie.cell, BOMB_DAMAGE, BOMB),
};

const MIRROR_ATTACK = 30;

function mirror(id: string, glyph: string, bends: Record<Direction, Direction>): BoardObject {
  const object: BoardObject = {
    id,
    name: 'Mirror',
    summary: `bend, +${MIRROR_ATTACK} attack`,
    description: `Bends the route by a right angle and adds ${MIRROR_ATTACK} attack. It cannot be switched.`,
    glyph,
    bends: true,
    onEnter(turn) {
      turn.heading &&= bends[turn.heading];
      gain(turn, 'attack', MIRROR_ATTACK, object);
    },
  };
  return object;
}

export const MIRRORS = [
  mirror('mirror-rising', '/', {
    up: 'right',
    right: 'up',
    down: 'left',
    left: 'down',
  }),
  mirror('mirror-falling', '\\', {
    up: 'left',
    left: 'up',
    down: 'right',
    right: 'down',
  }),
];

export const FROST: BoardObject = {
  id: 'frost',
  name: 'Frost',
  summary: 'freezes nearest',
  description: 'The nearest zombies miss a turn. So does a zombie that steps on it.',
  glyph: 'f',
  onEnter(turn, cell) {
    for (const zombie of zombiesNearest(turn.position, cell)) freeze(turn, zombie);
  },
  onTrample: freeze,
};

const SHIELD_STRENGTH = 15;

export const SHIELD: BoardObject = {
  id: 'shield',
  name: 'Shield',
  summary: `blocks ${SHIELD_STRENGTH}`,
  description: `Absorbs ${SHIELD_STRENGTH} damage until the end of this turn.`,
  glyph: 's',
  onEnter: (turn) => gain(turn, 'shield', SHIELD_STRENGTH, SHIELD),
};

export const PORTAL: BoardObject = {
  id: 'portal',
  name: 'Portal',
  summary: 'to the other, once',
  description: 'Takes the Alien to the other portal. Both close once it or a zombie steps in.',
  glyph: 'o',
  onEnter(turn, from) {
    const [to] = cellsHolding(turn.position.board, PORTAL, 1);
    if (!to) return;
    moveAlien(turn, to);
    turn.emit({ type: 'leap', from, to });
  },
  onTrample: (turn) => turn.replaceAll(PORTAL, EMPTY),
};

const MAX_DOUBLED = 120;

export const DOUBLER: BoardObject = {
  id: 'doubler',
  name: 'Doubler',
  summary: `x2 attack, up to +${MAX_DOUBLED}`,
  description: `Doubles the attack gathered so far, but adds ${MAX_DOUBLED} at most.`,
  glyph: 'x',
  onEnter: (turn) =>
    gain(turn, 'attack', Math.min(turn.position.alien.attack, MAX_DOUBLED), DOUBLER),
};

export const SPECIAL_OBJECTS: readonly BoardObject[] = [
  CRYSTAL,
  BOMB,
  ...MIRRORS,
  FROST,
  SHIELD,
  PORTAL,
  DOUBLER,
];
