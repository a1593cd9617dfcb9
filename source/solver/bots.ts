import { DIRECTIONS } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import type { Random } from '../engine/random.ts';
import { findBestPlan } from './best-plan.ts';
import type { Plan } from './search.ts';

/** A bot sees only the position, as a player does. */
export type Bot = (position: Position) => Plan;

export function randomBot(random: Random): Bot {
  return () => ({ switches: [], direction: random.pick(DIRECTIONS) });
}

/** Looks one turn ahead. With no switches allowed, it only picks the best direction. */
export function planningBot(switches: number): Bot {
  return (position) => findBestPlan(position, { switches, work: 30_000 }).plan;
}
