import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { GameEvent } from '../../engine/events.ts';
import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import type { Dressing } from '../../flow/port.ts';
import { isPeaceful, type Outlook, outlooksOf } from '../../flow/words/outlook.ts';
import { merged } from '../../flow/words/pages.ts';
import { clickable, gap, type Line, span, spread, widthOf, wrap } from '../line.ts';
import { type Area, inside, Pane } from '../parts/Pane.tsx';
import { actorOf, fighterLines } from './fighters.ts';

const FORECAST_HEIGHT = 6;

interface Props extends Area {
  readonly dressing: Dressing;
  readonly position: Position;
  readonly event: GameEvent | undefined;
  /** False while a turn is being shown, and when the game is over. */
  readonly isDeciding: boolean;
  readonly aim: Direction | undefined;
  onAim(direction: Direction): void;
  onInspect(zombie: Zombie): void;
}

/** The fighters come first, then the forecast; a lesson or the legend fills what is left. */
export function Sidebar(props: Props): ReactNode {
  const { width, height, dressing, position, event, isDeciding, aim, onAim, onInspect } = props;
  const fighters = fighterLines(
    position,
    actorOf(event),
    inside({ width, height: height - FORECAST_HEIGHT }),
    onInspect,
  );
  const forecastHeight = height - fighters.length - 2 >= FORECAST_HEIGHT ? FORECAST_HEIGHT : 0;
  const spare = height - forecastHeight - fighters.length - 2;
  const notes = dressing.lesson
    ? wrap(dressing.lesson, width - 4).map((line) => [gap(1), ...line])
    : legendLines(dressing, width - 2);
  // The campaign's list changes length from turn to turn, so it keeps a fixed share.
  const notesHeight =
    spare >= (dressing.lesson ? notes.length + 2 : 5) ? Math.min(spare, notes.length + 2) : 0;
  const fightersHeight = height - forecastHeight - notesHeight;

  return (
    <Box flexDirection="column" flexShrink={0}>
      <Pane
        title="Fighters"
        corner={isDeciding ? 'your turn' : undefined}
        lines={fightersHeight < fighters.length + 2 ? fighters.slice(1) : fighters}
        width={width}
        height={fightersHeight}
      />
      {notesHeight > 0 && (
        <Pane
          title={dressing.lesson ? 'Goal' : 'Legend'}
          lines={notes}
          width={width}
          height={notesHeight}
        />
      )}
      {forecastHeight > 0 && (
        <Pane
          title="If you go"
          corner={isPeaceful(position) ? undefined : 'your life'}
          lines={
            isDeciding
              ? DIRECTIONS.map((way) =>
                  clickable(forecastLine(outlooksOf(position)[way], way === aim, width - 2), () =>
                    onAim(way),
                  ),
                )
              : []
          }
          width={width}
          height={forecastHeight}
        />
      )}
    </Box>
  );
}

function forecastLine({ direction, deeds, cost }: Outlook, isAimed: boolean, width: number): Line {
  const name = span(
    `${isAimed ? '>' : ' '}${direction.padEnd(5)}`,
    isAimed ? 'amber inverse' : 'plain bold',
  );
  const right = [span(` ${cost.text} `, cost.hue)];
  const lefts = deeds.map(({ text, hue }) => [name, span(` ${text}`, hue)]);
  return spread(
    lefts.find((left) => widthOf([...left, ...right]) <= width) ?? lefts.at(-1) ?? [],
    right,
    width,
  );
}

/** The newest objects first, since the last lines may not fit. */
function legendLines({ legend }: Dressing, width: number): Line[] {
  return merged(legend).map(({ glyph, hue, name, gist }) => [
    span(` ${glyph.padEnd(5)}`, `${hue} bold`),
    span(name.padEnd(width > 32 ? 9 : 8)),
    span(gist, 'faint'),
  ]);
}
