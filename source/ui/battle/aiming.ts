// Aiming a power: a cursor that goes only to the tiles which the power allows.

import { type Cell, DIRECTIONS, type Direction, distance, sameCell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { powerTargets, withAim } from '../../flow/queries.ts';
import { type DescribedForecast, quickForecastOf } from '../../flow/text/forecast.ts';
import { cellsOn } from '../board/route.ts';
import { vectorOf } from '../geometry.ts';

/** When the cursor looks for its next tile, one step to the side counts as this many steps ahead. */
const SIDESTEP_COST = 3;

/** How far the player has got in aiming the power. */
export interface Aiming {
  /** The position that it was begun in. In any other it is ignored. */
  readonly position: Position;
  readonly cell: Cell;
  /** The tile is settled, and only the direction is missing. */
  readonly isPicked: boolean;
}

/** The allowed tiles on the route in its order, and then the others from the nearest on. */
function targetsInOrder(position: Position, route: readonly Cell[]): Cell[] {
  const rank = (cell: Cell): number => {
    const index = route.findIndex((each) => sameCell(each, cell));
    return index === -1 ? route.length + distance(cell, position.alien.cell) : index;
  };
  return powerTargets(position).toSorted((a, b) => rank(a) - rank(b));
}

/** Where the cursor starts. It prefers the part of the route that lies past the cell `from`. */
export function firstTarget(
  position: Position,
  forecast?: DescribedForecast,
  from?: Cell,
): Cell | undefined {
  const route = cellsOn(forecast);
  const ahead = route.slice(route.findIndex((cell) => from && sameCell(cell, from)) + 1);
  return targetsInOrder(position, [...ahead, ...route])[0];
}

/** The nearest allowed tile in a direction. */
export function targetTowards(position: Position, from: Cell, direction: Direction): Cell {
  const { x, y } = vectorOf(direction);
  const ahead = ({ row, column }: Cell): number =>
    (column - from.column) * x + (row - from.row) * y;
  const cost = (cell: Cell): number =>
    ahead(cell) + SIDESTEP_COST * (distance(cell, from) - ahead(cell));
  const beyond = powerTargets(position).filter((cell) => ahead(cell) > 0);
  return beyond.toSorted((a, b) => cost(a) - cost(b))[0] ?? from;
}

/** The next allowed tile, or the one before. Those on the route come first. */
export function targetAfter(
  position: Position,
  from: Cell,
  by: 1 | -1,
  forecast?: DescribedForecast,
): Cell {
  const targets = targetsInOrder(position, cellsOn(forecast));
  const index = targets.findIndex((cell) => sameCell(cell, from));
  return targets.at((index + by) % targets.length) ?? from;
}

/** The position as if the power were armed under the cursor. One that needs a direction is not yet. */
export function previewOf({ position, cell }: Aiming): Position {
  return position.rules.power?.takesDirection ? position : withAim(position, { cell });
}

/** The aimed move, for each way that the power could point from the cursor. */
export function forecastsByWay({ position, cell }: Aiming, aimed: Direction): DescribedForecast[] {
  return DIRECTIONS.map((direction) => ({
    ...quickForecastOf(withAim(position, { cell, direction }), aimed),
    direction,
  }));
}
