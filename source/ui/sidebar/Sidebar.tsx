import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { GameEvent } from '../../engine/events.ts';
import type { Direction } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import { outcomeOf } from '../../flow/queries.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import type { Area } from '../geometry.ts';
import { useTheme } from '../theme/theme.ts';
import { FighterList, heightOfFighters } from './FighterList.tsx';
import { FORECAST_HEIGHT, ForecastList } from './ForecastList.tsx';
import { actorOf, fightersOf, type Portraits } from './fighters.ts';
import { fitSections } from './fit-sections.tsx';
import { legendSection } from './legend.tsx';
import { PowerLine } from './PowerLine.tsx';
import {
  accountSection,
  goalSection,
  guideSection,
  heightOfRule,
  intentsSection,
  modifiersSection,
} from './sections.tsx';
import { upgradesSection } from './upgrades.tsx';

interface Props {
  readonly area: Area;
  readonly battle: BoardScene;
  readonly position: Position;
  readonly event: GameEvent | undefined;
  /** Empty while a turn is being shown. */
  readonly forecasts: readonly DescribedForecast[];
  /** The forecast of the aimed move. */
  readonly forecast: DescribedForecast | undefined;
  readonly pointedAt: number | undefined;
  readonly isAiming: boolean;
  /** While a power with a direction is being aimed: the aimed move for each way that it could point. */
  readonly ways: readonly DescribedForecast[] | undefined;
  readonly onPower: (() => void) | undefined;
  onPoint(direction: Direction): void;
  onAim(direction: Direction): void;
  onInspect(digit: number): void;
}

/** The roomiest first. Each needs a width, and must leave so many rows under the forecasts. */
const PORTRAITS: readonly (Portraits & { width: number; spare: number })[] = [
  { usual: 7, boss: 11, width: 40, spare: 22 },
  { usual: 5, boss: 7, width: 32, spare: 15 },
  { usual: 0, boss: 7, width: 34, spare: 10 },
  { usual: 0, boss: 5, width: 0, spare: 2 },
];
const NO_PORTRAITS: typeof PORTRAITS = [{ usual: 0, boss: 0, width: 0, spare: 2 }];

/** With this many rows under the forecasts, each heading gets a blank row before it. */
const ROOM_FOR_SPACING = 14;

/** The fighters and the forecasts come first. The other sections fill what is left, in order. */
export function Sidebar(props: Props): ReactNode {
  const { area, battle, position, event, forecasts, forecast, ways, pointedAt } = props;
  const { power } = battle;
  const { hasPixels } = useTheme();
  const width = area.width - (area.width > 26 ? 2 : 1);
  const actor = actorOf(event);
  const lineup = { alien: battle.alien, position, forecast, lit: pointedAt ?? actor, width };
  const forecastHeight = battle.activity === 'watching' ? 0 : FORECAST_HEIGHT;
  // This does not depend on the planned move, so that nothing jumps while the player steers.
  const roomWith = (portraits: Portraits): number =>
    area.height -
    heightOfFighters(fightersOf(lineup, portraits), position) -
    forecastHeight -
    (power ? 1 : 0);
  // A boss's rule comes before any portrait, and even before the heading of the fighters.
  const ruleHeight = heightOfRule(position, width);
  const portraits = (hasPixels ? PORTRAITS : NO_PORTRAITS).find(
    (each) => width >= each.width && roomWith(each) >= Math.max(each.spare, ruleHeight),
  ) ?? { usual: 0 };
  const hasHeading = ruleHeight === 0 || roomWith(portraits) >= ruleHeight;
  const room = roomWith(portraits) + (hasHeading ? 0 : 1);
  const spacing = room >= ROOM_FOR_SPACING ? 1 : 0;
  const sections = [
    goalSection(battle, position),
    accountSection(forecast),
    upgradesSection(battle, hasPixels, portraits.usual ? 0 : position.zombies.length + 1),
    modifiersSection(battle),
    // Beside a portrait, each zombie's intent is shown already.
    ...(portraits.usual ? [] : [intentsSection(position)]),
    legendSection(battle, hasPixels),
    guideSection(battle, position),
  ];
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      paddingLeft={1}
      paddingRight={area.width - width - 1}
      overflowY="hidden"
      {...area}
    >
      <FighterList
        fighters={fightersOf(lineup, portraits)}
        position={position}
        actor={actor}
        hasHeading={hasHeading}
        powerLine={
          power && (
            <PowerLine
              power={power}
              position={position}
              isAiming={props.isAiming}
              onClick={props.onPower}
            />
          )
        }
        onInspect={props.onInspect}
      />
      {forecastHeight > 0 && room >= 0 && !outcomeOf(battle.position) && (
        <Box flexDirection="column" flexShrink={0} marginTop={spacing}>
          <ForecastList
            title={ways && 'If it points'}
            forecasts={ways ?? forecasts}
            aim={ways ? undefined : forecast?.direction}
            hasCosts={forecasts.length > 0 && position.rules.zombiesAct}
            width={width}
            onAim={ways ? props.onPoint : props.onAim}
          />
        </Box>
      )}
      {fitSections(sections, { width, height: room - spacing }, spacing)}
    </Box>
  );
}
