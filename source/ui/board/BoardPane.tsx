import { type ReactNode, useRef } from 'react';
import type { GameEvent } from '../../engine/events.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import type { Dressing } from '../../flow/port.ts';
import { sizeOf } from '../../flow/sight.ts';
import type { Outlook } from '../../flow/words/outlook.ts';
import { type Area, inside } from '../geometry.ts';
import type { MouseEvent } from '../input/mouse.ts';
import { Pane } from '../parts/Pane.tsx';
import { Brush } from './brush.ts';
import { cameraFor, cellAt } from './camera.ts';
import { Canvas } from './canvas.ts';
import { footnote } from './footnote.ts';
import { drawLabels, drawLines } from './grid.ts';
import { drawCursor, drawFlash, drawRouteLine, drawRouteMarks, drawThreats } from './overlays.ts';
import { drawIntents, drawPieces } from './pieces.ts';

interface Props extends Area {
  readonly dressing: Dressing;
  readonly position: Position;
  /** The event of the moment, while a turn is being shown. */
  readonly event: GameEvent | undefined;
  readonly outlook: Outlook | undefined;
  /** The arrows to pick out. The view follows the first. */
  readonly cursors: readonly Cell[];
  readonly showsThreats: boolean;
  /** The name of the mode that the board is in, if any. */
  readonly mode: string | undefined;
  onClick(cell: Cell, action: MouseEvent['action']): void;
}

export function BoardPane(props: Props): ReactNode {
  const { width, height, dressing, position, cursors, mode, onClick } = props;
  const area = inside(props);
  const focus = cursors[0] ?? position.alien.cell;
  const first = useRef<Cell>(undefined);
  const camera = cameraFor(sizeOf(position.board), area, focus, first.current);
  first.current = camera.first;

  const canvas = new Canvas(area.width, area.height);
  drawLabels(canvas, camera, focus);
  // A planet's colour on the grid could be taken for a part of the route.
  drawLines(canvas, camera, props.outlook ? { ground: dressing.ground } : dressing);
  drawLayers(new Brush(canvas, camera), props);
  return (
    <Pane
      title={mode ?? dressing.boardName}
      corner={mode && dressing.hue && dressing.boardName}
      footer={footnote(position, camera, dressing.novelties ?? [], area.width - 2)}
      lines={canvas.lines()}
      isFitted
      hue={mode ? 'amber' : dressing.hue}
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
  { position, event, outlook, cursors, showsThreats }: Props,
): void {
  if (outlook) drawRouteLine(brush, position, outlook);
  drawPieces(brush, position);
  if (event) {
    drawFlash(brush, position, event);
    return;
  }
  if (showsThreats) drawThreats(brush, position, outlook);
  drawIntents(brush, position);
  for (const { cell } of position.switched) brush.mark(cell, 'left', "'", 'amber bold', true);
  if (outlook) drawRouteMarks(brush, position, outlook);
  for (const cell of cursors) drawCursor(brush, position, cell);
}
