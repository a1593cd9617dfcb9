import { useEffect, useMemo, useState } from 'react';
import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { type DescribedForecast, forecastOf, quickForecastOf } from '../../flow/text/forecast.ts';

/** A player who is steering presses the next key sooner than this. */
const REST_MS = 200;

/**
 * The four forecasts of a position. A very long one is only sketched for a key's paint,
 * and is finished when the keys rest, the aimed one first.
 */
export function useForecasts(
  position: Position | undefined,
  aim: Direction | undefined,
): readonly DescribedForecast[] {
  const quick = useMemo(
    () => (position ? DIRECTIONS.map((way) => quickForecastOf(position, way)) : []),
    [position],
  );
  const [later, setLater] = useState({ quick, forecasts: quick });
  const forecasts = later.quick === quick ? later.forecasts : quick;
  // After every render, so that each key starts the wait anew.
  useEffect(() => {
    const sketches = forecasts.filter(({ isSketch }) => isSketch);
    const next = sketches.find(({ direction }) => direction === aim) ?? sketches[0];
    if (!position || !next) return undefined;
    const finish = (): void => {
      const whole = forecastOf(position, next.direction);
      setLater({ quick, forecasts: forecasts.with(forecasts.indexOf(next), whole) });
    };
    const timer = setTimeout(finish, forecasts === quick ? REST_MS : 0);
    return () => clearTimeout(timer);
  });
  return forecasts;
}
