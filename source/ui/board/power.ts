// How an armed power changes what the board shows.

import type { Position } from '../../engine/position.ts';
import { atDeparture, objectAt, zombieWithDigit } from '../../flow/queries.ts';
import { isInView, type Region } from './camera.ts';
import type { BoardView } from './describe.ts';
import type { PowerMark } from './display-list.ts';

/** A replay's forecast brings the position that was recorded, since it has no rules to cast a power. */
export function departureOf({ position, forecast, moment }: BoardView): Position {
  if (moment || !position.armed) return position;
  return forecast?.departure ?? atDeparture(position);
}

/** Everything stands where an armed power will put it. Lives are as they are, since tags show what changes. */
export function shownPosition(view: BoardView): Position {
  const [{ position }, departure] = [view, departureOf(view)];
  if (departure === position) return position;
  const zombies = position.zombies.map((zombie) => {
    const { cell, intent } = zombieWithDigit(departure, zombie.digit) ?? zombie;
    return { ...zombie, cell, intent };
  });
  const alien = { ...position.alien, cell: departure.alien.cell };
  return { ...position, board: departure.board, alien, zombies };
}

export function powerMarkOf({ position, power }: BoardView, region: Region): PowerMark | undefined {
  const { armed, board } = position;
  if (!armed || !isInView(region, armed.cell)) return undefined;
  const direction = objectAt(board, armed.cell)?.points ? undefined : armed.direction;
  return { id: `power-${power}`, cell: armed.cell, direction };
}
