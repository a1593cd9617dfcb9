import { type ReactNode, useContext, useMemo } from 'react';
import type { Cell } from '../../engine/grid.ts';
import { Rows } from '../components/Rows.tsx';
import type { Area } from '../geometry.ts';
import type { MouseEvent } from '../input/mouse.ts';
import { ThemeContext } from '../theme/theme.ts';
import { type Camera, cellAt } from './camera.ts';
import { type BoardPicture, drawBoard } from './picture.ts';

interface Props extends Area {
  readonly picture: BoardPicture;
  readonly camera: Camera;
  onMouse(event: MouseEvent, cell: Cell | undefined): void;
}

export function BoardPane({ picture, camera, onMouse, ...area }: Props): ReactNode {
  const { hasPixels } = useContext(ThemeContext);
  const { position, ground, alien, forecast, cursor, showsThreats, moment } = picture;
  const { row, column } = camera.first;
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are all that the objects hold
  const lines = useMemo(
    () => drawBoard(picture, camera, area, hasPixels),
    [
      position,
      ground,
      alien,
      forecast,
      cursor,
      showsThreats,
      moment,
      row,
      column,
      area.width,
      area.height,
      hasPixels,
    ],
  );
  return (
    <Rows
      lines={lines}
      isFitted
      {...area}
      onMouse={(event) => onMouse(event, cellAt(camera, event))}
    />
  );
}
