import { hit } from '../engine/combat.ts';
import type { Definition } from '../engine/definitions.ts';
import { type Cell, distance } from '../engine/grid.ts';
import { TRAIL } from '../engine/objects.ts';
import { isAlive, type Zombie } from '../engine/position.ts';
import type { Turn } from '../engine/turn.ts';

export function zombiesWithin(turn: Turn, cell: Cell, steps: number): Zombie[] {
  return turn.position.zombies.filter(
    (zombie) => isAlive(zombie) && distance(zombie.cell, cell) <= steps,
  );
}

/** Every blast reaches this many steps, so that the player has one distance to learn. */
export const BLAST_RADIUS = 2;

export function blast(turn: Turn, cell: Cell, force: number, cause: Definition): void {
  for (const zombie of zombiesWithin(turn, cell, BLAST_RADIUS)) hit(turn, zombie, force, cause);
}

export function freeze(turn: Turn, zombie: Zombie): void {
  if (!isAlive(zombie) || zombie.isFrozen) return;
  zombie.isFrozen = true;
  turn.emit({ type: 'effect', digit: zombie.digit, text: 'is frozen', cells: [zombie.cell] });
}

export function hasCrossedTrail(turn: Turn): boolean {
  return turn.events.some((event) => event.type === 'slide' && event.object === TRAIL);
}
