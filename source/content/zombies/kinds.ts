import { objectAt } from '../../engine/board.ts';
import { hit, wound } from '../../engine/combat.ts';
import { type Cell, cellsWithin, directionTo, distance, OPPOSITE } from '../../engine/grid.ts';
import { ARROWS, EMPTY } from '../../engine/objects.ts';
import {
  isAlive,
  isVacant,
  MAX_ZOMBIES,
  makeZombie,
  type Position,
  type Zombie,
} from '../../engine/position.ts';
import type { Turn } from '../../engine/turn.ts';
import { BLAST_RADIUS, blast, hasCrossedTrail } from '../effects.ts';
import { type AnnouncingKind, announcingKind } from './announcing.ts';
import { AHEAD, AROUND, LINES, STRIPES } from './strikes.ts';

export const SHAMBLER = announcingKind({
  id: 'shambler',
  name: 'Shambler',
  summary: 'steps, hits around',
  description: 'Takes one step of its shortest path to the Alien, then hits all around.',
  glyph: 'Z',
  life: 100,
  attack: 8,
  range: 2,
  pace: 1,
  strikePattern: AROUND,
});

export const SPITTER = announcingKind({
  id: 'spitter',
  name: 'Spitter',
  summary: 'spits in lines',
  description: 'Stands still and spits along its row and its column. Rocks block the spit.',
  glyph: 'S',
  life: 80,
  attack: 9,
  range: 9,
  pace: 0,
  strikePattern: LINES,
});

const BURST = { zombies: 50, alien: 6 };

export const BLOATER: AnnouncingKind = announcingKind({
  id: 'bloater',
  name: 'Bloater',
  summary: 'bursts',
  description: `Bursts when it falls: ${BURST.zombies} damage to zombies within ${BLAST_RADIUS} steps, ${BURST.alien} to an Alien beside it.`,
  glyph: 'B',
  life: 70,
  attack: 8,
  range: 2,
  pace: 1,
  strikePattern: AROUND,
  onDefeat(turn, { digit, cell }) {
    turn.emit({ type: 'effect', digit, text: 'bursts', cells: [cell] });
    blast(turn, cell, BURST.zombies, BLOATER);
    if (distance(cell, turn.position.alien.cell) <= 1) wound(turn, BURST.alien, BLOATER);
  },
});

const HATCHLING = { life: 40, attack: 6, range: 2 };
const MAX_HATCHLINGS = 3;

export const BROODMOTHER: AnnouncingKind = announcingKind({
  id: 'broodmother',
  name: 'Broodmother',
  summary: 'Hatches a Shambler each turn.',
  description: `Hatches a Shambler a turn, up to ${MAX_HATCHLINGS}, unless the Alien sits on the nest. They fall with her.`,
  glyph: 'M',
  isBoss: true,
  life: 320,
  attack: 11,
  range: 2,
  pace: 0,
  strikePattern: AROUND,
  special: {
    announce: (position, _, room) =>
      room && hatchlingDigit(position) ? { text: 'hatches', target: room } : undefined,
    perform(turn, mother) {
      const digit = hatchlingDigit(turn.position);
      if (!digit) return;
      summon(turn, mother, 'hatches a Shambler', (cell) =>
        makeZombie(SHAMBLER, cell, { digit, ...HATCHLING }),
      );
    },
  },
  onDefeat(turn) {
    for (const zombie of turn.position.zombies) {
      if (zombie.isSummoned) hit(turn, zombie, zombie.life, BROODMOTHER);
    }
  },
});

export const HUNTER = announcingKind({
  id: 'hunter',
  name: 'Hunter',
  summary: 'runs three steps',
  description: 'Runs three steps by the shortest path to where the Alien stood, and hits far.',
  glyph: 'H',
  life: 90,
  attack: 11,
  range: 3,
  pace: 3,
  strikePattern: AROUND,
});

export const WARDEN = announcingKind({
  id: 'warden',
  name: 'Warden',
  summary: 'shielded in front',
  description: 'Faces the Alien behind a shield, and hits far ahead. Ram it from another side.',
  glyph: 'W',
  life: 110,
  attack: 11,
  range: 4,
  pace: 0,
  strikePattern: AHEAD,
  isShielded: true,
  resists: ({ heading }, { intent }, cause) =>
    !cause && heading !== undefined && OPPOSITE[heading] === intent?.shieldedSide,
});

const TWIST_STEPS = 2;

export const TWISTER = announcingKind({
  id: 'twister',
  name: 'Twister',
  summary: 'twists arrows',
  description: `Ends its turn by twisting the arrows within ${TWIST_STEPS} steps to point away from it.`,
  glyph: 'T',
  life: 90,
  attack: 8,
  range: 3,
  pace: 1,
  strikePattern: AROUND,
  special: {
    announce: () => ({ text: 'twists' }),
    perform(turn, { digit, cell: from }) {
      const { board } = turn.position;
      const cells = cellsWithin(from, TWIST_STEPS).filter((cell) => {
        const points = objectAt(board, cell)?.points;
        return points && points !== directionTo(from, cell);
      });
      for (const cell of cells) turn.put(cell, ARROWS[directionTo(from, cell)]);
      if (cells.length > 0) turn.emit({ type: 'effect', digit, text: 'twists arrows away', cells });
    },
  },
});

export const COLOSSUS = announcingKind({
  id: 'colossus',
  name: 'Colossus',
  summary: 'Cross your own trail to break its ice.',
  description: 'Its ice blocks every ram, unless the Alien has crossed its own trail in that move.',
  glyph: 'C',
  isBoss: true,
  life: 340,
  attack: 13,
  range: 3,
  pace: 1,
  strikePattern: AROUND,
  defence: () => 'iced',
  resists: (turn, _, cause) => !cause && !hasCrossedTrail(turn),
});

export const NECROMANCER = announcingKind({
  id: 'necromancer',
  name: 'Necromancer',
  summary: 'raises the fallen',
  description: 'Raises each fallen zombie once, at half life, unless the Alien sits on the spot.',
  glyph: 'N',
  life: 100,
  attack: 8,
  range: 2,
  pace: 0,
  strikePattern: AROUND,
  special: {
    announce: (position, _, room) =>
      room && corpseIn(position) ? { text: 'raises', target: room } : undefined,
    perform(turn, necromancer) {
      const corpse = corpseIn(turn.position);
      if (!corpse) return;
      const life = Math.ceil(corpse.startLife / 2);
      summon(turn, necromancer, `raises zombie ${corpse.digit}`, (cell) =>
        makeZombie(corpse.kind, cell, { ...corpse, life }),
      );
    },
  },
});

export const OVERMIND = announcingKind({
  id: 'overmind',
  name: 'Overmind',
  summary: 'Immune until the others fall.',
  description: 'Hits every other column of the board, and is immune while any other zombie stands.',
  glyph: 'O',
  isBoss: true,
  life: 300,
  attack: 12,
  range: 9,
  pace: 0,
  strikePattern: STRIPES,
  defence: (position, overmind) => isGuarded(position, overmind) && 'immune',
  resists: ({ position }, overmind) => isGuarded(position, overmind),
});

export const ANNOUNCING_KINDS: readonly AnnouncingKind[] = [
  SHAMBLER,
  SPITTER,
  BLOATER,
  BROODMOTHER,
  HUNTER,
  WARDEN,
  TWISTER,
  COLOSSUS,
  NECROMANCER,
  OVERMIND,
];

/** Puts a zombie on the cell that `summoner` announced, if that is still free. */
function summon(turn: Turn, summoner: Zombie, text: string, make: (cell: Cell) => Zombie): void {
  const { position } = turn;
  const cell = summoner.intent?.target;
  if (!cell || !isVacant(position, cell)) return;
  const zombie = { ...make(cell), isSummoned: true };
  const others = position.zombies.filter(({ digit }) => digit !== zombie.digit);
  position.zombies = [...others, zombie].sort((a, b) => a.digit - b.digit);
  turn.put(cell, EMPTY);
  turn.emit({ type: 'effect', digit: summoner.digit, text, cells: [cell] });
}

/** A fallen hatchling's digit is used again, which keeps the list of fighters short. */
function hatchlingDigit({ zombies }: Position): number | undefined {
  const brood = zombies.filter(({ isSummoned }) => isSummoned);
  const next = (zombies.at(-1)?.digit ?? 0) + 1;
  const hasRoom = brood.length < MAX_HATCHLINGS && next <= MAX_ZOMBIES;
  return brood.find((zombie) => !isAlive(zombie))?.digit ?? (hasRoom ? next : undefined);
}

function isGuarded({ zombies }: Position, { kind }: Zombie): boolean {
  return zombies.some((guard) => guard.kind !== kind && isAlive(guard));
}

function corpseIn({ zombies }: Position): Zombie | undefined {
  return zombies.find((zombie) => !isAlive(zombie) && !zombie.isSummoned && !zombie.kind.isBoss);
}
