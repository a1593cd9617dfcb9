import { type ReactNode, useContext, useMemo } from 'react';
import type { Cell } from '../../engine/grid.ts';
import { HEADER_HEIGHT } from '../components/Header.tsx';
import { PaintedRows } from '../components/Rows.tsx';
import type { Area } from '../geometry.ts';
import { type MouseEvent, useMouse } from '../input/mouse.ts';
import { ThemeContext } from '../theme/theme.ts';
import { type Camera, cellAt, isInView } from './camera.ts';
import { withCursor } from './cursor.ts';
import { Painter } from './painter.ts';
import { type BoardPicture, drawBoard } from './picture.ts';

interface Props {
  readonly area: Area;
  readonly picture: BoardPicture;
  readonly cursor: Cell | undefined;
  readonly camera: Camera;
  /** For the mouse anywhere: a drag may leave the board, and a hover must end when it does. */
  onMouse(event: MouseEvent, cell: Cell | undefined, isInside: boolean): void;
}

export function BoardPane({ area, picture, cursor, camera, onMouse }: Props): ReactNode {
  const theme = useContext(ThemeContext);
  const { hasPixels } = theme;
  const { position, ground, alien, forecast, showsThreats, moment } = picture;
  const { row, column } = camera.first;
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are all that the objects hold
  const board = useMemo(
    () => drawBoard(picture, camera, area, hasPixels),
    [
      position,
      ground,
      alien,
      forecast,
      showsThreats,
      moment,
      row,
      column,
      area.width,
      area.height,
      hasPixels,
    ],
  );
  const painter = useMemo(() => new Painter(theme), [theme]);
  const rows = useMemo(
    () => painter.rowsOf(withCursor(board, cursor, hasPixels)),
    [painter, board, cursor, hasPixels],
  );

  useMouse((event) => {
    const point = { x: event.x, y: event.y - HEADER_HEIGHT };
    const cell = cellAt(camera, point);
    const isInside = point.x < area.width && point.y >= 0 && point.y < area.height;
    onMouse(event, event.action === 'drag' || isInView(camera, cell) ? cell : undefined, isInside);
  });
  return <PaintedRows rows={rows} width={area.width} />;
}
