import { Box, Transform } from 'ink';
import type { ReactNode } from 'react';
import { widthOf } from '../measure.ts';
import { Text, type Props as TextProps } from './Text.tsx';

interface Props extends Pick<TextProps, 'tone' | 'bold'> {
  readonly children: string;
  /** The width to centre each line in. */
  readonly centeredIn?: number;
}

/** Where a line is full, Ink carries the space after it over to the next. */
const SPACE_AT_EDGE = /(?<=^(?:\p{Cc}\[[\d;]*m)*) | (?=(?:\p{Cc}\[[\d;]*m)*$)/gu;

/** Text that wraps, with an even margin. */
export function Paragraph({ centeredIn = 0, ...text }: Props): ReactNode {
  const align = (wrapped: string): string => {
    const line = wrapped.replace(SPACE_AT_EDGE, '');
    return centeredIn ? ' '.repeat(Math.max(0, centeredIn - widthOf(line)) >> 1) + line : line;
  };
  return (
    <Box width={centeredIn || undefined}>
      <Transform transform={align}>
        <Text wrap="wrap" {...text} />
      </Transform>
    </Box>
  );
}
