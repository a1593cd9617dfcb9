import { itemAt } from './board.ts';
import { wound } from './combat.ts';
import { type Cell, type Direction, distance, neighbour } from './grid.ts';
import { EMPTY } from './items.ts';
import { isAlive, type Zombie } from './position.ts';
import type { Turn } from './turn.ts';

/** One zombie's turn. */
export function actZombie(turn: Turn, zombie: Zombie): void {
  if (!isAlive(zombie) || turn.isOver) return;
  if (zombie.isStunned) turn.tell({ type: 'effect', digit: zombie.digit, says: 'loses its turn' });
  else zombie.kind.act(turn, zombie);
  zombie.isStunned = false;
}

/** A zombie takes one step, and destroys whatever lies there. */
export function shamble(turn: Turn, zombie: Zombie, direction: Direction): void {
  const to = neighbour(zombie.cell, direction);
  const crushed = itemAt(turn.position.board, to) ?? EMPTY;
  zombie.cell = to;
  turn.put(to, EMPTY);
  turn.tell({ type: 'shamble', digit: zombie.digit, direction, to, crushed });
  crushed.trample?.(turn, zombie);
}

export function strike(turn: Turn, zombie: Zombie, isInReach: boolean): void {
  if (isInReach) wound(turn, zombie.attack, zombie.digit);
  else turn.tell({ type: 'miss', digit: zombie.digit });
}

export function isInRange(zombie: Zombie, from: Cell, target: Cell): boolean {
  return distance(from, target) <= zombie.range;
}
