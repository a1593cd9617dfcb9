import { Box, Transform } from 'ink';
import type { ReactNode } from 'react';
import { printable } from '../../flow/printable.ts';
import { widthOf } from '../measure.ts';
import { useTheme } from '../theme/theme.ts';
import type { Props as TextProps } from './Text.tsx';

interface Props extends Pick<TextProps, 'tone' | 'bold'> {
  readonly children: string;
  /** The width to centre each line in. */
  readonly centeredIn?: number;
}

/** Text that wraps. Ink would leave a space at the start of some lines, so each line is finished here. */
export function Paragraph({ tone = 'plain', bold, centeredIn = 0, children }: Props): ReactNode {
  const chalk = useTheme().chalkOf(tone);
  const finish = (wrapped: string): string => {
    const line = wrapped.replace(/^ | $/g, '');
    const margin = ' '.repeat(Math.max(0, centeredIn - widthOf(line)) >> 1);
    return margin + (bold ? chalk.bold : chalk)(line);
  };
  return (
    <Box width={centeredIn || undefined}>
      <Transform transform={finish}>{printable(children)}</Transform>
    </Box>
  );
}
