import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { GameEvent } from '../../engine/events.ts';
import type { Cell, Direction } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { totalHeight } from '../components/ScrollList.tsx';
import type { Area } from '../geometry.ts';
import { useTheme } from '../theme/theme.ts';
import { FighterList } from './FighterList.tsx';
import { FORECAST_HEIGHT, ForecastList } from './ForecastList.tsx';
import { actorOf, type FighterStyle, fightersHeight } from './fighters.ts';
import { legendSection } from './legend.tsx';
import {
  accountSection,
  fitSections,
  guideSection,
  rulesInForce,
  tightRules,
} from './sections.tsx';

interface Props {
  readonly area: Area;
  readonly battle: BoardScene;
  readonly position: Position;
  readonly event: GameEvent | undefined;
  /** Empty while a turn is being shown. */
  readonly forecasts: readonly DescribedForecast[];
  /** The one that is aimed. */
  readonly forecast: DescribedForecast | undefined;
  onAim(direction: Direction): void;
  onInspect(cell: Cell): void;
}

/** The largest first. Each leaves room for so many times `LEGEND_ROOM`. */
const PORTRAITS = [
  { size: 7, leastWidth: 36, legends: 2 },
  { size: 5, leastWidth: 30, legends: 1 },
] as const;
const LEGEND_ROOM = 7;
const ACCOUNT_ROOM = 7;
/** The least height for both the upgrades and the account. */
const ROOM_FOR_BOTH = 32;

/** The fighters, the forecast and the rules in force come first; the rest fills what is left. */
export function Sidebar({
  area,
  battle,
  position,
  event,
  forecasts,
  forecast,
  onAim,
  onInspect,
}: Props): ReactNode {
  const { hasPixels } = useTheme();
  const padding = area.width > 26 ? 1 : 0;
  const [width, height] = [area.width - 2 * padding, area.height];
  const { style, spacing, hasForecasts, room } = arrange(
    battle,
    position,
    { width, height },
    hasPixels,
  );

  // In a short window, a planned move's account takes the place of the list of upgrades.
  const shown = forecast && height < ROOM_FOR_BOTH ? { ...battle, upgrades: [] } : battle;
  const rules = spacing
    ? fitSections(rulesInForce(shown, position, width), room, spacing)
    : tightRules(shown, position, { width, height: room });
  const left = room - totalHeight(rules);
  const sections = [
    ...(forecast && !forecast.isSketch
      ? [accountSection(forecast, { width, height: left - spacing - 1 })]
      : []),
    legendSection(battle.legend, battle.showsThreats, hasPixels, width),
    guideSection(shown, position, width),
  ];
  return (
    <Box flexDirection="column" flexShrink={0} paddingX={padding} overflowY="hidden" {...area}>
      <FighterList
        {...{ position, forecast, style, width, onInspect }}
        alien={battle.alien}
        actor={actorOf(event)}
      />
      {hasForecasts && (
        <Box flexDirection="column" flexShrink={0} marginTop={spacing}>
          <ForecastList
            {...{ forecasts, width, onAim }}
            aim={forecast?.direction}
            hasCosts={forecasts.length > 0 && position.rules.zombiesAct}
          />
        </Box>
      )}
      {[...rules, ...fitSections(sections, left, spacing)].map(({ node }) => node)}
    </Box>
  );
}

interface Arrangement {
  readonly style: FighterStyle;
  /** The blank rows before each heading. */
  readonly spacing: number;
  readonly hasForecasts: boolean;
  /** The rows that are left under the fighters and the forecasts. */
  readonly room: number;
}

/** It takes no notice of the plan, so that nothing jumps while the player steers. */
function arrange(
  battle: BoardScene,
  position: Position,
  { width, height }: Area,
  hasPixels: boolean,
): Arrangement {
  const heightOfRules = (shown: BoardScene): number =>
    totalHeight(fitSections(rulesInForce(shown, position, width), Infinity, 1));
  const forecasts = battle.activity === 'watching' ? 0 : FORECAST_HEIGHT;
  const rules = heightOfRules(battle);
  const account = battle.upgrades?.length
    ? heightOfRules({ ...battle, upgrades: [] }) + ACCOUNT_ROOM
    : 0;
  // Portraits leave some room for the legend, unless rules or the intents beside them need it more.
  const legend = rules === 0 && !position.zombies.some(({ intent }) => intent) ? LEGEND_ROOM : 0;
  const fits = (style: FighterStyle, spare: number): boolean =>
    fightersHeight(position, style) + forecasts + 1 + Math.max(rules, account) + spare <= height;
  const portraits = hasPixels ? PORTRAITS.filter(({ leastWidth }) => width >= leastWidth) : [];
  const portrait = portraits.find(({ size, legends }) => fits(size, legends * legend));
  const style = portrait?.size ?? (fits('bar', 0) ? 'bar' : 'row');

  const below = height - fightersHeight(position, style);
  const spacing = forecasts + 1 + rules <= below ? 1 : 0;
  const hasForecasts = forecasts > 0 && forecasts <= below;
  return { style, spacing, hasForecasts, room: below - (hasForecasts ? forecasts + spacing : 0) };
}
