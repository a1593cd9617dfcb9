import type { ReactNode } from 'react';
import { span, spread } from '../line.ts';
import { Rows } from './Rows.tsx';

export const HEADER_HEIGHT = 1;

const NAME = [span(' ALIEN', 'green bold'), span(' vs. ', 'faint'), span('ZOMBIE', 'red bold')];

interface Props {
  readonly width: number;
  readonly title?: string;
  readonly status?: string;
}

export function Header({ width, title = '', status }: Props): ReactNode {
  const right = status ? [span(` ${status} `, 'amber bold')] : [];
  return <Rows lines={[spread([...NAME, span(`  ${title}`)], right, width)]} width={width} />;
}
