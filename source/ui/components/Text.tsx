import { Text as InkText, type TextProps } from 'ink';
import { Children, type ReactNode } from 'react';
import { printable } from '../../flow/printable.ts';
import type { Color } from '../theme/palette.ts';
import { useTheme } from '../theme/theme.ts';

export interface Props extends Pick<TextProps, 'bold' | 'wrap' | 'children'> {
  readonly tone?: Color;
  /** Dark text on the tone, as for the selected choice. */
  readonly isChip?: boolean;
  readonly background?: Color;
}

/** Ink's `<Text>` in the theme's colours. What it is given can never act as a control code. */
export function Text({
  tone,
  isChip,
  background,
  bold,
  wrap = 'truncate',
  children,
}: Props): ReactNode {
  const theme = useTheme();
  return (
    <InkText
      {...(tone && theme.textOf(tone))}
      backgroundColor={background && theme.backgroundOf(background)}
      inverse={isChip}
      bold={bold || (isChip && theme.hasPixels)}
      wrap={wrap}
    >
      {Children.map(children, (child) => (typeof child === 'string' ? printable(child) : child))}
    </InkText>
  );
}
