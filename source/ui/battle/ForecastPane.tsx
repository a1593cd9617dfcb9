import type { ReactNode } from 'react';
import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { type DescribedForecast, forecastsOf } from '../../flow/text/forecast.ts';
import { Pane } from '../components/Pane.tsx';
import { framed } from '../geometry.ts';
import { clickable, type Line, span, spread, widthOf } from '../line.ts';

export const FORECAST_HEIGHT = framed(DIRECTIONS.length);

interface Props {
  readonly width: number;
  readonly position: Position;
  /** The pane is blank unless the player is deciding on a move. */
  readonly isDeciding: boolean;
  readonly aim: Direction | undefined;
  onAim(direction: Direction): void;
}

export function ForecastPane({ width, position, isDeciding, aim, onAim }: Props): ReactNode {
  const lines = (isDeciding ? DIRECTIONS : []).map((way) => {
    const line = forecastLine(forecastsOf(position)[way], way === aim, width - 2);
    return clickable(line, () => onAim(way));
  });
  const corner = !position.rules.zombiesAct ? undefined : 'your life';
  return (
    <Pane title="If you go" corner={corner} lines={lines} width={width} height={FORECAST_HEIGHT} />
  );
}

function forecastLine(
  { direction, outcomes, cost }: DescribedForecast,
  isAimed: boolean,
  width: number,
): Line {
  const name = span(
    `${isAimed ? '>' : ' '}${direction.padEnd(5)}`,
    isAimed ? 'amber inverse' : 'plain bold',
  );
  const right = [span(` ${cost.text} `, cost.hue)];
  const lefts = outcomes.map(({ text, hue }) => [name, span(` ${text}`, hue)]);
  return spread(
    lefts.find((left) => widthOf([...left, ...right]) <= width) ?? lefts.at(-1) ?? [],
    right,
    width,
  );
}
