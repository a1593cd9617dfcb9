import {
  type Cell,
  cellKey,
  type Direction,
  directionTo,
  distance,
  OPPOSITE,
  sameCell,
} from '../../engine/grid.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import type { Point } from '../geometry.ts';
import { isInView, type Region } from './camera.ts';

/** One step of a route, or one leap. */
export interface Leg {
  readonly from: Cell;
  readonly to: Cell;
  /** Missing for a leap. */
  readonly direction?: Direction;
  /** The route also takes this step the other way, so each keeps to its own side. */
  readonly isTwoWay: boolean;
}

/** The part of a forecast's route that is in view, as it is drawn. */
export interface Route {
  readonly legs: readonly Leg[];
  /** The attack after each cell that adds some, in order. */
  readonly gains: readonly { readonly cell: Cell; readonly attack: number }[];
  /** By `cellKey`. */
  readonly cells: ReadonlySet<number>;
  /** Where the Alien stops, unless it has won by then. */
  readonly landing: Cell | undefined;
}

export function routeOf({ start, route, landing, wins }: DescribedForecast, region: Region): Route {
  const steps: Omit<Leg, 'isTwoWay'>[] = [];
  const gains: { cell: Cell; attack: number }[] = [];
  let at = start;
  let attack = 0;
  const stepTo = (to: Cell, isLeap = false): void => {
    if (!isInView(region, at) && !isInView(region, to)) return;
    // A ram that fells its zombie is followed by a slide over the same step.
    const last = steps.at(-1);
    if (last && sameCell(last.from, at) && sameCell(last.to, to)) return;
    const way = directionTo(at, to);
    const direction = distance(at, to) === 1 ? way : OPPOSITE[way];
    steps.push({ from: at, to, direction: isLeap ? undefined : direction });
  };
  for (const event of route) {
    if (event.type === 'gain') {
      attack += event.amount;
      if (gains.at(-1)?.cell === at) gains.pop();
      if (isInView(region, at)) gains.push({ cell: at, attack });
    } else if (event.type === 'slide' || event.type === 'leap') {
      stepTo(event.to, event.type === 'leap');
      at = event.to;
    } else if (event.type === 'hit') stepTo(event.cell);
  }
  const taken = new Set(steps.map(({ from, to }) => stepKey(from, to)));
  return {
    legs: steps.map(({ from, to, direction }) => ({
      from,
      to,
      direction,
      isTwoWay: taken.has(stepKey(to, from)),
    })),
    gains,
    cells: new Set([start, ...steps.map(({ to }) => to)].map(cellKey)),
    landing: wins === 'surely' ? undefined : landing,
  };
}

function stepKey(from: Cell, to: Cell): number {
  return cellKey(from) * 2 ** 14 + cellKey(to);
}

const VECTORS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** The unit step of a direction on the screen. */
export function vectorOf(direction: Direction): Point {
  return VECTORS[direction];
}
