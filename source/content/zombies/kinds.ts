import { wound } from '../../engine/combat.ts';
import { distance } from '../../engine/grid.ts';
import { BLAST_RADIUS, blast, mend } from '../effects.ts';
import { type AnnouncingKind, announcingKind } from './announcing.ts';
import { dismissSummoned, raising, summoning, TWISTING } from './specials.ts';
import { AHEAD, AROUND, LINES } from './strikes.ts';

export const SHAMBLER = announcingKind({
  id: 'shambler',
  name: 'Shambler',
  summary: 'steps, then hits nearby',
  description: 'Takes one step towards the Alien, then hits all around.',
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
  description:
    'Stands still and spits along its row and its column. Rocks and walls block the spit.',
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
  summary: 'bursts as it falls',
  description: `Bursts when it falls: ${BURST.zombies} damage to zombies within ${BLAST_RADIUS} steps, and ${BURST.alien} to you if you are beside it.`,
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

export const HUNTER = announcingKind({
  id: 'hunter',
  name: 'Hunter',
  summary: 'runs three steps',
  description: 'Runs three steps towards where the Alien stood, then hits all around.',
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
  description: 'Faces the Alien behind a shield, and hits ahead. Ram it from another side.',
  glyph: 'W',
  life: 110,
  attack: 11,
  range: 4,
  pace: 0,
  strikePattern: AHEAD,
  isShielded: true,
});

export const TWISTER = announcingKind({
  id: 'twister',
  name: 'Twister',
  summary: 'twists arrows',
  description: 'Each turn, it twists the arrows within 2 steps to point away from it.',
  glyph: 'T',
  life: 90,
  attack: 8,
  range: 3,
  pace: 1,
  strikePattern: AROUND,
  special: TWISTING,
});

export const NECROMANCER = announcingKind({
  id: 'necromancer',
  name: 'Necromancer',
  summary: 'raises zombies',
  description:
    'Brings back a fallen zombie with half its life, or else a Shambler. Stand on the spot to stop it.',
  glyph: 'N',
  life: 120,
  attack: 8,
  range: 2,
  pace: 0,
  strikePattern: AROUND,
  special: raising(summoning('raises', () => SHAMBLER, 40)),
  onDefeat: dismissSummoned,
});

const WRAPPING = 50;

export const MUMMY = announcingKind({
  id: 'mummy',
  name: 'Mummy',
  summary: `ignores blows under ${WRAPPING}`,
  description: `Takes no damage from a hit of less than ${WRAPPING}.`,
  glyph: 'U',
  life: 70,
  attack: 8,
  range: 2,
  pace: 1,
  strikePattern: AROUND,
  defence: () => `ignores blows under ${WRAPPING}`,
  resists: (_turn, _zombie, _cause, force) => force < WRAPPING,
});

export const SAPPER = announcingKind({
  id: 'sapper',
  name: 'Sapper',
  summary: 'drains energy',
  description: 'Drains 1 of your unspent energy each turn, from any distance.',
  glyph: 'D',
  life: 80,
  attack: 8,
  range: 2,
  pace: 2,
  strikePattern: AROUND,
  special: {
    announce: () => ({ text: 'drains' }),
    perform(turn, { digit }) {
      const { alien } = turn.position;
      if (alien.energy < 1) return;
      alien.energy -= 1;
      turn.emit({ type: 'effect', digit, text: 'drains 1 energy', cells: [alien.cell] });
    },
  },
});

const MENDING = 40;

export const MENDER = announcingKind({
  id: 'mender',
  name: 'Mender',
  summary: 'heals the others',
  description: `Heals each other zombie by ${MENDING} a turn. It cannot heal a boss.`,
  glyph: 'E',
  life: 100,
  attack: 7,
  range: 9,
  pace: 0,
  strikePattern: LINES,
  special: {
    announce: () => ({ text: 'mends' }),
    perform(turn, mender) {
      for (const zombie of turn.position.zombies)
        if (zombie !== mender && !zombie.kind.isBoss) mend(turn, zombie, MENDING);
    },
  },
});
