import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { GameEvent } from '../../engine/events.ts';
import type { Direction } from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import type { BoardPresentation } from '../../flow/frontend.ts';
import { Pane } from '../components/Pane.tsx';
import { type Area, framed, inside } from '../geometry.ts';
import { FORECAST_HEIGHT, ForecastPane } from './ForecastPane.tsx';
import { actorOf, fighterLines, tableHeights } from './fighters.ts';
import { notesFor } from './notes.ts';

interface Props extends Area {
  readonly presentation: BoardPresentation;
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
  const { width, height, presentation, position, event, isDeciding, onInspect } = props;
  const table = tableHeights(position);
  const hasForecast = framed(table.min) + FORECAST_HEIGHT <= height;
  const room = hasForecast ? height - FORECAST_HEIGHT : height;
  const notes = notesFor(presentation, { width, height: room - framed(table.max) });
  const fighters = {
    width,
    height: notes.reduce((left, { lines }) => left - framed(lines.length), room),
  };

  return (
    <Box flexDirection="column" flexShrink={0}>
      <Pane
        title="Fighters"
        corner={isDeciding ? 'your turn' : undefined}
        lines={fighterLines(position, actorOf(event), inside(fighters), onInspect)}
        {...fighters}
      />
      {notes.map(({ title, lines }) => (
        <Pane key={title} title={title} lines={lines} width={width} height={framed(lines.length)} />
      ))}
      {hasForecast && <ForecastPane {...props} />}
    </Box>
  );
}
