import { itemAt } from './board.ts';
import { wound } from './combat.ts';
import type { ZombieKind } from './content.ts';
import { type Cell, DIRECTIONS, type Direction, distance, neighbour, sameCell } from './grid.ts';
import { EMPTY } from './items.ts';
import { isAlive, isVacant, type Position, type Zombie } from './position.ts';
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

export const WANDERER: ZombieKind = {
  name: 'Zombie',
  about: 'Takes one random step, then attacks if the Alien is within its range.',
  glyph: 'Z',
  hue: 'red',
  act(turn, zombie) {
    const { position } = turn;
    const ways = DIRECTIONS.filter((way) => isVacant(position, neighbour(zombie.cell, way)));
    if (ways.length > 0) shamble(turn, zombie, turn.pick(ways));
    else turn.tell({ type: 'stay', digit: zombie.digit });
    strike(turn, zombie, isInRange(zombie, zombie.cell, position.alien.cell));
  },
  threatens(position, zombie, cell) {
    if (distance(zombie.cell, cell) > zombie.range + 1) return false;
    return placesToStand(position, zombie, cell).some((from) => isInRange(zombie, from, cell));
  },
};

/** Everywhere a wanderer might be after its step, whatever the zombies before it do. */
function placesToStand(position: Position, zombie: Zombie, alienCell: Cell): Cell[] {
  const living = position.zombies.filter(isAlive);
  const steps = DIRECTIONS.map((way) => neighbour(zombie.cell, way)).filter(
    (step) =>
      itemAt(position.board, step) &&
      !sameCell(step, alienCell) &&
      !living.some((later) => later.digit > zombie.digit && sameCell(later.cell, step)),
  );
  const mayBeBoxedIn = steps.every((step) =>
    living.some((earlier) => earlier.digit < zombie.digit && distance(earlier.cell, step) <= 1),
  );
  return mayBeBoxedIn ? [...steps, zombie.cell] : steps;
}
