import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { GameEvent } from '../../engine/events.ts';
import type { Direction } from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import type { Dressing } from '../../flow/port.ts';
import { type Area, inside } from '../geometry.ts';
import type { Line } from '../line.ts';
import { Pane } from '../parts/Pane.tsx';
import { FORECAST_HEIGHT, ForecastPane } from './ForecastPane.tsx';
import { actorOf, fighterLines } from './fighters.ts';
import { notesFor } from './notes.ts';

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

/** The fighters come first, then the forecast; a lesson or the legend and a guide fill what is left. */
export function Sidebar(props: Props): ReactNode {
  const { width, height, dressing, position, event, isDeciding, onInspect } = props;
  const listIn = (room: number): Line[] =>
    fighterLines(position, actorOf(event), inside({ width, height: room }), onInspect);
  const above = listIn(height - FORECAST_HEIGHT);
  const forecastHeight = above.length + 2 + FORECAST_HEIGHT <= height ? FORECAST_HEIGHT : 0;
  const fighters = forecastHeight > 0 ? above : listIn(height);
  // The campaign's list shrinks and grows, and the panes below it should stay where they are.
  const listed = position.zombies.some(({ intent }) => intent)
    ? 3 + position.zombies.length * 2
    : fighters.length;

  const notes = notesFor(dressing, { width, height: height - forecastHeight - listed - 2 });
  const fightersHeight = notes.reduce(
    (left, { lines }) => left - lines.length - 2,
    height - forecastHeight,
  );

  return (
    <Box flexDirection="column" flexShrink={0}>
      <Pane
        title="Fighters"
        corner={isDeciding ? 'your turn' : undefined}
        lines={fightersHeight < fighters.length + 2 ? fighters.slice(1) : fighters}
        width={width}
        height={fightersHeight}
      />
      {notes.map(({ title, lines }) => (
        <Pane key={title} title={title} lines={lines} width={width} height={lines.length + 2} />
      ))}
      {forecastHeight > 0 && <ForecastPane {...props} />}
    </Box>
  );
}
