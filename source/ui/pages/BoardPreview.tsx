import { type ReactNode, useMemo } from 'react';
import { sizeOf } from '../../flow/queries.ts';
import type { Question } from '../../flow/question.ts';
import { BoardPane } from '../board/BoardPane.tsx';
import { tileFor } from '../board/camera.ts';
import { useCamera } from '../board/use-camera.ts';
import type { Area } from '../geometry.ts';
import { useTheme } from '../theme/theme.ts';

interface Props {
  readonly board: NonNullable<Question['preview']>;
  readonly area: Area;
}

/** A board to look at, as large as its room allows. */
export function BoardPreview({ board: { position, ground, alien }, area }: Props): ReactNode {
  const size = sizeOf(position.board);
  const tile = tileFor(size, area, useTheme().look);
  const [camera] = useCamera(size, tile, area, position.alien.cell);
  const view = useMemo(() => ({ position, ground, alien: alien.id }), [position, ground, alien.id]);
  return <BoardPane view={view} camera={camera} />;
}
