// One move of a run, in the form in which a feat judges it.

import { lifeAtStake } from '../../../engine/combat.ts';
import type { Definition } from '../../../engine/definitions.ts';
import type { EventSnapshot, GameEvent } from '../../../engine/events.ts';
import type { Cell } from '../../../engine/grid.ts';
import { isAlive, outcomeOf, type Zombie, zombieWithDigit } from '../../../engine/position.ts';
import type { BattleResult } from '../battle-results.ts';
import type { Run } from '../run.ts';

/** A hit, with its zombie as the hit left it. */
export type Blow = Extract<GameEvent, { type: 'hit' }> & { readonly zombie: Zombie };

export type Events = readonly (Exclude<GameEvent, { type: 'hit' }> | Blow)[];

export interface Move {
  readonly before: Run;
  readonly after: Run;
  /** The whole turn, including what the zombies did. */
  readonly events: Events;
}

export function moveOf(before: Run, after: Run, steps: readonly EventSnapshot[]): Move {
  const events = steps.map(({ event, position }) =>
    event.type === 'hit'
      ? { ...event, zombie: zombieWithDigit(position, event.digit) as Zombie }
      : event,
  );
  return { before, after, events };
}

/** What follows the first event of some kind. It is empty if there is no such event. */
export function following(events: Events, isStart: (event: Events[number]) => boolean): Events {
  const start = events.findIndex(isStart);
  return start < 0 ? [] : events.slice(start + 1);
}

/** The cell of each arrow that the Alien took. */
export function arrowsIn(events: Events): Cell[] {
  return events.flatMap((event) =>
    event.type === 'take' && event.object.points ? event.cell : [],
  );
}

export function blowsIn(events: Events): Blow[] {
  return events.filter((event) => event.type === 'hit');
}

export function blowsBy(cause: Definition, events: Events): Blow[] {
  return blowsIn(events).filter((blow) => blow.cause?.id === cause.id);
}

export function ramsIn(events: Events): Blow[] {
  return blowsIn(events).filter(({ cause }) => !cause);
}

export function isFatal({ zombie }: Blow): boolean {
  return !isAlive(zombie);
}

export function defeatsIn(events: Events): number {
  return blowsIn(events).filter(isFatal).length;
}

export function endsPhase({ zombie, damage }: Blow): boolean {
  return zombie.kind.isBoss === true && damage > 0 && lifeAtStake(zombie) === 0;
}

/** The result of the battle, if this move has won it. */
export function victoryIn({ after }: Move): BattleResult | undefined {
  return outcomeOf(after.game.position) === 'victory' ? after.results.at(-1) : undefined;
}
