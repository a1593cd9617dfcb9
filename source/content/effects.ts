// The effects that several objects, zombies, upgrades or powers have in common.

import { objectAt, sizeOf } from '../engine/board.ts';
import { gain, hit } from '../engine/combat.ts';
import type { Definition, Trait } from '../engine/definitions.ts';
import { type Cell, type Direction, distance, neighbor } from '../engine/grid.ts';
import { TRAIL } from '../engine/objects.ts';
import { isAlive, isWalkable, type Position, type Zombie, zombieAt } from '../engine/position.ts';
import { meet } from '../engine/slide.ts';
import type { Turn } from '../engine/turn.ts';
import { walk } from '../engine/zombies.ts';
import { lastStepOf, slidesOf } from './route.ts';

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

/** Reactions that take the Alien over the border to the far side, so many times a move. */
export function crossingTheBorder(times: number, attack = 0): Trait['on'] {
  return {
    border(turn, event, self) {
      // Another trait has crossed here already, and met something on the far side.
      if (turn.events.at(-1) !== event) return;
      const { direction } = event;
      const { board, alien } = turn.position;
      const { rows, columns } = sizeOf(board);
      const { row, column } = neighbor(alien.cell, direction);
      const far = { row: (row + rows) % rows, column: (column + columns) % columns };
      if (objectAt(board, far)?.isFixed) return;
      if (!veer(turn, direction, 'slips through a wormhole', self, times)) return;
      gain(turn, 'attack', attack, self);
      meet(turn, far, direction);
    },
  };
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
