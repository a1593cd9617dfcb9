import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactNode, useRef } from 'react';
import { isClick } from '../input/mouse.ts';
import { useMouseIn } from '../input/use-mouse.ts';
import type { Color } from '../theme/palette.ts';
import { Text } from './Text.tsx';

interface Props extends BoxProps {
  /** It is told the column of the click, counted from the box's left edge. */
  readonly onClick: ((x: number) => void) | undefined;
  readonly children: ReactNode;
}

/** A `<Box>` that can be clicked. */
export function Button({ onClick, ...props }: Props): ReactNode {
  const box = useRef<DOMElement>(null);
  useMouseIn(box, (event) => isClick(event) && onClick?.(event.x));
  return <Box ref={box} flexShrink={0} {...props} />;
}

/** An arrow that steps a setting. It is faint where there is nothing to do. */
export function StepButton({ onClick, children }: Props): ReactNode {
  return (
    <Button paddingX={1} onClick={onClick}>
      <Text tone={onClick ? 'attack' : 'rule'} bold={onClick !== undefined}>
        {children}
      </Text>
    </Button>
  );
}

interface OptionProps {
  readonly isSelected: boolean;
  readonly tone?: Color;
  readonly bold?: boolean;
  readonly children: string;
}

/** The name of one choice among several. A mark shows the selected one without the help of colour. */
export function Option({ isSelected, tone, bold, children }: OptionProps): ReactNode {
  return (
    <Text>
      <Text tone="good" bold>
        {isSelected ? '>' : ' '}
      </Text>
      <Text tone={isSelected ? 'good' : tone} bold={bold && !isSelected} isChip={isSelected}>
        {` ${children} `}
      </Text>
    </Text>
  );
}
