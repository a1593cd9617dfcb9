import type { GameEvent } from '../../engine/events.ts';
import { directionTo } from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import { hasEnergyLimit, isAlive } from '../../flow/queries.ts';
import { DIRECTION_MARKS } from '../marks.ts';

/** How much room each fighter gets: a row, a row and a bar, or a portrait of so many pixels. */
export type FighterStyle = 'row' | 'bar' | 5 | 7;

/** Whose turn it is: a zombie's digit, or the Alien's. */
export type Actor = number | 'alien' | undefined;

export function actorOf(event: GameEvent | undefined): Actor {
  if (!event) return 'alien';
  if (event.type === 'refill') return undefined;
  if (event.type === 'wound') return typeof event.by === 'number' ? event.by : undefined;
  if (event.type === 'walk') return event.isShoved ? 'alien' : event.digit;
  return event.type === 'stay' || event.type === 'miss' ? event.digit : 'alien';
}

export function rowsOf(style: FighterStyle): number {
  return typeof style === 'number' ? Math.ceil(style / 2) : { row: 1, bar: 2 }[style];
}

/** With the headings, and the row for the Alien's energy where no portrait has room for that. */
export function fightersHeight(position: Position, style: FighterStyle): number {
  const hasEnergyRow = typeof style === 'string' && hasEnergyLimit(position);
  return 1 + rowsOf(style) * (1 + position.zombies.length) + Number(hasEnergyRow);
}

/** What a zombie is about to do. */
export function intentText(zombie: Zombie): string {
  const { intent, cell, isFrozen, kind } = zombie;
  if (!isAlive(zombie)) return 'defeated';
  if (!intent || isFrozen) return isFrozen ? 'frozen' : kind.summary;
  const steps = intent.path
    .map((to, index) => DIRECTION_MARKS[directionTo(intent.path[index - 1] ?? cell, to)])
    .join('');
  return `${steps && `${steps} `}${intent.text}`;
}
