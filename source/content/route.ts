// Questions about the route that the Alien has taken so far in a turn.
import type { GameEvent } from '../engine/events.ts';
import type { Direction } from '../engine/grid.ts';
import type { Turn } from '../engine/turn.ts';

type Slide = Extract<GameEvent, { type: 'slide' }>;

export function slidesOf(events: readonly GameEvent[]): Slide[] {
  return events.filter((event) => event.type === 'slide');
}

/** The last thing that the Alien did on its way: it slid a tile, or it met an obstacle. */
export function lastStepOf({ events }: Turn): GameEvent['type'] | undefined {
  return events.findLast(({ type }) => ['slide', 'border', 'bump', 'repel'].includes(type))?.type;
}

export function lastRamOf({ events }: Turn): Extract<GameEvent, { type: 'hit' }> | undefined {
  return events.filter((event) => event.type === 'hit').findLast(({ cause }) => !cause);
}

export function hasRammed(turn: Turn): boolean {
  return lastRamOf(turn) !== undefined;
}

/**
 * How many tiles the Alien has just slid in one direction, without turning. A rule that asks at every
 * step gives `most`, so that a very long route is not counted again each time.
 */
export function runUpOf(
  { events }: Turn,
  direction: Direction | undefined,
  most = Infinity,
): number {
  let tiles = 0;
  for (let at = events.length - 1; at >= 0 && tiles < most; at--) {
    const event = events[at];
    if (event?.type !== 'slide') continue;
    if (event.direction !== direction) break;
    tiles += 1;
  }
  return tiles;
}
