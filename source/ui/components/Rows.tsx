import { Box, type DOMElement, Text } from 'ink';
import { memo, type ReactNode, useContext, useRef } from 'react';
import { type MouseListener, useClicks } from '../input/mouse.ts';
import { fitTo, type Line, spanAt } from '../line.ts';
import { Painter } from '../theme.ts';

interface Props {
  readonly lines: readonly Line[];
  readonly width: number;
  /** Lines are added or dropped to make it exactly this tall. */
  readonly height?: number;
  /** The lines have the right width already, and need not be measured again. */
  readonly isFitted?: boolean;
  /** For clicks that no span takes. */
  readonly onClick?: MouseListener;
}

/** Ink lays out every `Text` that renders, even with the same words. */
const Block = memo(Text);

/** A block of lines, as one `Text`: a component for each cell is ten times slower to paint. */
export function Rows({ lines, width, height = lines.length, isFitted, onClick }: Props): ReactNode {
  const paint = useContext(Painter);
  const box = useRef<DOMElement>(null);
  useClicks(box, (event) => (spanAt(lines[event.y] ?? [], event.x)?.onClick ?? onClick)?.(event));
  const rows = lines.slice(0, height).map((line) => paint(isFitted ? line : fitTo(line, width)));
  return (
    <Box ref={box} flexDirection="column" flexShrink={0} width={width} height={height}>
      <Block>{rows.join('\n')}</Block>
    </Box>
  );
}
