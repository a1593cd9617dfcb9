import { findCells } from '../../engine/board.ts';
import { gain } from '../../engine/combat.ts';
import type { Item } from '../../engine/content.ts';
import type { Direction } from '../../engine/grid.ts';
import { EMPTY } from '../../engine/items.ts';
import { zombiesNearest } from '../../engine/position.ts';
import { carry } from '../../engine/slide.ts';
import { BLAST, blast, freeze } from './nearby.ts';

export interface Novelty extends Item {
  /** The battle in which it first appears. */
  readonly debut: number;
  /** How many of it a battle starts with, when it has any. */
  readonly count: number;
  /** How often it grows on a trail, where each arrow has a weight of 12. */
  readonly weight: number;
}

const CRYSTAL: Novelty = {
  name: 'Crystal',
  gist: '+1 energy',
  about: 'Gives 1 energy for the next turn.',
  glyph: 'e',
  hue: 'blue',
  art: ['  /\\ ', ' <e >', '  \\/ '],
  debut: 2,
  count: 2,
  weight: 2,
  reach: (turn) => gain(turn, 'energy', 1, CRYSTAL),
};

const BOMB_DAMAGE = 30;

const BOMB: Novelty = {
  name: 'Bomb',
  gist: `-${BOMB_DAMAGE} within ${BLAST} steps`,
  about: `Zombies within ${BLAST} steps lose ${BOMB_DAMAGE} life. A zombie's foot sets it off too.`,
  glyph: '*',
  hue: 'amber',
  art: ['   ,*', ' (*) ', '     '],
  debut: 3,
  count: 2,
  weight: 2,
  reach: (turn, cell) => blast(turn, cell, BOMB_DAMAGE, BOMB),
  trample: (turn, zombie) => blast(turn, zombie.cell, BOMB_DAMAGE, BOMB),
};

const MIRROR_ATTACK = 30;

function mirror(glyph: string, art: Item['art'], bends: Record<Direction, Direction>): Novelty {
  const item: Novelty = {
    name: 'Mirror',
    gist: `bend, +${MIRROR_ATTACK} attack`,
    about: `Bends the route like light and adds ${MIRROR_ATTACK} attack. It cannot be switched.`,
    glyph,
    hue: 'blue',
    art,
    debut: 6,
    count: 1,
    weight: 2,
    reach(turn) {
      turn.heading &&= bends[turn.heading];
      gain(turn, 'attack', MIRROR_ATTACK, item);
    },
  };
  return item;
}

const FROST: Novelty = {
  name: 'Frost',
  gist: 'freezes nearest',
  about: 'Freezes the nearest zombies for a turn, or the one that steps on it.',
  glyph: 'f',
  hue: 'blue',
  art: [' \\|/ ', ' -f- ', ' /|\\ '],
  debut: 7,
  count: 1,
  weight: 1,
  reach(turn, cell) {
    for (const zombie of zombiesNearest(turn.position, cell)) freeze(turn, zombie);
  },
  trample: freeze,
};

const SHIELD_STRENGTH = 15;

const SHIELD: Novelty = {
  name: 'Shield',
  gist: `blocks ${SHIELD_STRENGTH}`,
  about: `Absorbs ${SHIELD_STRENGTH} damage until the end of this round.`,
  glyph: 's',
  hue: 'green',
  art: [' ___ ', '| s |', ' \\_/ '],
  debut: 8,
  count: 1,
  weight: 2,
  reach: (turn) => gain(turn, 'shield', SHIELD_STRENGTH, SHIELD),
};

const PORTAL: Novelty = {
  name: 'Portal',
  gist: 'leap to its twin',
  about:
    "The Alien comes out of its twin and slides on. That closes both, as does a zombie's foot.",
  glyph: 'o',
  hue: 'violet',
  art: [' .-. ', '( o )', " '-' "],
  debut: 9,
  count: 2,
  weight: 0,
  reach(turn, from) {
    const [to] = findCells(turn.position.board, (item) => item === PORTAL);
    if (!to) return;
    carry(turn, to);
    turn.tell({ type: 'leap', from, to });
  },
  trample(turn) {
    for (const twin of findCells(turn.position.board, (item) => item === PORTAL)) {
      turn.put(twin, EMPTY);
    }
  },
};

const MOST_DOUBLED = 120;

const DOUBLER: Novelty = {
  name: 'Doubler',
  gist: 'doubles attack',
  about: `Doubles the attack gathered so far, adding up to ${MOST_DOUBLED}. Take it late.`,
  glyph: 'x',
  hue: 'amber',
  art: ['     ', '[x 2]', '     '],
  debut: 11,
  count: 1,
  weight: 0,
  reach: (turn) =>
    gain(turn, 'attack', Math.min(turn.position.alien.attack, MOST_DOUBLED), DOUBLER),
};

export const NOVELTIES: readonly Novelty[] = [
  CRYSTAL,
  BOMB,
  mirror('/', ['   / ', '  /  ', ' /   '], {
    up: 'right',
    right: 'up',
    down: 'left',
    left: 'down',
  }),
  mirror('\\', [' \\   ', '  \\  ', '   \\ '], {
    up: 'left',
    left: 'up',
    down: 'right',
    right: 'down',
  }),
  FROST,
  SHIELD,
  PORTAL,
  DOUBLER,
];
