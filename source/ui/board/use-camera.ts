import { useMemo, useState } from 'react';
import type { Size } from '../../engine/board.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Area } from '../geometry.ts';
import { type Camera, cameraFor, following, type TileSize } from './camera.ts';

/** A camera that goes to the focus whenever that moves, and stays where the player pans it. */
export function useCamera(
  { rows, columns }: Size,
  tile: TileSize,
  { width, height }: Area,
  focus: Cell,
  isAnimating = false,
): [Camera, (by: Cell) => void] {
  const [{ first, subject }, setState] = useState({ first: { row: 0, column: 0 }, subject: '' });
  const camera = useMemo(
    () => cameraFor({ rows, columns }, tile, { width, height }, first),
    [rows, columns, tile, width, height, first],
  );
  const latest = [focus.row, focus.column, width, height, rows, columns].join();
  // A board that is all in view has nothing to follow.
  if (latest !== subject && (camera.rows < rows || camera.columns < columns))
    setState({ first: following(camera, focus, isAnimating), subject: latest });
  const pan = ({ row, column }: Cell): void =>
    setState({
      subject,
      first: { row: camera.first.row + row, column: camera.first.column + column },
    });
  return [camera, pan];
}
