// Most phases of a boss ask for a certain route, and a blow after any other does nothing.

import type { Direction } from '../../engine/grid.ts';
import { TRAIL } from '../../engine/objects.ts';
import { isAlive, type Position, type Zombie } from '../../engine/position.ts';
import type { Turn } from '../../engine/turn.ts';
import { mend } from '../effects.ts';
import { runUpOf, slidesOf } from '../route.ts';
import { announcingKind, type Conduct } from './announcing.ts';
import { SHAMBLER, SPITTER } from './kinds.ts';
import { dismissSummoned, raising, summoning, TWISTING } from './specials.ts';
import { AFAR, AHEAD, AROUND, BANDS, CHECKS, EVERYWHERE, LINES, STRIPES } from './strikes.ts';

const HATCHING = summoning('hatches', () => SHAMBLER, 40);
const REGROWTH = 40;
const RUN_UP = 2;
const MANY_ARROWS = 6;
const LONG_ROUTE = 8;
const CROSSINGS = 2;
const CORONA = 400;

/** It can be hurt only once the route has done something. */
function openAfter(isDone: (turn: Turn) => boolean): Conduct['resists'] {
  return (turn) => !isDone(turn);
}

/** Only a ram of some kind hurts it. */
function openToRams(isRight: (turn: Turn) => boolean): Conduct['resists'] {
  return (turn, _, cause) => cause !== undefined || !isRight(turn);
}

/** Rocks and walls may shut off the right sides, so a long route does as well. */
function isFromSides(...headings: Direction[]): (turn: Turn) => boolean {
  return ({ heading, arrowsTaken }) =>
    headings.some((each) => each === heading) || arrowsTaken >= LONG_ROUTE;
}

function crossingsIn({ events }: Turn): number {
  return slidesOf(events).filter(({ object }) => object === TRAIL).length;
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
  { name: 'Broodmother', glyph: 'M', life: 750, attack: 24, range: 2 },
  { summary: 'Hatches a Shambler each turn.', pace: 0, strikePattern: AROUND, special: HATCHING },
  {
    summary: `Ram her from above or below, or after ${LONG_ROUTE} arrows.`,
    pace: 2,
    strikePattern: AROUND,
    resists: openToRams(isFromSides('up', 'down')),
  },
  {
    summary: 'Hits far tiles only. Shielded in front.',
    pace: 0,
    strikePattern: AFAR,
    isShielded: true,
  },
);

export const SPHINX = boss(
  { name: 'Sphinx', glyph: 'X', life: 840, attack: 28, range: 3 },
  {
    summary: 'Shielded on the side that it faces.',
    pace: 1,
    strikePattern: AHEAD,
    isShielded: true,
  },
  {
    summary: 'Ram it after an even number of arrows.',
    pace: 1,
    strikePattern: AROUND,
    resists: openToRams(({ arrowsTaken }) => arrowsTaken % 2 === 0),
  },
  {
    summary: 'Ram it after an odd number of arrows.',
    pace: 1,
    strikePattern: STRIPES,
    resists: openToRams(({ arrowsTaken }) => arrowsTaken % 2 === 1),
  },
);

export const COLOSSUS = boss(
  { name: 'Colossus', glyph: 'C', life: 990, attack: 32, range: 4 },
  {
    summary: 'Cross your own trail to break its ice.',
    pace: 1,
    strikePattern: AROUND,
    resists: openAfter((turn) => crossingsIn(turn) > 0),
  },
  {
    summary: `Ram it in a straight line from ${RUN_UP + 1} tiles away.`,
    pace: 2,
    strikePattern: AROUND,
    resists: openToRams((turn) => runUpOf(turn, turn.heading) >= RUN_UP),
  },
  {
    summary: `Hits every other row. Take ${MANY_ARROWS} arrows first.`,
    pace: 0,
    strikePattern: BANDS,
    resists: openAfter(hasManyArrows),
  },
);

export const HYDRA = boss(
  { name: 'Hydra', glyph: 'Y', life: 990, attack: 40, range: 6 },
  {
    summary: `Spits in lines. Regrows ${REGROWTH} life a turn.`,
    pace: 1,
    strikePattern: LINES,
    special: { announce: () => ({ text: 'regrows' }), perform: regrow },
  },
  {
    summary: `Take ${MANY_ARROWS} arrows first. It spits, and grows Spitters.`,
    pace: 0,
    strikePattern: LINES,
    special: summoning('grows', () => SPITTER, 50),
    resists: openAfter(hasManyArrows),
  },
  {
    summary: `Ram it from the left or right, or after ${LONG_ROUTE} arrows.`,
    pace: 1,
    strikePattern: AHEAD,
    special: TWISTING,
    resists: openToRams(isFromSides('left', 'right')),
  },
);

export const OVERMIND = boss(
  { name: 'Overmind', glyph: 'O', life: 960, attack: 28, range: 9 },
  {
    summary: 'Immune until the others fall.',
    pace: 0,
    strikePattern: STRIPES,
    defence: (position, overmind) => isGuarded(position, overmind) && 'immune',
    resists: ({ position }, overmind) => isGuarded(position, overmind),
  },
  {
    summary: `Take ${MANY_ARROWS} arrows first, with 2 switches at most.`,
    pace: 0,
    strikePattern: BANDS,
    special: raising(HATCHING),
    resists: openAfter((turn) => hasManyArrows(turn) && turn.switched.length <= 2),
  },
  {
    summary: `Cross ${CROSSINGS} tiles of your own trail first.`,
    pace: 1,
    strikePattern: CHECKS,
    resists: openAfter((turn) => crossingsIn(turn) >= CROSSINGS),
  },
  {
    summary: `Hits every tile. Ram it after ${MANY_ARROWS} arrows.`,
    pace: 0,
    strikePattern: EVERYWHERE,
    resists: openToRams(hasManyArrows),
  },
);

export const ECLIPSE = boss(
  { name: 'Eclipse', glyph: 'Q', life: 960, attack: 74, range: 2 },
  {
    summary: 'Hits far tiles only. Shielded in front.',
    pace: 0,
    strikePattern: AFAR,
    isShielded: true,
  },
  {
    summary: `Ram it from above or below, or after ${LONG_ROUTE} arrows.`,
    pace: 2,
    strikePattern: STRIPES,
    special: TWISTING,
    resists: openToRams(isFromSides('up', 'down')),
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
