import { objectAt, sizeOf } from '../engine/board.ts';
import { gain, hit } from '../engine/combat.ts';
import type { Definition, Trait } from '../engine/definitions.ts';
import type { GameEvent } from '../engine/events.ts';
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
  if (force === 0) return;
  for (const zombie of zombiesWithin(turn, cell, BLAST_RADIUS)) hit(turn, zombie, force, cause);
}

export function canFreeze(zombie: Zombie): boolean {
  return isAlive(zombie) && !zombie.isFrozen && !zombie.wasFrozen;
}

export function freeze(turn: Turn, zombie: Zombie): void {
  if (!canFreeze(zombie)) return;
  zombie.isFrozen = true;
  turn.emit({ type: 'effect', digit: zombie.digit, text: 'is frozen', cells: [zombie.cell] });
}

/** A push. A zombie that is blocked is hit for `force`, and so is one that blocks it. */
interface Push {
  readonly direction: Direction;
  readonly steps: number;
  readonly force: number;
}

/** Pushes a zombie, which spoils its announced walk. */
export function shove(turn: Turn, zombie: Zombie, push: Push, cause: Definition): void {
  if (!zombie.kind.isBoss) zombie.intent &&= { ...zombie.intent, path: [] };
  for (let step = 0; step < push.steps && isAlive(zombie) && !turn.isOver; step++) {
    const to = neighbor(zombie.cell, push.direction);
    if (zombie.kind.isBoss || !isWalkable(turn.position, to)) {
      const other = zombieAt(turn.position, to);
      for (const each of other ? [zombie, other] : [zombie]) hit(turn, each, push.force, cause);
      if (!turn.isOver) turn.emit({ type: 'slam', digit: zombie.digit, cell: zombie.cell });
      return;
    }
    walk(turn, zombie, push.direction, true);
  }
}

/** Sends an Alien that has met something on its way again, unless another trait has. Returns whether it did. */
export function veer(
  turn: Turn,
  way: Direction,
  text: string,
  trait: Trait,
  times: number,
): boolean {
  // Another trait may have taken the Alien past its obstacle, and stopped it short there.
  const hasSlidOn = lastStepOf(turn) === 'slide';
  if (turn.heading || turn.isOver || hasSlidOn || !turn.spend(trait, times)) return false;
  turn.heading = way;
  turn.emit({ type: 'effect', text });
  return true;
}

/** The last thing that the Alien did on its way: it slid a tile, or it met an obstacle. */
export function lastStepOf({ events }: Turn): GameEvent['type'] | undefined {
  return events.findLast(({ type }) => ['slide', 'border', 'bump', 'repel'].includes(type))?.type;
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

export function lastRamOf({ events }: Turn): Extract<GameEvent, { type: 'hit' }> | undefined {
  return events.filter((event) => event.type === 'hit').findLast(({ cause }) => !cause);
}

export function hasRammed(turn: Turn): boolean {
  return lastRamOf(turn) !== undefined;
}

export function hasCrossedTrail(turn: Turn): boolean {
  return turn.events.some((event) => event.type === 'slide' && event.object === TRAIL);
}

export type Slide = Extract<GameEvent, { type: 'slide' }>;

export function slidesOf(events: readonly GameEvent[]): Slide[] {
  return events.filter((event) => event.type === 'slide');
}

/** How many tiles the Alien has just slid in one direction, without turning. */
export function runUpOf({ events }: Turn, direction: Direction | undefined): number {
  const slides = slidesOf(events);
  return slides.length - 1 - slides.findLastIndex((slide) => slide.direction !== direction);
}

/** Puts back the arrows and mirrors that the Alien has taken in this move, as they were. Returns their cells. */
export function regrowArrows(turn: Turn): Cell[] {
  const cells: Cell[] = [];
  for (const { to, object } of slidesOf(turn.events)) {
    const now = objectAt(turn.position.board, to);
    // An iron arrow that was taken only once lies there as a plain one, which may have been twisted.
    const worn = object.leaves && now?.points && !now.variant ? now.points : undefined;
    if (!(object.points || object.bends) || (now !== TRAIL && !worn)) continue;
    turn.put(to, (worn && object.variant?.turned[worn]) || object);
    cells.push(to);
  }
  return cells;
}

/** A percentage of a number, rounded down. */
export function percentOf(value: number, percent: number): number {
  return Math.floor((value * percent) / 100);
}
