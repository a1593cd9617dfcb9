import { Box } from 'ink';
import type { ReactNode } from 'react';
import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { Button } from '../components/Button.tsx';
import { Heading } from '../components/Heading.tsx';
import { Text } from '../components/Text.tsx';

export const FORECAST_HEIGHT = 1 + DIRECTIONS.length;
const NAME_WIDTH = 6;
const TITLE = 'If you go';
/** The heading's note while a row has a ?, from the longest wording to the shortest. */
const LUCK_NOTES = ['your life (? = at worst)', 'life (?=worst)', 'life ?=worst'];

interface Props {
  /** Empty while a turn is being shown. */
  readonly forecasts: readonly DescribedForecast[];
  /** Another title, for when the rows are the ways that a power could point. */
  readonly title?: string;
  readonly aim: Direction | undefined;
  readonly hasCosts: boolean;
  readonly width: number;
  onAim(direction: Direction): void;
}

/** "If you go": for each direction, what the zombies lose and what the Alien does. */
export function ForecastList(props: Props): ReactNode {
  const { forecasts, title = TITLE, aim, hasCosts, width, onAim } = props;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Heading title={title} note={hasCosts ? noteFor(forecasts, width - title.length) : ''} />
      {DIRECTIONS.map((way) => {
        const forecast = forecasts.find(({ direction }) => direction === way);
        return (
          <Button key={way} justifyContent="space-between" onClick={forecast && (() => onAim(way))}>
            {forecast ? (
              <Forecast forecast={forecast} isAimed={way === aim} width={width} />
            ) : (
              <Text tone="faint">{` ${way}`}</Text>
            )}
          </Button>
        );
      })}
    </Box>
  );
}

function noteFor(forecasts: readonly DescribedForecast[], room: number): string | undefined {
  if (!forecasts.some(({ cost }) => cost.text.endsWith('?'))) return 'your life';
  return LUCK_NOTES.find((note) => `  ${note}`.length <= room);
}

function Forecast({
  forecast,
  isAimed,
  width,
}: {
  forecast: DescribedForecast;
  isAimed: boolean;
  width: number;
}): ReactNode {
  const { results, cost } = forecast;
  const result =
    results.find(({ text }) => NAME_WIDTH + ` ${text} ${cost.text}`.trimEnd().length <= width) ??
    results.at(-1);
  return (
    <>
      <Text>
        <Text tone={isAimed ? 'accent' : 'plain'} isChip={isAimed} bold={!isAimed}>
          {`${isAimed ? '>' : ' '}${forecast.direction}`.padEnd(NAME_WIDTH)}
        </Text>
        <Text tone={result?.tone}>{` ${result?.text}`}</Text>
      </Text>
      <Box flexShrink={0}>
        <Text tone={cost.tone}>{cost.text && ` ${cost.text}`}</Text>
      </Box>
    </>
  );
}
