// Each phase of a boss asks for a different route, and other blows do nothing until it is met.

import { isAlive, type Position, type Zombie } from '../../engine/position.ts';
import type { Turn } from '../../engine/turn.ts';
import { hasCrossedTrail, mend, runUpOf } from '../effects.ts';
import { announcingKind, type Conduct } from './announcing.ts';
import { SHAMBLER, SPITTER } from './kinds.ts';
import { dismissSummoned, raising, summoning, TWISTING } from './specials.ts';
import { AFAR, AHEAD, AROUND, BANDS, CHECKS, EVERYWHERE, LINES, STRIPES } from './strikes.ts';

const HATCHING = summoning('hatches', () => SHAMBLER, 40);
const REGROWTH = 40;
const RUN_UP = 2;
const MANY_ARROWS = 6;
const CORONA = 200;

/** It can be hurt only once the route has done something. */
function openAfter(isDone: (turn: Turn) => boolean): Conduct['resists'] {
  return (turn) => !isDone(turn);
}

/** Only a ram of some kind hurts it. */
function openToRams(isRight: (turn: Turn) => boolean): Conduct['resists'] {
  return (turn, _, cause) => cause !== undefined || !isRight(turn);
}

function isVertical({ heading }: Turn): boolean {
  return heading === 'up' || heading === 'down';
}

function hasManyArrows({ arrowsTaken }: Turn): boolean {
  return arrowsTaken >= MANY_ARROWS;
}

/** A boss is described by its phases. */
function boss(
  spec: Pick<Parameters<typeof announcingKind>[0], 'name' | 'glyph' | 'life' | 'attack' | 'range'>,
  first: Conduct,
  ...laterPhases: Conduct[]
): ReturnType<typeof announcingKind> {
  const description = [first, ...laterPhases]
    .map(({ summary }, index) => `Phase ${index + 1}: ${summary}`)
    .join(' ');
  const id = spec.name.toLowerCase();
  const rest = { description, laterPhases, isBoss: true, onDefeat: dismissSummoned };
  return announcingKind({ id, ...spec, ...first, ...rest });
}

export const BROODMOTHER = boss(
  { name: 'Broodmother', glyph: 'M', life: 750, attack: 22, range: 2 },
  { summary: 'Hatches a Shambler each turn.', pace: 0, strikePattern: AROUND, special: HATCHING },
  {
    summary: 'Only a ram from above or below hurts her.',
    pace: 2,
    strikePattern: AROUND,
    resists: openToRams(isVertical),
  },
  { summary: 'Hits far tiles only, so stay close.', pace: 0, strikePattern: AFAR },
);

export const SPHINX = boss(
  { name: 'Sphinx', glyph: 'X', life: 840, attack: 30, range: 3 },
  {
    summary: 'Shielded on the side that it faces.',
    pace: 1,
    strikePattern: AHEAD,
    isShielded: true,
  },
  {
    summary: 'Only a ram after an even number of arrows hurts it.',
    pace: 1,
    strikePattern: AROUND,
    resists: openToRams(({ arrowsTaken }) => arrowsTaken % 2 === 0),
  },
  { summary: 'Hits every other column.', pace: 1, strikePattern: STRIPES },
);

export const COLOSSUS = boss(
  { name: 'Colossus', glyph: 'C', life: 990, attack: 34, range: 4 },
  {
    summary: 'Cross your own trail to break its ice.',
    pace: 1,
    strikePattern: AROUND,
    resists: openAfter(hasCrossedTrail),
  },
  {
    summary: `Only a ram after ${RUN_UP} tiles straight at it hurts it.`,
    pace: 2,
    strikePattern: AROUND,
    resists: openToRams((turn) => runUpOf(turn, turn.heading) >= RUN_UP),
  },
  { summary: 'Hits every other row.', pace: 0, strikePattern: BANDS },
);

export const HYDRA = boss(
  { name: 'Hydra', glyph: 'Y', life: 900, attack: 32, range: 4 },
  {
    summary: `Regrows ${REGROWTH} life each turn.`,
    pace: 1,
    strikePattern: LINES,
    special: { announce: () => ({ text: 'regrows' }), perform: regrow },
  },
  {
    summary: `Take ${MANY_ARROWS} arrows before you hit it. It grows Spitters.`,
    pace: 0,
    strikePattern: LINES,
    special: summoning('grows', () => SPITTER, 50),
    resists: openAfter(hasManyArrows),
  },
  {
    summary: 'Only a ram from the left or right hurts it.',
    pace: 1,
    strikePattern: AHEAD,
    special: TWISTING,
    resists: openToRams((turn) => !isVertical(turn)),
  },
);

export const OVERMIND = boss(
  { name: 'Overmind', glyph: 'O', life: 960, attack: 36, range: 9 },
  {
    summary: 'Immune until the others fall.',
    pace: 0,
    strikePattern: STRIPES,
    defence: (position, overmind) => isGuarded(position, overmind) && 'immune',
    resists: ({ position }, overmind) => isGuarded(position, overmind),
  },
  {
    summary: 'Foresees any move with over 1 switch. It raises zombies.',
    pace: 0,
    strikePattern: BANDS,
    special: raising(HATCHING),
    resists: openAfter(({ switched }) => switched.length <= 1),
  },
  {
    summary: 'Cross your own trail before you hit it.',
    pace: 1,
    strikePattern: CHECKS,
    resists: openAfter(hasCrossedTrail),
  },
  { summary: 'Hits everything, every turn. Be quick.', pace: 0, strikePattern: EVERYWHERE },
);

export const ECLIPSE = boss(
  { name: 'Eclipse', glyph: 'Q', life: 960, attack: 66, range: 2 },
  {
    summary: 'Hits far tiles only. Shielded in front.',
    pace: 0,
    strikePattern: AFAR,
    isShielded: true,
  },
  {
    summary: 'Only a ram from above or below hurts it.',
    pace: 2,
    strikePattern: STRIPES,
    special: TWISTING,
    resists: openToRams(isVertical),
  },
  {
    summary: `Take ${MANY_ARROWS} arrows before you hit it.`,
    pace: 2,
    strikePattern: AROUND,
    resists: openAfter(hasManyArrows),
  },
  {
    summary: `Ignores hits under ${CORONA}.`,
    pace: 0,
    strikePattern: CHECKS,
    resists: (_turn, _zombie, _cause, force) => force < CORONA,
  },
);

/** Heals the Hydra, but never back into an earlier phase. */
function regrow(turn: Turn, hydra: Zombie): void {
  if (hydra.life > (hydra.kind.lifeFloor?.(hydra) ?? 0)) mend(turn, hydra, REGROWTH);
}

function isGuarded({ zombies }: Position, { kind }: Zombie): boolean {
  return zombies.some((guard) => guard.kind !== kind && isAlive(guard));
}
