import {
  type Cell,
  cellKey,
  type Direction,
  directionTo,
  distance,
  neighbor,
  OPPOSITE,
  sameCell,
} from '../../engine/grid.ts';
import { weaklyMemoized } from '../../flow/memoized.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import type { Point } from '../geometry.ts';

/** One step of a route, or one leap. */
export interface Leg {
  readonly from: Cell;
  readonly to: Cell;
  /** Missing for a leap. */
  readonly direction?: Direction;
  /** The route also takes this step the other way, so each keeps to its own side. */
  readonly isTwoWay: boolean;
}

/** A forecast's route, as it is drawn. */
export interface Route {
  readonly legs: readonly Leg[];
  /** The attack after each cell that adds some, in order. */
  readonly gains: readonly { readonly cell: Cell; readonly attack: number }[];
  /** By `cellKey`. */
  readonly cells: ReadonlySet<number>;
  /** Where the Alien stops, unless it has won by then. */
  readonly landing: Cell | undefined;
}

/** The cursor moves along a route far more often than the route changes. */
export const routeOf = weaklyMemoized(traceRoute);

function traceRoute({ start, route, landing, wins }: DescribedForecast): Route {
  const steps: Omit<Leg, 'isTwoWay'>[] = [];
  const gains: { cell: Cell; attack: number }[] = [];
  let [at, attack] = [start, 0];
  const stepTo = (to: Cell): void => {
    // A ram that fells its zombie is followed by a slide over the same step.
    const last = steps.at(-1);
    if (last && sameCell(last.from, at) && sameCell(last.to, to)) return;
    const way = directionTo(at, to);
    steps.push({ from: at, to, direction: distance(at, to) === 1 ? way : OPPOSITE[way] });
  };
  for (const event of route) {
    if (event.type === 'hit') stepTo(event.cell);
    if (event.type === 'slide') stepTo(event.to);
    if (event.type === 'leap') steps.push({ from: at, to: event.to });
    if (event.type === 'slide' || event.type === 'leap') at = event.to;
    if (event.type === 'gain') {
      attack += event.amount;
      if (gains.at(-1)?.cell === at) gains.pop();
      gains.push({ cell: at, attack });
    }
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

/** The unit step of a direction on the screen. */
export function vectorOf(direction: Direction): Point {
  const { row, column } = neighbor({ row: 0, column: 0 }, direction);
  return { x: column, y: row };
}
