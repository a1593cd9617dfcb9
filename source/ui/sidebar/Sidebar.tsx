import { memo, type ReactNode, useContext, useMemo } from 'react';
import type { Definition } from '../../engine/definitions.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Direction } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import type { BoardPresentation } from '../../flow/frontend.ts';
import { memoized } from '../../flow/memoized.ts';
import { phaseText } from '../../flow/text/board.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { Rows } from '../components/Rows.tsx';
import type { Area } from '../geometry.ts';
import { type Line, span, titleRule, wrap } from '../line.ts';
import { ThemeContext } from '../theme/theme.ts';
import { actorOf, type FighterStyle, fighterLines, fightersHeight } from './fighters.ts';
import { accountLines, forecastLines } from './forecast.ts';
import { legendEntries } from './legend.ts';

interface Props extends Area {
  readonly presentation: BoardPresentation;
  readonly position: Position;
  readonly event: GameEvent | undefined;
  /** Missing while a turn is being shown. */
  readonly forecasts: readonly DescribedForecast[] | undefined;
  /** The one that is aimed. */
  readonly forecast: DescribedForecast | undefined;
  readonly showsThreats: boolean;
  onAim(direction: Direction): void;
  onInspect(digit: number): void;
}

/** Entries under a title. Each entry is shown whole or not at all. */
type Section = readonly [title: string, entries: readonly (readonly Line[])[]];

const LEGEND_ROOM = 7;
const ACCOUNT_ROOM = 7;
/** The least height for both the upgrades and the account. */
const ROOM_FOR_BOTH = 32;

/** The fighters, the forecast and the rules in force come first; the rest fills what is left. */
export const Sidebar = memo(function Sidebar(props: Props): ReactNode {
  const { position, forecast, height } = props;
  // In a short window, a planned move's account takes the place of the list of upgrades.
  const presentation =
    forecast && height < ROOM_FOR_BOTH
      ? { ...props.presentation, upgrades: [] }
      : props.presentation;
  const { hasPixels } = useContext(ThemeContext);
  const width = props.width - (props.width > 26 ? 2 : 0);
  const { showsThreats } = props;
  const objects = presentation.legend.map(({ id }) => id).join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the ids stand for the objects
  const legend = useMemo(
    () => legendEntries(presentation.legend, showsThreats, hasPixels, width),
    [objects, showsThreats, hasPixels, width],
  );
  const roster = { alien: presentation.alien, actor: actorOf(props.event), ...props };
  const ahead =
    props.presentation.activity === 'watching'
      ? []
      : forecastLines(
          props.forecasts ?? [],
          forecast?.direction,
          props.forecasts !== undefined && position.rules.zombiesAct,
          width,
          props.onAim,
        );

  // The layout stays as it is while the player plans.
  const heightOf = (shown: BoardPresentation): number =>
    linesOf(rulesInForce(shown, position, width), Infinity, width, 1).length;
  const rulesHeight = heightOf(props.presentation);
  const accountHeight = props.presentation.upgrades?.length
    ? heightOf({ ...presentation, upgrades: [] }) + ACCOUNT_ROOM
    : 0;
  const needed = ahead.length + 1 + rulesHeight;
  const wanted = ahead.length + 1 + Math.max(rulesHeight, accountHeight);
  const styles: FighterStyle[] = [
    ...(hasPixels && width >= 36 ? ([7] as const) : []),
    ...(hasPixels && width >= 30 ? ([5] as const) : []),
    'bar',
  ];
  // Portraits leave some room for the legend, unless rules or the intents beside them need it more.
  const isLegendFirst = rulesHeight === 0 && !position.zombies.some(({ intent }) => intent);
  const spare = (style: FighterStyle): number =>
    style !== 'bar' && isLegendFirst ? (style === 7 ? 2 : 1) * LEGEND_ROOM : 0;
  const style = styles.find(
    (each) => fightersHeight(position, each) + wanted + spare(each) <= height,
  );
  const fighters = fighterLines(roster, style ?? 'row', width);
  const spacing = fighters.length + needed <= height ? 1 : 0;
  const top =
    fighters.length + ahead.length <= height
      ? [...fighters, ...Array<Line>(spacing).fill([]), ...ahead]
      : fighters;

  const ruleLines = spacing
    ? linesOf(rulesInForce(presentation, position, width), Infinity, width, 1)
    : tightRules(presentation, position, width, height - top.length);
  const room = height - top.length - ruleLines.length;
  const account: Section[] =
    forecast && !forecast.isSketch
      ? [['This move', accountLines(forecast, { width, height: room - spacing - 1 })]]
      : [];
  const sections = [
    ...account,
    ['Legend', legend] as const,
    guideOf(presentation, position, width),
  ];
  const lines = [...top, ...ruleLines, ...linesOf(sections, room, width, spacing)];
  return (
    <Rows lines={lines} indent={props.width > width ? 1 : 0} width={props.width} height={height} />
  );
});

function rulesInForce(
  { lesson, upgrades = [] }: BoardPresentation,
  { zombies }: Position,
  width: number,
): Section[] {
  const bosses = zombies.filter(({ kind }) => kind.isBoss).slice(0, 1);
  const names = upgrades.map(({ name }) => name).join(', ');
  return [
    ...(lesson ? [['Goal', [wrap(lesson, width)]] as const] : []),
    ...bosses.map(
      (boss) => [boss.kind.name, [wrap(phaseText(boss) ?? 'Defeated.', width, 'accent')]] as const,
    ),
    ...(names ? [['Upgrades', wrap(names, width, 'faint').map((line) => [line])] as const] : []),
  ];
}

/** The same without headings. Upgrades that still do not fit are counted. */
function tightRules(
  { lesson, upgrades = [] }: BoardPresentation,
  { zombies }: Position,
  width: number,
  height: number,
): Line[] {
  const boss = zombies.find(({ kind }) => kind.isBoss);
  const rule = (boss && phaseText(boss)) ?? lesson;
  const lines = rule ? wrap(rule, width, 'accent') : [];
  for (let shown = upgrades.length; shown > 0; shown--) {
    const more = shown < upgrades.length ? [`${upgrades.length - shown} more`] : [];
    const list = wrap(
      [...upgrades.slice(0, shown).map(({ name }) => name), ...more].join(', '),
      width,
      'faint',
    );
    if (lines.length + list.length <= height) return [...lines, ...list];
  }
  return lines.length <= height ? lines : [];
}

function guideOf(
  { traits = [], upgrades = [] }: BoardPresentation,
  { zombies }: Position,
  width: number,
): Section {
  const definitions = [...new Set(zombies.map(({ kind }) => kind)), ...traits, ...upgrades];
  return ['Guide', definitions.map(guideEntry(width))];
}

const guideEntry = memoized((width: number) =>
  memoized(({ name, description }: Definition): Line[] => [
    [span(name, 'plain bold')],
    ...wrap(description, width, 'faint'),
  ]),
);

function linesOf(
  sections: readonly Section[],
  height: number,
  width: number,
  spacing: number,
): Line[] {
  const lines: Line[] = [];
  for (const [title, entries] of sections) {
    const section: Line[] = [...Array<Line>(spacing).fill([]), titleRule(title, width)];
    for (const entry of entries) {
      if (lines.length + section.length + entry.length <= height) section.push(...entry);
    }
    if (section.length > spacing + 1) lines.push(...section);
  }
  return lines;
}
