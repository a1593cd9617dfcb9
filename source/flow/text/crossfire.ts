import { BLOATER } from '../../content/zombies/kinds.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Position, type Zombie, zombieWithDigit } from '../../engine/position.ts';

/**
 * The hits of a round that were crossfire, each with the zombie that dealt it. Such a hit names only
 * a kind as its cause, and follows that zombie's strike at the Alien.
 */
export function crossfireIn(
  events: readonly GameEvent[],
  position: Position,
): ReadonlyMap<GameEvent, Zombie> {
  const hits = new Map<GameEvent, Zombie>();
  let striker: Zombie | undefined;
  for (const event of events) {
    if (event.type === 'wound' && typeof event.by === 'number') {
      striker = zombieWithDigit(position, event.by);
    } else if (event.type === 'hit' && striker && event.cause?.id === striker.kind.id) {
      hits.set(event, striker);
    } else if (event.type === 'defeat' && striker?.kind.id === BLOATER.id) {
      // A Bloater's burst has the same cause as its strike.
      if (zombieWithDigit(position, event.digit)?.kind.id === BLOATER.id) striker = undefined;
    }
  }
  return hits;
}
