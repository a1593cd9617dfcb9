// Positions that random play would seldom reach by itself, for the property tests and the soak.
import { findCells } from '../source/engine/board.ts';
import type { Aim } from '../source/engine/definitions.ts';
import { DIRECTIONS } from '../source/engine/grid.ts';
import { makePosition, type Position } from '../source/engine/position.ts';
import { allowsAim, isPowerReady } from '../source/engine/power.ts';
import type { Run } from '../source/modes/campaign/run.ts';

/** A fresh battle whose zombies have only some of their life left, so that a boss is in any phase. */
export function worn(run: Run, percent: number): Run {
  const { rules, board, alien, zombies } = run.game.position;
  const hurt = zombies.map((zombie) => ({
    ...zombie,
    life: Math.ceil((zombie.life * percent) / 100),
  }));
  return { ...run, game: { ...run.game, position: makePosition(rules, board, alien, hurt) } };
}

/** Every way in which the power could be armed now. */
export function everyAim(position: Position): Aim[] {
  if (!isPowerReady(position)) return [];
  return findCells(position.board)
    .flatMap((cell) => [{ cell }, ...DIRECTIONS.map((direction) => ({ cell, direction }))])
    .filter((aim) => allowsAim(position, aim));
}
