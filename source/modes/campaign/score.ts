// The score pays for skill. Finishing alone is the smaller part of it.

import { HEALTH, HEALTH_LIFE } from '../../content/objects/classic.ts';
import { cellsHolding } from '../../engine/board.ts';
import { outcomeOf, type Position } from '../../engine/position.ts';
import type { Tally } from '../tally.ts';

/** The points that a run has earned by its play. */
export const NO_MERITS = { moves: 0, speed: 0, life: 0 };
export type Merits = Readonly<typeof NO_MERITS>;

export const POINTS = {
  battle: 50,
  run: 300,
  hint: -50,
  /** For each arrow of a move beyond `LONG_ROUTE`, and each zombie that it defeats beyond the first. */
  arrow: 10,
  defeat: 50,
  /** For each turn that a won battle stays under `PAR_TURNS`. */
  turn: 40,
  /** For a battle that ends at full life. Less life gives its share. */
  life: 100,
};
export const LONG_ROUTE = 6;
export const PAR_TURNS = 7;

/** Adds what one turn has earned. `move` is that turn's tally, and `after` is the position that it left. */
export function meritsAfter(
  merits: Merits,
  move: Tally,
  turnNumber: number,
  after: Position,
): Merits {
  const isWon = outcomeOf(after) === 'victory';
  // Only a move that deals damage counts, and only before turn `PAR_TURNS`, so that stalling earns nothing.
  const earnsPoints = move.damage > 0 && turnNumber < PAR_TURNS;
  const route = POINTS.arrow * Math.max(0, move.chain - LONG_ROUTE);
  // A route grows back, so taking it again must never earn more than the turn costs.
  const moves =
    (isWon ? route : Math.min(route, POINTS.turn)) + POINTS.defeat * Math.max(0, move.sweep - 1);
  return {
    moves: merits.moves + (earnsPoints ? moves : 0),
    speed: merits.speed + (isWon ? POINTS.turn * Math.max(0, PAR_TURNS - turnNumber) : 0),
    life:
      merits.life +
      (isWon ? Math.round((POINTS.life * lifeWithHealth(after)) / after.alien.maxLife) : 0),
  };
}

/** A win collects the health that is left on the board, so lingering for it never pays. */
export function lifeWithHealth({ board, alien }: Position): number {
  return Math.min(alien.maxLife, alien.life + cellsHolding(board, HEALTH).length * HEALTH_LIFE);
}
