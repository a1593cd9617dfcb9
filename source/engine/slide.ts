import { itemAt } from './board.ts';
import { hit } from './combat.ts';
import type { Item } from './content.ts';
import { type Cell, type Direction, neighbour } from './grid.ts';
import { EMPTY, TRAIL } from './items.ts';
import { isAlive, zombieAt } from './position.ts';
import type { Turn } from './turn.ts';

/** The Alien's move, from its launch until something stops it or the game ends. */
export function slide(turn: Turn, direction: Direction): void {
  const { position } = turn;
  position.alien.energy -= position.switched.length;
  position.switched = [];
  turn.heading = direction;
  turn.tell({ type: 'launch', direction });
  while (turn.heading && !turn.isOver) {
    meet(turn, neighbour(position.alien.cell, turn.heading), turn.heading);
  }
  if (turn.isOver) return;
  turn.tell({ type: 'stop', cell: position.alien.cell });
  position.alien.attack = 0;
}

/**
 * The Alien comes to a cell. An obstacle clears the heading before it is told of, so that a trait
 * can send the Alien on.
 */
export function meet(turn: Turn, cell: Cell, direction: Direction): void {
  const item = itemAt(turn.position.board, cell);
  if (!item) {
    turn.heading = undefined;
    turn.tell({ type: 'border', direction });
  } else if (item.isSolid) {
    bump(turn, cell, direction);
  } else if (ram(turn, cell, direction)) {
    enter(turn, cell, direction, item);
  }
}

/** Puts the Alien on a cell, and leaves a trail behind it. */
export function carry(turn: Turn, to: Cell): void {
  const { alien } = turn.position;
  turn.put(alien.cell, TRAIL);
  turn.put(to, EMPTY);
  alien.cell = to;
}

function bump(turn: Turn, cell: Cell, direction: Direction): void {
  turn.heading = undefined;
  turn.tell({ type: 'bump', cell, direction });
  if (!itemAt(turn.position.board, cell)?.isSolid) {
    // A trait has cleared the way. The cell may be across the border, so it is met now.
    if (turn.heading && !turn.isOver) meet(turn, cell, direction);
    return;
  }
  // A foreseen turn cannot know what the rock hid. It never needs to: the Alien does not touch it.
  const item = turn.secrets?.under(cell) ?? EMPTY;
  turn.put(cell, item);
  turn.tell({ type: 'uncover', cell, item });
}

/** Hits the zombie on the cell, if there is one, and returns whether the Alien goes on. */
function ram(turn: Turn, cell: Cell, direction: Direction): boolean {
  const zombie = zombieAt(turn.position, cell);
  if (!zombie) return true;
  hit(turn, zombie, turn.position.alien.attack);
  if (turn.isOver) return false;
  if (!isAlive(zombie)) return true;
  turn.heading = undefined;
  turn.tell({ type: 'repel', digit: zombie.digit, direction });
  return false;
}

function enter(turn: Turn, cell: Cell, direction: Direction, item: Item): void {
  const from = turn.position.alien.cell;
  carry(turn, cell);
  turn.tell({ type: 'slide', from, to: cell, direction, item });
  if (!item.reach || turn.isOver) return;
  item.reach(turn, cell);
  turn.tell({ type: 'take', cell, item });
}
