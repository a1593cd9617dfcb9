import { type ReactNode, useContext } from 'react';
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
  return (
    <Rows
      lines={drawBoard(picture, camera, area, hasPixels)}
      isFitted
      {...area}
      onMouse={(event) => onMouse(event, cellAt(camera, event))}
    />
  );
}
