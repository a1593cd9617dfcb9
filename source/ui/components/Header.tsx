import type { ReactNode } from 'react';
import { firstFitting, gap, type Line, type Span, span, spread, widthOf } from '../line.ts';
import { Rows } from './Rows.tsx';

export const HEADER_HEIGHT = 1;

const NAME = [span('ALIEN', 'good bold'), span(' vs. ', 'faint'), span('ZOMBIE  ', 'special bold')];

interface Props {
  readonly width: number;
  readonly title?: Line;
  /** At the right end. */
  readonly status?: Line;
}

/** The game's name gives way to a long title. */
export function Header({ width, title = [], status = [] }: Props): ReactNode {
  const left = firstFitting(
    [
      [gap(1), ...NAME, ...title],
      [gap(1), ...title],
    ],
    width - widthOf(status) - 1,
  );
  const line = spread(left, status, width).map((part): Span => ({ background: 'panel', ...part }));
  return <Rows lines={[line]} isFitted width={width} />;
}
