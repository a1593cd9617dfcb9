import { useState } from 'react';
import type { Size } from '../../engine/board.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Area } from '../geometry.ts';
import { type Camera, cameraFor, following, type Tile } from './camera.ts';

/** A camera that goes to the focus whenever that moves, and stays where the player pans it. */
export function useCamera(
  size: Size,
  tile: Tile,
  area: Area,
  focus: Cell,
  isAnimating = false,
): [Camera, (by: Cell) => void] {
  const [state, setState] = useState({ first: { row: 0, column: 0 }, subject: '' });
  const subject = [
    focus.row,
    focus.column,
    area.width,
    area.height,
    size.rows,
    size.columns,
  ].join();
  let camera = cameraFor(size, tile, area, state.first);
  if (state.subject !== subject) {
    camera = cameraFor(size, tile, area, following(camera, focus, isAnimating));
    // A board that is all in view has nothing to remember.
    if (camera.rows < size.rows || camera.columns < size.columns)
      setState({ first: camera.first, subject });
  }
  const { first } = camera;
  const pan = ({ row, column }: Cell): void =>
    setState({ subject, first: { row: first.row + row, column: first.column + column } });
  return [camera, pan];
}
