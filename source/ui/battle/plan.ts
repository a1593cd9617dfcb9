// Steering: the player drives the route, one key for each arrow.

import {
  type Cell,
  DIRECTIONS,
  type Direction,
  includesCell,
  sameCell,
} from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import {
  atDeparture,
  canSwitch,
  hasEnergyLimit,
  isLaidArrow,
  objectAt,
  switchArrow,
} from '../../flow/queries.ts';
import { type DescribedForecast, forecastOf, quickForecastOf } from '../../flow/text/forecast.ts';
import { DIRECTION_MARKS } from '../marks.ts';
import type { Aiming } from './aiming.ts';

const KEEP = 'keep';
const SWITCH_BACK = 'switch back';

/** Where the player has got to in planning a turn. */
export interface Planning {
  /** The turn that it was made for. On any other turn it is ignored. */
  readonly turn: number;
  readonly direction?: Direction;
  /** The cursor is on an arrow, or on the next one after a cell; without either, on the Alien. */
  readonly on?: Cell;
  readonly after?: Cell;
  /** A move that would lose the game, and has been refused once in that position. */
  readonly warned?: { readonly direction: Direction; readonly position: Position };
  /** The line of the forecast that was clicked last. A second click on it goes. */
  readonly clicked?: Direction;
  readonly aiming?: Aiming;
  /** The power was armed, and the cursor has not moved since. */
  readonly hasJustArmed?: boolean;
  /** Where the power was aimed until it was just taken back. Aiming starts there again. */
  readonly lastTarget?: Cell;
}

/** A plan as it stands on the board. */
export interface PlanView {
  readonly forecast: DescribedForecast | undefined;
  /** The Alien's cell, and then each arrow on the route. */
  readonly places: readonly Cell[];
  /** The place that the cursor is on. */
  readonly index: number;
}

export function planViewOf({ direction, on, after }: Planning, position: Position): PlanView {
  const mark = on ?? after;
  const forecast = direction && forecastBeyond(position, direction, mark);
  const places = [atDeparture(position).alien.cell, ...(forecast?.arrows ?? [])];
  // An undo may have taken the cursor's arrow off the route.
  const found = mark ? places.findIndex((cell) => sameCell(cell, mark)) : -1;
  return {
    forecast,
    places,
    index: found === -1 ? 0 : Math.min(found + (on ? 0 : 1), places.length - 1),
  };
}

/** A forecast that reaches past a cell. The quick one will do, unless it ends at or before that cell. */
export function forecastBeyond(
  position: Position,
  direction: Direction,
  cell: Cell | undefined,
): DescribedForecast {
  const quick = quickForecastOf(position, direction);
  const isEnough = includesCell([quick.start, ...quick.arrows].slice(0, -1), cell ?? quick.start);
  return isEnough ? quick : forecastOf(position, direction);
}

/** The direction whose route has the most arrows, of those that reach a cell if any does. */
export function richestDirection(position: Position, through?: Cell): Direction {
  const worth = (way: Direction): number => {
    const { arrows } = forecastOf(position, way);
    return (
      arrows.length + (through && includesCell(arrows, through) ? Number.MAX_SAFE_INTEGER / 2 : 0)
    );
  };
  return DIRECTIONS.reduce((best, way) => (worth(way) > worth(best) ? way : best));
}

/** The way that an arrow will point as the Alien sets off. */
export function pointsAt(position: Position, cell: Cell): Direction | undefined {
  return objectAt(atDeparture(position).board, cell)?.points;
}

/** What each direction key does to an arrow, as in "↑↓← switch (1 energy), → keep". */
export function arrowKeysCaption(position: Position, cell: Cell): string {
  const effectOf = (direction: Direction): string => {
    if (pointsAt(position, cell) === direction) return KEEP;
    if (isLaidArrow(position, cell)) return 'switch (free)';
    if (!canSwitch(position, cell)) return 'no energy to switch';
    const cost =
      switchArrow(position, { cell, direction }).switched.length - position.switched.length;
    if (cost < 0) return SWITCH_BACK;
    return cost > 0 && hasEnergyLimit(position) ? 'switch (1 energy)' : 'switch arrow';
  };
  const keys = new Map<string, string>();
  for (const way of DIRECTIONS)
    keys.set(effectOf(way), (keys.get(effectOf(way)) ?? '') + DIRECTION_MARKS[way]);
  // Switching comes first, since the other two are understood only after it.
  const placeOf = (effect: string): number => [SWITCH_BACK, KEEP].indexOf(effect);
  return [...keys]
    .sort(([a], [b]) => placeOf(a) - placeOf(b))
    .map(([effect, marks]) => `${marks} ${effect}`)
    .join(', ');
}
