import type { ReactNode } from 'react';
import { memoizedByValue } from '../../flow/memoized.ts';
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

export function Header({ width, title = [], status = [] }: Props): ReactNode {
  return <Rows lines={[headerLine(title, status, width)]} isFitted width={width} />;
}

/** The game's name gives way to a long title. */
const headerLine = memoizedByValue((title: Line, status: Line, width: number): Line => {
  const left = firstFitting(
    [
      [gap(1), ...NAME, ...title],
      [gap(1), ...title],
    ],
    width - widthOf(status) - 1,
  );
  return spread(left, status, width).map((part): Span => ({ background: 'panel', ...part }));
}, 5);
