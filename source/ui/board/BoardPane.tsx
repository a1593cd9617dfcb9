import { type ReactNode, useRef } from 'react';
import type { GameEvent } from '../../engine/events.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import type { BoardPresentation } from '../../flow/frontend.ts';
import { sizeOf } from '../../flow/queries.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { Pane } from '../components/Pane.tsx';
import { type Area, inside } from '../geometry.ts';
import type { MouseEvent } from '../input/mouse.ts';
import { Brush } from './brush.ts';
import { cameraFor, cellAt } from './camera.ts';
import { Canvas } from './canvas.ts';
import { footnote } from './footnote.ts';
import { drawLabels, drawLines } from './grid.ts';
import { drawCursor, drawFlash, drawRouteLine, drawRouteMarks, drawThreats } from './overlays.ts';
import { drawIntents, drawPieces } from './pieces.ts';

interface Props extends Area {
  readonly presentation: BoardPresentation;
  readonly position: Position;
  /** The event of the moment, while a turn is being shown. */
  readonly event: GameEvent | undefined;
  readonly forecast: DescribedForecast | undefined;
  /** The arrows to pick out. The view follows the first. */
  readonly cursors: readonly Cell[];
  readonly showsThreats: boolean;
  /** The name of the mode that the board is in, if any. */
  readonly mode: string | undefined;
  onClick(cell: Cell, action: MouseEvent['action']): void;
}

export function BoardPane(props: Props): ReactNode {
  const { width, height, presentation, position, cursors, mode, onClick } = props;
  const area = inside(props);
  const focus = cursors[0] ?? position.alien.cell;
  const first = useRef<Cell>(undefined);
  const camera = cameraFor(sizeOf(position.board), area, focus, first.current);
  first.current = camera.first;

  const canvas = new Canvas(area.width, area.height);
  drawLabels(canvas, camera, focus);
  // A planet's colour on the grid could be taken for a part of the route.
  drawLines(canvas, camera, props.forecast ? { ground: presentation.ground } : presentation);
  drawLayers(new Brush(canvas, camera), props);
  return (
    <Pane
      title={mode ?? presentation.boardName}
      corner={mode && presentation.hue && presentation.boardName}
      footer={footnote(position, camera, presentation.specialObjects ?? [], area.width - 2)}
      lines={canvas.lines()}
      isFitted
      hue={mode ? 'amber' : presentation.hue}
      isStressed={mode !== undefined}
      width={width}
      height={height}
      onClick={(event) => {
        const cell = cellAt(camera, event);
        if (cell) onClick(cell, event.action);
      }}
    />
  );
}

function drawLayers(
  brush: Brush,
  { position, event, forecast, cursors, showsThreats }: Props,
): void {
  if (forecast) drawRouteLine(brush, position, forecast);
  drawPieces(brush, position);
  if (event) {
    drawFlash(brush, position, event);
    return;
  }
  if (showsThreats) drawThreats(brush, position, forecast);
  drawIntents(brush, position);
  for (const { cell } of position.switched) brush.mark(cell, 'left', "'", 'amber bold', true);
  if (forecast) drawRouteMarks(brush, position, forecast);
  for (const cell of cursors) drawCursor(brush, position, cell);
}
