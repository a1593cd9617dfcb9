import type { Advice, Message } from '../frontend.ts';

/** One lesson for each turn of the tutorial's battle. The last is repeated on later turns. */
const BATTLE_LESSONS = [
  'This zombie steps, then hits within its range of 2. Tiles marked ! are unsafe to stop on. "If you go" tells what you deal and what you lose. Health (h) adds 20 life.',
  'Your trail has grown back as new objects, so every move makes a new board. Attack starts from 0 each turn. Lay a new route.',
  'A ? after a number means that luck decides where the zombie steps. Ram it from afar, or finish it in one move.',
];

export function battleLesson(turnNumber: number): string {
  return BATTLE_LESSONS[Math.min(turnNumber, BATTLE_LESSONS.length) - 1] as string;
}

const STEER_WITH_KEYS = 'Tab plans: an arrow key for the Alien, one for each arrow, then Enter.';

/** How to lay a route. `wrap` makes the messages around the sentence for each way of input. */
export function howToSteer(wrap: (sentence: string) => Message[]): Advice {
  return {
    typed: wrap('Switch one with "arrow", or ask for "help".'),
    keys: wrap(STEER_WITH_KEYS),
    mouse: wrap(`${STEER_WITH_KEYS} Or drag from the Alien.`),
  };
}
