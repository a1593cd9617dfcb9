import { Box, type DOMElement, Text } from 'ink';
import { memo, type ReactNode, useContext, useRef } from 'react';
import { isClick, type MouseListener, useMouseIn } from '../input/mouse.ts';
import { fitTo, type Line, spanAt } from '../line.ts';
import { ThemeContext } from '../theme/theme.ts';

interface Props {
  readonly lines: readonly Line[];
  readonly width: number;
  /** Lines are added or dropped to make it exactly this tall. */
  readonly height?: number;
  /** The lines have the right width already, and need not be measured again. */
  readonly isFitted?: boolean;
  /** For whatever the mouse does here that no span takes. */
  readonly onMouse?: MouseListener;
}

/** Ink lays out every `Text` that renders, even with the same words. */
const Block = memo(Text);

/**
 * A block of lines, as one `Text`: a component for each cell is ten times slower to paint. It fills
 * its whole box, since the pixel look has a background of its own.
 */
export function Rows({ lines, width, height = lines.length, isFitted, onMouse }: Props): ReactNode {
  const { paint } = useContext(ThemeContext);
  const box = useRef<DOMElement>(null);
  useMouseIn(box, (event) => {
    const onClick = isClick(event) ? spanAt(lines[event.y] ?? [], event.x)?.onClick : undefined;
    (onClick ?? onMouse)?.(event);
  });
  if (width <= 0 || height <= 0) return null;
  const rows = Array.from({ length: height }, (_, y) => {
    const line = lines[y];
    return paint(line && isFitted ? line : fitTo(line ?? [], width));
  });
  return (
    <Box ref={box} flexDirection="column" flexShrink={0} width={width} height={height}>
      <Block>{rows.join('\n')}</Block>
    </Box>
  );
}
