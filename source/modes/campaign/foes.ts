import { findCells, itemAt } from '../../engine/board.ts';
import { hit, wound } from '../../engine/combat.ts';
import { type Cell, directionTo, distance, OPPOSITE } from '../../engine/grid.ts';
import { ARROWS, EMPTY } from '../../engine/items.ts';
import {
  isAlive,
  isVacant,
  MOST_ZOMBIES,
  makeZombie,
  type Position,
  type Zombie,
} from '../../engine/position.ts';
import type { Turn } from '../../engine/turn.ts';
import { type Foe, foe } from './foe.ts';
import { BLAST, blast, hasCrossedTrail } from './nearby.ts';
import { AHEAD, AROUND, LINES, STRIPES } from './reaches.ts';

export const SHAMBLER = foe({
  name: 'Shambler',
  about: 'Takes one step of its shortest path to the Alien, then hits all around.',
  glyph: 'Z',
  debut: 1,
  life: 100,
  attack: 8,
  range: 2,
  pace: 1,
  reach: AROUND,
});

const SPITTER = foe({
  name: 'Spitter',
  about: 'Stands still and spits along its row and its column. Rocks block the spit.',
  glyph: 'S',
  debut: 2,
  life: 80,
  attack: 9,
  range: 9,
  pace: 0,
  reach: LINES,
});

const BURST = { zombies: 50, alien: 6 };

const BLOATER: Foe = foe({
  name: 'Bloater',
  about: `Bursts when it falls: ${BURST.zombies} damage to zombies within ${BLAST} steps, ${BURST.alien} to an Alien beside it.`,
  glyph: 'B',
  debut: 3,
  life: 70,
  attack: 8,
  range: 2,
  pace: 1,
  reach: AROUND,
  fall(turn, { digit, cell }) {
    turn.tell({ type: 'effect', digit, says: 'bursts', cells: [cell] });
    blast(turn, cell, BURST.zombies, BLOATER);
    if (distance(cell, turn.position.alien.cell) <= 1) wound(turn, BURST.alien, BLOATER);
  },
});

const HATCHLING = { life: 40, attack: 6, range: 2 };
const MOST_HATCHLINGS = 3;

const BROODMOTHER: Foe = foe({
  name: 'Broodmother',
  about: `Hatches a Shambler a turn, up to ${MOST_HATCHLINGS}, unless the Alien sits on the nest. They fall with her.`,
  glyph: 'M',
  debut: 4,
  isBoss: true,
  life: 320,
  attack: 11,
  range: 2,
  pace: 0,
  reach: AROUND,
  scheme: {
    announce: (position, _, room) =>
      room && hatchlingDigit(position) ? { says: 'hatches', target: room } : undefined,
    perform(turn, mother) {
      const digit = hatchlingDigit(turn.position);
      if (!digit) return;
      summon(turn, mother, 'hatches a Shambler', (cell) =>
        makeZombie(SHAMBLER, cell, { digit, ...HATCHLING }),
      );
    },
  },
  fall(turn) {
    for (const zombie of turn.position.zombies) {
      if (zombie.isSummoned) hit(turn, zombie, zombie.life, BROODMOTHER);
    }
  },
});

const HUNTER = foe({
  name: 'Hunter',
  about: 'Runs three steps by the shortest path to where the Alien stood, and hits far.',
  glyph: 'H',
  debut: 5,
  life: 90,
  attack: 11,
  range: 3,
  pace: 3,
  reach: AROUND,
});

const WARDEN = foe({
  name: 'Warden',
  about: 'Faces the Alien behind a shield, and hits far ahead. Ram it from another side.',
  glyph: 'W',
  debut: 6,
  life: 110,
  attack: 11,
  range: 4,
  pace: 0,
  reach: AHEAD,
  isShielded: true,
  resists: ({ heading }, { intent }, cause) =>
    !cause && heading !== undefined && OPPOSITE[heading] === intent?.shielded,
});

const TWIST_STEPS = 2;

const TWISTER = foe({
  name: 'Twister',
  about: `Ends its turn by twisting the arrows within ${TWIST_STEPS} steps to point away from it.`,
  glyph: 'T',
  debut: 7,
  life: 90,
  attack: 8,
  range: 3,
  pace: 1,
  reach: AROUND,
  scheme: {
    announce: () => ({ says: 'twists' }),
    perform(turn, { digit, cell: from }) {
      const { board } = turn.position;
      const cells = findCells(board, (item) => item.points !== undefined).filter(
        (cell) =>
          distance(cell, from) <= TWIST_STEPS &&
          itemAt(board, cell)?.points !== directionTo(from, cell),
      );
      for (const cell of cells) turn.put(cell, ARROWS[directionTo(from, cell)]);
      if (cells.length > 0) turn.tell({ type: 'effect', digit, says: 'twists arrows away', cells });
    },
  },
});

const COLOSSUS = foe({
  name: 'Colossus',
  about: 'Its ice blocks every ram, unless the Alien has crossed its own trail in that move.',
  glyph: 'C',
  debut: 8,
  isBoss: true,
  life: 340,
  attack: 13,
  range: 3,
  pace: 1,
  reach: AROUND,
  defence: () => 'iced',
  resists: (turn, _, cause) => !cause && !hasCrossedTrail(turn),
});

const NECROMANCER = foe({
  name: 'Necromancer',
  about: 'Raises each fallen zombie once, at half life, unless the Alien sits on the spot.',
  glyph: 'N',
  debut: 10,
  life: 100,
  attack: 8,
  range: 2,
  pace: 0,
  reach: AROUND,
  scheme: {
    announce: (position, _, room) =>
      room && corpseIn(position) ? { says: 'raises', target: room } : undefined,
    perform(turn, necromancer) {
      const corpse = corpseIn(turn.position);
      if (!corpse) return;
      const life = Math.ceil(corpse.fullLife / 2);
      summon(turn, necromancer, `raises zombie ${corpse.digit}`, (cell) =>
        makeZombie(corpse.kind, cell, { ...corpse, life }),
      );
    },
  },
});

const OVERMIND = foe({
  name: 'Overmind',
  about: 'Hits every other column of the board, and is immune while any other zombie stands.',
  glyph: 'O',
  debut: 12,
  isBoss: true,
  life: 300,
  attack: 12,
  range: 9,
  pace: 0,
  reach: STRIPES,
  defence: (position, overmind) => isGuarded(position, overmind) && 'immune',
  resists: ({ position }, overmind) => isGuarded(position, overmind),
});

export const FOES: readonly Foe[] = [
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
function summon(turn: Turn, summoner: Zombie, says: string, make: (cell: Cell) => Zombie): void {
  const { position } = turn;
  const cell = summoner.intent?.target;
  if (!cell || !isVacant(position, cell)) return;
  const zombie = { ...make(cell), isSummoned: true };
  const others = position.zombies.filter(({ digit }) => digit !== zombie.digit);
  position.zombies = [...others, zombie].sort((a, b) => a.digit - b.digit);
  turn.put(cell, EMPTY);
  turn.tell({ type: 'effect', digit: summoner.digit, says, cells: [cell] });
}

/** A fallen hatchling's digit is used again, which keeps the list of fighters short. */
function hatchlingDigit({ zombies }: Position): number | undefined {
  const brood = zombies.filter(({ isSummoned }) => isSummoned);
  const next = (zombies.at(-1)?.digit ?? 0) + 1;
  const hasRoom = brood.length < MOST_HATCHLINGS && next <= MOST_ZOMBIES;
  return brood.find((zombie) => !isAlive(zombie))?.digit ?? (hasRoom ? next : undefined);
}

function isGuarded({ zombies }: Position, { kind }: Zombie): boolean {
  return zombies.some((guard) => guard.kind !== kind && isAlive(guard));
}

function corpseIn({ zombies }: Position): Zombie | undefined {
  return zombies.find(
    (zombie) => !isAlive(zombie) && !zombie.isSummoned && !(zombie.kind as Foe).isBoss,
  );
}
