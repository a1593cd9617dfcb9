import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { weaklyMemoized } from '../../flow/memoized.ts';
import { accountOf, condensed } from '../../flow/text/account.ts';
import { type DescribedForecast, forecastsOf } from '../../flow/text/forecast.ts';
import type { Area } from '../geometry.ts';
import {
  clickable,
  firstFitting,
  gap,
  type Line,
  span,
  spread,
  titleRule,
  widthOf,
  wrap,
} from '../line.ts';

/** "If you go": for each direction, what the zombies lose and what the Alien does. */
export function forecastLines(
  position: Position | undefined,
  aim: Direction | undefined,
  width: number,
  onAim: (direction: Direction) => void,
): Line[] {
  const heading = titleRule(
    'If you go',
    width,
    position?.rules.zombiesAct ? [span('your life', 'faint')] : [],
  );
  if (!position) return [heading, ...DIRECTIONS.map((way) => [span(` ${way}`, 'faint')])];
  return [
    heading,
    ...DIRECTIONS.map((way) =>
      clickable(lineOf(forecastsOf(position)[way], way === aim, width), () => onAim(way)),
    ),
  ];
}

function lineOf(
  { direction, results, costs }: DescribedForecast,
  isAimed: boolean,
  width: number,
): Line {
  const name = span(
    `${isAimed ? '>' : ' '}${direction.padEnd(5)}`,
    isAimed ? 'accent inverse' : 'plain bold',
  );
  const wordings = costs.flatMap((cost) =>
    results.map((result) => {
      const [left, right] = [
        [name, span(` ${result.text}`, result.tone)],
        [span(cost.text && ` ${cost.text}`, cost.tone)],
      ];
      return [...left, gap(width - widthOf([...left, ...right])), ...right];
    }),
  );
  return firstFitting(wordings, width);
}

const wholeAccountOf = weaklyMemoized((forecast: DescribedForecast) => accountOf(forecast));
const briefAccountOf = weaklyMemoized((forecast: DescribedForecast) => accountOf(forecast, false));

/** Where the planned move's attack and damage come from. */
export function accountLines(forecast: DescribedForecast, { width, height }: Area): Line[][] {
  const whole = wholeAccountOf(forecast);
  const entries = whole.length <= height ? whole : condensed(briefAccountOf(forecast), height);
  return entries.map(({ label, amount, tone }) => {
    const rows = wrap(label, width - amount.length - 1);
    return rows.map((row, index) =>
      index === rows.length - 1 ? spread(row, [span(amount, `${tone} bold`)], width) : row,
    );
  });
}
