import type { GameEvent } from '../../engine/events.ts';
import { outcomeOf, type Position } from '../../engine/position.ts';

type Gain = Extract<GameEvent, { type: 'gain' }>;

/** The gains of a round that make up the attack with which the next move starts. */
export function keptIn(events: readonly GameEvent[], end: Position): Gain[] {
  const stop = events.findIndex(({ type }) => type === 'stop');
  if (stop === -1 || outcomeOf(end)) return [];
  const kept: Gain[] = [];
  let left = end.alien.attack;
  // What is gained just as the Alien stops is lost with the rest, so count from the end.
  for (const event of events.slice(stop).reverse()) {
    if (left <= 0 || event.type !== 'gain' || event.stat !== 'attack') continue;
    left -= event.amount;
    kept.unshift(event);
  }
  return kept;
}
