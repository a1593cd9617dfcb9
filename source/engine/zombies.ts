import { objectAt } from './board.ts';
import { wound } from './combat.ts';
import { type Cell, DIRECTIONS, type Direction, distance, neighbor } from './grid.ts';
import { EMPTY } from './objects.ts';
import { isAlive, isVacant, type Position, type Zombie } from './position.ts';
import type { Turn } from './turn.ts';

export function playZombieTurn(turn: Turn, zombie: Zombie): void {
  if (!isAlive(zombie) || turn.isOver) return;
  if (zombie.isFrozen) turn.emit({ type: 'effect', digit: zombie.digit, text: 'loses its turn' });
  else zombie.kind.act(turn, zombie);
  zombie.wasFrozen = zombie.isFrozen && zombie.kind.isBoss === true;
  zombie.isFrozen = false;
}

/** The ways that a zombie could step from a cell. */
export function freeDirections(position: Position, from: Cell): Direction[] {
  return DIRECTIONS.filter((direction) => isVacant(position, neighbor(from, direction)));
}

/** A zombie takes one step, and destroys whatever lies there. */
export function walk(turn: Turn, zombie: Zombie, direction: Direction, isShoved = false): void {
  const to = neighbor(zombie.cell, direction);
  const trampled = objectAt(turn.position.board, to) ?? EMPTY;
  zombie.cell = to;
  turn.put(to, EMPTY);
  turn.emit({ type: 'walk', digit: zombie.digit, direction, to, trampled, isShoved });
  trampled.onTrample?.(turn, zombie);
}

export function strike(turn: Turn, zombie: Zombie, isInReach: boolean): void {
  if (isInReach) wound(turn, zombie.attack, zombie.digit);
  else turn.emit({ type: 'miss', digit: zombie.digit });
}

export function isInRange(zombie: Zombie, from: Cell, target: Cell): boolean {
  return distance(from, target) <= zombie.range;
}

/** A copy of a zombie that stands on a cell, and has no more steps to take. */
export function standingOn(zombie: Zombie, cell: Cell): Zombie {
  return { ...zombie, cell, intent: zombie.intent && { ...zombie.intent, path: [] } };
}
