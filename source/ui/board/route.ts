// A route as one unbroken line. Where it runs along a row or a column again it takes another lane,
// so the eye can follow it, and an arrow lies only on the stretch that takes it.

import type { BoardObject } from '../../engine/definitions.ts';
import type { GameEvent } from '../../engine/events.ts';
import {
  type Cell,
  CLOCKWISE,
  cellKey,
  type Direction,
  directionTo,
  distance,
  OPPOSITE,
} from '../../engine/grid.ts';
import { weaklyMemoized } from '../../flow/memoized.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';

/** The lanes of a row or a column. A fourth pass shares the first lane. */
const LANES = 3;

/** A place within a cell: where a lane of its row meets a lane of its column. Lane 0 is the middle. */
export interface Waypoint {
  readonly cell: Cell;
  readonly rowLane: number;
  readonly columnLane: number;
}

/** A straight piece of the line. It may go over the border and come in on the other side. */
export interface Leg {
  readonly from: Waypoint;
  readonly to: Waypoint;
  readonly direction: Direction;
  /** A slide goes to another cell, and a U-turn changes lanes. The others end at the cell's edge. */
  readonly kind: 'slide' | 'u-turn' | 'ram' | 'bump';
  /** The arrow or mirror that the Alien takes at its end. */
  readonly deflector?: BoardObject;
}

export interface Route {
  /** In order. After a leap, a leg starts where the last one did not end. */
  readonly legs: readonly Leg[];
  /** All that the Alien passes or meets, by `cellKey`. */
  readonly cells: ReadonlySet<number>;
  /** Where the Alien stops, unless it has won by then. */
  readonly landing: Cell | undefined;
}

/** A leg between cells, with the straight stretch that it is a part of. */
interface Step extends Omit<Leg, 'from' | 'to'> {
  readonly from: Cell;
  readonly to: Cell;
  readonly stretch: Stretch;
}

interface Stretch {
  readonly axis: 'rowLane' | 'columnLane';
  readonly steps: Step[];
  lane: number;
}

export const routeOf = weaklyMemoized((forecast: DescribedForecast): Route => {
  const stretches = stretchesOf(forecast);
  assignLanes(stretches);
  const steps = stretches.flatMap((stretch) => stretch.steps);
  return {
    legs: steps.map((step, index) => {
      const [last, next] = [steps[index - 1], steps[index + 1]];
      const { from, to, direction, kind, deflector } = step;
      return {
        from: waypointOf(from, step, last?.to === from ? last : undefined),
        to: waypointOf(to, step, next?.from === to ? next : undefined),
        direction,
        kind,
        deflector,
      };
    }),
    cells: new Set([forecast.start, ...cellsOn(forecast)].map(cellKey)),
    landing: forecast.wins === 'surely' ? undefined : forecast.landing,
  };
});

/** Every cell that a route passes or meets, in order. */
export function cellsOn(forecast: DescribedForecast | undefined): Cell[] {
  return (forecast?.route ?? []).flatMap((event) =>
    'to' in event ? event.to : 'cell' in event ? event.cell : [],
  );
}

function stretchesOf({ start, route }: DescribedForecast): Stretch[] {
  const stretches: Stretch[] = [];
  let at = start;
  const add = (part: Pick<Step, 'direction' | 'kind' | 'deflector'>, to = at): void => {
    let last = stretches.at(-1)?.steps.at(-1);
    if (last?.to !== at) last = undefined;
    if (last?.direction === OPPOSITE[part.direction])
      add({ direction: CLOCKWISE[part.direction], kind: 'u-turn' });
    const isAcross = part.direction === 'left' || part.direction === 'right';
    if (last?.direction !== part.direction)
      stretches.push({ axis: isAcross ? 'rowLane' : 'columnLane', steps: [], lane: 0 });
    const stretch = stretches.at(-1) as Stretch;
    stretch.steps.push({ ...part, from: at, to, stretch });
    at = to;
  };
  const events = route.filter(({ type }) => type !== 'gain' && type !== 'repel');
  for (const [index, event] of events.entries()) {
    const direction = headingOf(event, at);
    const next = events[index + 1];
    if (event.type === 'leap') at = event.to;
    else if (event.type === 'slide') {
      const { object } = event;
      const deflector = object.points || object.id.startsWith('mirror') ? object : undefined;
      add({ direction: event.direction, kind: 'slide', deflector }, event.to);
      // An obstacle is marked only if it stops or turns the Alien.
    } else if (direction && !(next && headingOf(next, at) === direction))
      add({ direction, kind: event.type === 'hit' ? 'ram' : 'bump' });
  }
  return stretches;
}

function headingOf(event: GameEvent, at: Cell): Direction | undefined {
  if (event.type !== 'hit') return 'direction' in event ? event.direction : undefined;
  const way = directionTo(at, event.cell);
  return distance(at, event.cell) === 1 ? way : OPPOSITE[way];
}

/** Gives each stretch the first lane that is free in all its cells. */
function assignLanes(stretches: readonly Stretch[]): void {
  // For each cell, a bit for each lane that is in use.
  const used = { rowLane: new Map<number, number>(), columnLane: new Map<number, number>() };
  const use = (axis: Stretch['axis'], key: number, lane: number): unknown =>
    used[axis].set(key, (used[axis].get(key) ?? 0) | (1 << lane));
  for (const stretch of stretches) {
    const { axis, steps } = stretch;
    const keys = steps.flatMap(({ from, to }) => [cellKey(from), cellKey(to)]);
    const busy = keys.reduce((bits, key) => bits | (used[axis].get(key) ?? 0), 0);
    while (busy & (1 << stretch.lane)) stretch.lane += 1;
    stretch.lane %= LANES;
    for (const key of keys) use(axis, key, stretch.lane);
    // A later stretch must not cross an arrow that this one goes straight through.
    for (const { to, deflector } of steps.slice(0, -1))
      if (deflector) use(axis === 'rowLane' ? 'columnLane' : 'rowLane', cellKey(to), 0);
  }
}

/** Where a step meets the one before or after it. */
function waypointOf(cell: Cell, step: Step, other: Step | undefined): Waypoint {
  const lanes = { rowLane: 0, columnLane: 0 };
  for (const { stretch } of other ? [other, step] : [step]) lanes[stretch.axis] = stretch.lane;
  return { cell, ...lanes };
}

export function isWrapping({ from, to, direction, kind }: Leg): boolean {
  return kind === 'slide' && directionTo(from.cell, to.cell) !== direction;
}

/** Whether a leg rams a zombie and goes on through it. */
export function isPassing(leg: Leg): boolean {
  return leg.kind === 'slide' && !isWrapping(leg) && distance(leg.from.cell, leg.to.cell) > 1;
}

/** The arrows and mirrors that a route takes, each at its place on the line. */
export function deflectorsOf({ legs }: Route): { object: BoardObject; waypoint: Waypoint }[] {
  return legs.flatMap(({ to, deflector }, index) => {
    // At a U-turn, the arrow is drawn on the lane by which the route leaves.
    const next = legs[index + 1];
    return deflector ? { object: deflector, waypoint: next?.kind === 'u-turn' ? next.to : to } : [];
  });
}
