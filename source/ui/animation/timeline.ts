import type { EventSnapshot, GameEvent } from '../../engine/events.ts';
import { type Cell, directionTo, distance } from '../../engine/grid.ts';
import type { Outcome, Position } from '../../engine/position.ts';
import { outcomeOf } from '../../flow/queries.ts';
import { crossfireIn } from '../../flow/text/crossfire.ts';
import type { Speed } from '../../storage/preferences.ts';

/** How long each event holds the turn up at normal speed, in milliseconds. Its effect may linger. */
const DURATIONS: Readonly<Record<GameEvent['type'], number>> = {
  launch: 20,
  power: 260,
  boost: 0,
  slide: 85,
  leap: 220,
  take: 0,
  gain: 35,
  hit: 340,
  defeat: 220,
  border: 0,
  bump: 140,
  repel: 0,
  uncover: 220,
  stop: 100,
  refill: 260,
  walk: 190,
  slam: 0,
  stay: 120,
  miss: 50,
  wound: 380,
  effect: 240,
};

/** A slide through a zombie is slow enough to be seen. */
const PASS = 320;

/** Long routes and large crowds speed up, so that neither half of a round drags. The player's own half gets more. */
const LONGEST = { move: 1500, reply: 1000 };

/** The blow that decides a board is slowed by this factor, and the last frame is held this long. */
const FINALE = { slowdown: 1.8, duration: 1400 };

/** What every duration is multiplied by. */
export const SPEED_FACTORS: Readonly<Record<Speed, number>> = {
  slow: 2,
  normal: 1,
  fast: 0.4,
  instant: 0,
};

/** A step with its place in time. */
export interface Cue extends EventSnapshot {
  readonly before: Position;
  readonly start: number;
  readonly end: number;
  /** When its change shows: a blow has to arrive first. */
  readonly impact: number;
  /** Where the thing before it happened, which is where a shot comes from. */
  readonly source: Cell;
  /** How many zombies have fallen, and how many arrows were taken, up to here. */
  readonly defeats: number;
  readonly arrows: number;
}

/** A turn laid out in time, at normal speed. */
export interface Timeline {
  readonly cues: readonly Cue[];
  readonly duration: number;
  readonly outcome: Outcome | undefined;
}

export function timelineOf(start: Position, steps: readonly EventSnapshot[]): Timeline {
  const outcome = outcomeOf(steps.at(-1)?.position ?? start);
  const durations = durationsOf(steps, outcome !== undefined);
  const crossfire = crossfireIn(
    steps.map(({ event }) => event),
    steps.at(-1)?.position ?? start,
  );
  let last = { position: start, end: 0, source: start.alien.cell, defeats: 0, arrows: 0 };
  const cues = steps.map(({ event, position }, index): Cue => {
    const duration = durations[index] ?? 0;
    const isBlow = event.type === 'hit' || event.type === 'wound';
    const cue = {
      event,
      position,
      before: last.position,
      start: last.end,
      end: last.end + duration,
      impact: last.end + (isBlow ? duration * 0.35 : 0),
      source: crossfire.get(event)?.cell ?? last.source,
      defeats: last.defeats + Number(event.type === 'defeat'),
      arrows: last.arrows + Number(event.type === 'take' && event.object.points !== undefined),
    };
    last = { ...cue, source: placeOf(event) ?? last.source };
    return cue;
  });
  return { cues, outcome, duration: last.end + (outcome ? FINALE.duration : 0) };
}

/** Whether the Alien slides through a zombie, and so two cells at once. */
export function isPass(event: GameEvent): boolean {
  if (event.type !== 'slide') return false;
  return (
    distance(event.from, event.to) > 1 && directionTo(event.from, event.to) === event.direction
  );
}

function durationsOf(steps: readonly EventSnapshot[], isDecisive: boolean): number[] {
  const durations = steps.map(({ event }) => (isPass(event) ? PASS : DURATIONS[event.type]));
  // A move that decides the board has no stop.
  const end = steps.findIndex(({ event }) => event.type === 'stop') + 1 || steps.length;
  const lastBlow = isDecisive
    ? steps.findLastIndex(({ event }) => event.type === 'hit' || event.type === 'wound')
    : -1;
  return [
    ...squeezed(durations.slice(0, end), LONGEST.move),
    ...squeezed(durations.slice(end), LONGEST.reply),
  ].map((duration, index) => (index === lastBlow ? DURATIONS.hit * FINALE.slowdown : duration));
}

function squeezed(durations: readonly number[], longest: number): number[] {
  const factor = Math.min(1, longest / durations.reduce((sum, duration) => sum + duration, 1));
  return durations.map((duration) => duration * factor);
}

function placeOf(event: GameEvent): Cell | undefined {
  // One cause may deal several blows, which all come from the same place.
  if (event.type === 'hit') return event.cause ? undefined : event.cell;
  if ('to' in event) return event.to;
  return 'cell' in event ? event.cell : undefined;
}
