import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import { accountOf, condensed } from '../../flow/text/account.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import type { Area } from '../geometry.ts';
import { clickable, gap, type Line, span, spread, titleRule, widthOf, wrap } from '../line.ts';

/** "If you go": for each direction, what the zombies lose and what the Alien does. */
export function forecastLines(
  forecasts: readonly DescribedForecast[],
  aim: Direction | undefined,
  hasCosts: boolean,
  width: number,
  onAim: (direction: Direction) => void,
): Line[] {
  return [
    titleRule('If you go', width, hasCosts ? 'your life' : ''),
    ...DIRECTIONS.map((way) => {
      const forecast = forecasts.find(({ direction }) => direction === way);
      return forecast
        ? clickable(lineOf(forecast, way === aim, width), () => onAim(way))
        : [span(` ${way}`, 'faint')];
    }),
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
  // The first wording nearly always fits, so the others are not made unless it fails.
  let line: Line = [];
  for (const cost of costs) {
    for (const result of results) {
      const left = [name, span(` ${result.text}`, result.tone)];
      const right = span(cost.text && ` ${cost.text}`, cost.tone);
      const spare = width - widthOf([...left, right]);
      line = [...left, gap(spare), right];
      if (spare >= 0) return line;
    }
  }
  return line;
}

/** Where the planned move's attack and damage come from. */
export function accountLines(forecast: DescribedForecast, { width, height }: Area): Line[][] {
  const whole = accountOf(forecast);
  const entries = whole.length <= height ? whole : condensed(accountOf(forecast, false), height);
  return entries.map(({ label, amount, tone }) => {
    const rows = wrap(label, width - amount.length - 1);
    return rows.map((row, index) =>
      index === rows.length - 1 ? spread(row, [span(amount, `${tone} bold`)], width) : row,
    );
  });
}
