import { objectAt } from './board.ts';
import { hit } from './combat.ts';
import { type Cell, type Direction, neighbor } from './grid.ts';
import { EMPTY, TRAIL, UNKNOWN } from './objects.ts';
import { isAlive, zombieAt } from './position.ts';
import { cast } from './power.ts';
import type { Turn } from './turn.ts';

/** Plays the Alien's move until it stops, the game ends, or the turn has `maxEvents` events. */
export function slide(turn: Turn, direction: Direction, maxEvents = Infinity): void {
  const { position } = turn;
  const switches = position.switched.length;
  position.alien.energy -= switches;
  turn.switched = position.switched;
  position.switched = [];
  cast(turn);
  if (turn.isOver) return;
  turn.heading = direction;
  turn.emit({ type: 'launch', direction, switches });
  while (turn.heading && !turn.isOver) {
    if (turn.events.length >= maxEvents) return;
    meet(turn, neighbor(position.alien.cell, turn.heading), turn.heading);
  }
  if (turn.isOver) return;
  turn.emit({ type: 'stop', cell: position.alien.cell });
  position.alien.attack = 0;
}

/**
 * Takes the Alien to its next cell. An obstacle clears the heading before it emits its event, so
 * that a trait can set a new one and keep the move going.
 */
export function meet(turn: Turn, cell: Cell, direction: Direction): void {
  const object = objectAt(turn.position.board, cell);
  if (!object) {
    turn.heading = undefined;
    turn.emit({ type: 'border', direction });
  } else if (object.isSolid) {
    bump(turn, cell, direction);
  } else if (ram(turn, cell, direction)) {
    enter(turn, cell, direction);
  }
}

/** Puts the Alien on a cell, and leaves a trail behind it. */
export function moveAlien(turn: Turn, to: Cell): void {
  const { alien } = turn.position;
  turn.put(alien.cell, turn.behind ?? TRAIL);
  turn.behind = undefined;
  turn.put(to, EMPTY);
  alien.cell = to;
}

function bump(turn: Turn, cell: Cell, direction: Direction): void {
  turn.heading = undefined;
  turn.emit({ type: 'bump', cell, direction });
  if (!objectAt(turn.position.board, cell)?.isSolid) {
    // A trait has removed the obstacle. Enter its cell now, since it may lie across the border.
    if (turn.heading && !turn.isOver) meet(turn, cell, direction);
    return;
  }
  if (objectAt(turn.position.board, cell)?.isFixed) return;
  // A simulated turn cannot know what the rock hid, and branches only if the Alien returns here.
  const object = turn.secrets?.under(cell) ?? UNKNOWN;
  turn.put(cell, object);
  turn.emit({ type: 'uncover', cell, object });
}

/** Hits the zombie on the cell, if there is one, and returns whether the Alien goes on. */
function ram(turn: Turn, cell: Cell, direction: Direction): boolean {
  const zombie = zombieAt(turn.position, cell);
  if (!zombie) return true;
  hit(turn, zombie, turn.position.alien.attack);
  if (turn.isOver) return false;
  if (!isAlive(zombie)) return true;
  turn.heading = undefined;
  turn.emit({ type: 'repel', digit: zombie.digit, direction });
  return false;
}

/** Slides the Alien onto a cell that is free, and takes what lies there. */
export function enter(turn: Turn, cell: Cell, direction: Direction): void {
  const { alien, board, rules } = turn.position;
  const [from, found = EMPTY] = [alien.cell, objectAt(board, cell)];
  const object = found === UNKNOWN ? turn.pick(rules.hideable) : found;
  moveAlien(turn, cell);
  turn.behind = object.leaves;
  turn.emit({ type: 'slide', from, to: cell, direction, object });
  if (object.onEnter && !turn.isOver) {
    object.onEnter(turn, cell);
    turn.emit({ type: 'take', cell, object });
  }
  for (const trait of rules.steppers) if (!turn.isOver) trait.afterStep?.(turn, trait);
}
