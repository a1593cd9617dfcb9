import { useState } from 'react';
import { type Cell, DIRECTIONS, type Direction, sameCell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { type DescribedForecast, forecastsOf } from '../../flow/text/forecast.ts';

/** Plan mode: a direction whose route is lit, and perhaps one of its arrows selected. */
export interface Planning {
  /** Missing outside plan mode. */
  readonly forecast: DescribedForecast | undefined;
  readonly arrow: Cell | undefined;
  /** Enters plan mode. Without a direction it takes the route with the most arrows. */
  aim(direction?: Direction): void;
  /** Steps along the route's arrows. Before the first and after the last lies the Alien. */
  step(by: -1 | 1): void;
  select(cell: Cell): void;
  leave(): void;
}

export function usePlanning(position: Position, isPossible: boolean): Planning {
  const [state, setState] = useState<{ direction: Direction; arrow?: Cell }>();
  const forecast = state && isPossible ? forecastsOf(position)[state.direction] : undefined;
  const arrows = forecast?.arrows ?? [];
  // An undo may have taken the selected arrow off the route.
  const index = arrows.findIndex((cell) => state?.arrow && sameCell(cell, state.arrow));
  return {
    forecast,
    arrow: arrows[index],
    aim: (direction = richest(position)) => setState({ direction }),
    step(by) {
      const places = arrows.length + 1;
      setState(state && { ...state, arrow: arrows[((index + 1 + by + places) % places) - 1] });
    },
    select: (arrow) => setState(state && { ...state, arrow }),
    leave: () => setState(undefined),
  };
}

function richest(position: Position): Direction {
  const arrowsOn = (way: Direction): number => forecastsOf(position)[way].arrows.length;
  return DIRECTIONS.reduce((best, way) => (arrowsOn(way) > arrowsOn(best) ? way : best));
}
