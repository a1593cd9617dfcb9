import { sizeOf } from '../engine/board.ts';
import { gain, hit } from '../engine/combat.ts';
import type { Definition } from '../engine/definitions.ts';
import { type Cell, type Direction, distance, neighbor } from '../engine/grid.ts';
import { TRAIL } from '../engine/objects.ts';
import { isAlive, isWalkable, type Position, type Zombie, zombieAt } from '../engine/position.ts';
import type { Turn } from '../engine/turn.ts';
import { walk } from '../engine/zombies.ts';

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
  if (!isAlive(zombie) || zombie.isFrozen || zombie.wasFrozen) return;
  zombie.isFrozen = true;
  turn.emit({ type: 'effect', digit: zombie.digit, text: 'is frozen', cells: [zombie.cell] });
}

/** Pushes a zombie one cell, which spoils its announced walk. If blocked, it is hit for `force`. */
export function shove(
  turn: Turn,
  zombie: Zombie,
  direction: Direction,
  force: number,
  cause: Definition,
): void {
  if (!isAlive(zombie) || turn.isOver) return;
  const to = neighbor(zombie.cell, direction);
  if (isWalkable(turn.position, to) && !zombie.kind.isBoss) {
    zombie.intent &&= { ...zombie.intent, path: [] };
    walk(turn, zombie, direction, true);
    return;
  }
  const other = zombieAt(turn.position, to);
  hit(turn, zombie, force, cause);
  if (other) hit(turn, other, force, cause);
  if (!turn.isOver) turn.emit({ type: 'slam', digit: zombie.digit, cell: zombie.cell });
}

/** Adds a share of the attack gathered so far. */
export function multiplyAttack(turn: Turn, share: number, cause: Definition): void {
  gain(
    turn,
    'attack',
    Math.min(Math.floor(turn.position.alien.attack * share), MAX_MULTIPLIED),
    cause,
  );
}

/** This cap keeps a route through hundreds of multipliers from overflowing the attack. */
const MAX_MULTIPLIED = 1000;

/** Gives a zombie life, up to `limit`. */
export function mend(turn: Turn, zombie: Zombie, amount: number, limit = zombie.startLife): void {
  const gained = Math.min(amount, limit - zombie.life);
  if (!isAlive(zombie) || gained <= 0) return;
  zombie.life += gained;
  turn.emit({
    type: 'effect',
    digit: zombie.digit,
    text: `regains ${gained} life`,
    cells: [zombie.cell],
  });
}

export function isOnRim({ board }: Position, { row, column }: Cell): boolean {
  const { rows, columns } = sizeOf(board);
  return row === 0 || column === 0 || row === rows - 1 || column === columns - 1;
}

export function hasCrossedTrail(turn: Turn): boolean {
  return turn.events.some((event) => event.type === 'slide' && event.object === TRAIL);
}
