import type { GameEvent } from '../engine/events.ts';
import type { NarratedStep } from '../flow/frontend.ts';
import type { Speed } from '../storage/preferences.ts';

/** How long each event stays on screen at normal speed, in milliseconds. */
const DURATIONS: Readonly<Record<GameEvent['type'], number>> = {
  launch: 20,
  slide: 60,
  leap: 200,
  take: 0,
  gain: 80,
  hit: 340,
  defeat: 260,
  border: 0,
  bump: 140,
  repel: 0,
  uncover: 240,
  stop: 80,
  refill: 200,
  walk: 200,
  stay: 150,
  miss: 90,
  wound: 340,
  effect: 260,
};

const PAUSE = 1100;

/** Long routes and large crowds speed up, so that neither half of a round drags. */
const LONGEST_HALF = 1900;

const FACTORS: Readonly<Record<Speed, number>> = { slow: 2, normal: 1, fast: 0.4, instant: 0 };

/** When each step ends, counted from the start of the first. */
export function endTimes(steps: readonly NarratedStep[], speed: Speed): number[] {
  const durations = steps.map(({ event }) => DURATIONS[event.type]);
  const replyStart = steps.findIndex(({ event }) => event.type === 'stop') + 1;
  let time = 0;
  return [durations.slice(0, replyStart), durations.slice(replyStart)].flatMap((half) => {
    const squeeze = Math.min(1, LONGEST_HALF / half.reduce((sum, duration) => sum + duration, 1));
    return half.map((duration) => {
      time += duration * squeeze * FACTORS[speed];
      return time;
    });
  });
}

export function pauseTime(speed: Speed): number {
  return PAUSE * FACTORS[speed];
}
