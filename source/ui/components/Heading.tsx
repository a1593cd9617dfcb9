import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import type { Color } from '../theme/palette.ts';
import { useTheme } from '../theme/theme.ts';
import { Text } from './Text.tsx';

/** A title with a rule after it, and perhaps a note at the rule's end. */
export function Heading({
  title,
  note,
  ...box
}: BoxProps & { title: string; note?: string }): ReactNode {
  return (
    <Box height={1} flexShrink={0} {...box}>
      <Text bold>{`${title} `}</Text>
      <Box
        flexGrow={1}
        borderStyle="single"
        {...useBorderColor('rule')}
        borderBottom={false}
        borderLeft={false}
        borderRight={false}
      />
      {note ? <Text tone="faint">{` ${note}`}</Text> : null}
    </Box>
  );
}

export function useBorderColor(tone: Color): Pick<BoxProps, 'borderColor' | 'borderDimColor'> {
  const { color, dimColor } = useTheme().textOf(tone);
  return { borderColor: color, borderDimColor: dimColor };
}
