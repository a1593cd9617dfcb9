import { itemAt } from '../../engine/board.ts';
import type { ZombieKind } from '../../engine/content.ts';
import { type Cell, DIRECTIONS, distance, neighbour, sameCell } from '../../engine/grid.ts';
import { isAlive, isVacant, type Position, type Zombie } from '../../engine/position.ts';
import { isInRange, shamble, strike } from '../../engine/zombies.ts';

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
