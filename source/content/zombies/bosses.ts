import { isAlive, type Position, type Zombie } from '../../engine/position.ts';
import type { Turn } from '../../engine/turn.ts';
import { hasCrossedTrail, mend } from '../effects.ts';
import { announcingKind } from './announcing.ts';
import { SHAMBLER, SPITTER } from './kinds.ts';
import { dismissSummoned, raising, summoning, TWISTING } from './specials.ts';
import { AFAR, AHEAD, AROUND, BANDS, CHECKS, LINES, STRIPES } from './strikes.ts';

const HATCHING = summoning('hatches', () => SHAMBLER, 40);

export const BROODMOTHER = announcingKind({
  id: 'broodmother',
  name: 'Broodmother',
  glyph: 'M',
  isBoss: true,
  life: 300,
  attack: 10,
  range: 2,
  description:
    'Hatches a Shambler each turn, unless you stand where it would appear. At half life she runs at you. Her young fall with her.',
  summary: 'Hatches a Shambler each turn.',
  pace: 0,
  strikePattern: AROUND,
  special: HATCHING,
  laterPhases: [{ summary: 'Leaves the nest, and runs at you.', pace: 3, strikePattern: AROUND }],
  onDefeat: dismissSummoned,
});

export const SPHINX = announcingKind({
  id: 'sphinx',
  name: 'Sphinx',
  glyph: 'X',
  isBoss: true,
  life: 260,
  attack: 10,
  range: 3,
  description:
    'Faces you from behind a shield. At half life, a ram hurts it only after an even number of arrows.',
  summary: 'Shielded on the side that it faces.',
  pace: 0,
  strikePattern: AHEAD,
  isShielded: true,
  laterPhases: [
    {
      summary: 'Ram it after an even number of arrows.',
      pace: 1,
      strikePattern: AROUND,
      defence: () => 'riddles',
      resists: ({ arrowsTaken }, _, cause) => !cause && arrowsTaken % 2 === 1,
    },
  ],
});

export const COLOSSUS = announcingKind({
  id: 'colossus',
  name: 'Colossus',
  glyph: 'C',
  isBoss: true,
  life: 300,
  attack: 12,
  range: 3,
  description:
    'Its ice blocks every ram, unless you first cross your own trail. Phase 2: it charges. Phase 3: it hits every other row.',
  summary: 'Cross your own trail to break its ice.',
  pace: 1,
  strikePattern: AROUND,
  defence: () => 'iced',
  resists: (turn, _, cause) => !cause && !hasCrossedTrail(turn),
  laterPhases: [
    { summary: 'Its ice is off, and it charges.', pace: 3, strikePattern: AROUND },
    { summary: 'Hits every other row.', pace: 0, strikePattern: BANDS },
  ],
});

const REGROWTH = 20;

export const HYDRA = announcingKind({
  id: 'hydra',
  name: 'Hydra',
  glyph: 'Y',
  isBoss: true,
  life: 330,
  attack: 11,
  range: 4,
  description: `Regrows ${REGROWTH} life each turn. Phase 2: it grows a Spitter each turn. Phase 3: it twists the arrows around it.`,
  summary: `Regrows ${REGROWTH} life each turn.`,
  pace: 1,
  strikePattern: LINES,
  special: { announce: () => ({ text: 'regrows' }), perform: regrow },
  laterPhases: [
    {
      summary: 'Grows a Spitter each turn.',
      pace: 0,
      strikePattern: LINES,
      special: summoning('grows', () => SPITTER, 50),
    },
    { summary: 'Twists the arrows around it.', pace: 1, strikePattern: AHEAD, special: TWISTING },
  ],
  onDefeat: dismissSummoned,
});

export const OVERMIND = announcingKind({
  id: 'overmind',
  name: 'Overmind',
  glyph: 'O',
  isBoss: true,
  life: 240,
  attack: 10,
  range: 9,
  description:
    'Hits every other column, and is immune while any other zombie stands. Phase 2: it raises fallen zombies. Phase 3: it hits every other tile.',
  summary: 'Immune until the others fall.',
  pace: 0,
  strikePattern: STRIPES,
  defence: (position, overmind) => isGuarded(position, overmind) && 'immune',
  resists: ({ position }, overmind) => isGuarded(position, overmind),
  laterPhases: [
    {
      summary: 'Raises fallen zombies.',
      pace: 0,
      strikePattern: BANDS,
      special: raising(HATCHING),
    },
    { summary: 'Hits every other tile.', pace: 1, strikePattern: CHECKS },
  ],
  onDefeat: dismissSummoned,
});

const CORONA = 100;

export const ECLIPSE = announcingKind({
  id: 'eclipse',
  name: 'Eclipse',
  glyph: 'Q',
  isBoss: true,
  life: 360,
  attack: 14,
  range: 3,
  description: `Hits every tile that is far from it. Phase 2: it closes in and twists arrows. Phase 3: it ignores hits under ${CORONA}.`,
  summary: 'Hits far tiles only, so stay close.',
  pace: 0,
  strikePattern: AFAR,
  laterPhases: [
    { summary: 'Closes in, and twists arrows.', pace: 2, strikePattern: AROUND, special: TWISTING },
    {
      summary: `Ignores hits under ${CORONA}.`,
      pace: 0,
      strikePattern: CHECKS,
      defence: () => 'blazes',
      resists: (_turn, _zombie, _cause, force) => force < CORONA,
    },
  ],
});

/** Heals the Hydra, but never back into an earlier phase. */
function regrow(turn: Turn, hydra: Zombie): void {
  if (hydra.life > (hydra.kind.lifeFloor?.(hydra) ?? 0)) mend(turn, hydra, REGROWTH);
}

function isGuarded({ zombies }: Position, { kind }: Zombie): boolean {
  return zombies.some((guard) => guard.kind !== kind && isAlive(guard));
}
