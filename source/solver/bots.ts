import type { Chance } from '../engine/chance.ts';
import { DIRECTIONS } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import { advise } from './advice.ts';
import type { Plan } from './search.ts';

/** A bot sees only the position, as a player does. */
export type Bot = (position: Position) => Plan;

export function randomBot(chance: Chance): Bot {
  return () => ({ switches: [], direction: chance.pick(DIRECTIONS) });
}

/** Looks one turn ahead. With no switches allowed, it only picks the best direction. */
export function planningBot(switches: number): Bot {
  return (position) => advise(position, { switches, work: 30_000 }).plan;
}
