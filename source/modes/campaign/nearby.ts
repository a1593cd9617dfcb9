import { hit } from '../../engine/combat.ts';
import type { Entry } from '../../engine/content.ts';
import { type Cell, distance } from '../../engine/grid.ts';
import { TRAIL } from '../../engine/items.ts';
import { isAlive, type Zombie } from '../../engine/position.ts';
import type { Turn } from '../../engine/turn.ts';

export function zombiesWithin(turn: Turn, cell: Cell, steps: number): Zombie[] {
  return turn.position.zombies.filter(
    (zombie) => isAlive(zombie) && distance(zombie.cell, cell) <= steps,
  );
}

/** Every blast reaches this many steps, so that the player has one distance to learn. */
export const BLAST = 2;

export function blast(turn: Turn, cell: Cell, force: number, cause: Entry): void {
  for (const zombie of zombiesWithin(turn, cell, BLAST)) hit(turn, zombie, force, cause);
}

export function freeze(turn: Turn, zombie: Zombie): void {
  if (!isAlive(zombie) || zombie.isStunned) return;
  zombie.isStunned = true;
  turn.tell({ type: 'effect', digit: zombie.digit, says: 'is frozen', cells: [zombie.cell] });
}

export function hasCrossedTrail(turn: Turn): boolean {
  return turn.events.some((event) => event.type === 'slide' && event.item === TRAIL);
}
