import { useEffect, useState } from 'react';
import { DIRECTIONS } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { type DescribedForecast, forecastOf } from '../../flow/text/forecast.ts';

type Forecasts = readonly DescribedForecast[];

/** In events. All four moves of an ordinary board take a few hundred. */
const WORK_BEFORE_PAINT = 3000;

/** A position's forecasts. Where they are very long, a key is painted first and they follow one by one. */
export function useForecasts(
  position: Position | undefined,
  aimed: DescribedForecast | undefined,
): Forecasts {
  const [later, setLater] = useState<{ position: Position; forecasts: Forecasts }>();
  const caughtUp = later?.position === position ? later?.forecasts : undefined;
  const forecasts = caughtUp ?? (position ? firstForecasts(position, aimed) : []);
  useEffect(() => {
    if (!position || forecasts.length === DIRECTIONS.length) return undefined;
    const next = setImmediate(() =>
      setLater({ position, forecasts: withNext(position, forecasts) }),
    );
    return () => clearImmediate(next);
  });
  return forecasts;
}

function firstForecasts(position: Position, aimed: DescribedForecast | undefined): Forecasts {
  let forecasts: Forecasts = aimed ? [aimed] : [];
  while (
    forecasts.length < DIRECTIONS.length &&
    forecasts.reduce((sum, { work }) => sum + work, 0) < WORK_BEFORE_PAINT
  )
    forecasts = withNext(position, forecasts);
  return forecasts;
}

function withNext(position: Position, forecasts: Forecasts): Forecasts {
  const next = DIRECTIONS.find((way) => !forecasts.some(({ direction }) => direction === way));
  return next ? [...forecasts, forecastOf(position, next)] : forecasts;
}
