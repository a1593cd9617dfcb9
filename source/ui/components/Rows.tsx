import { Box, type DOMElement, Transform } from 'ink';
import { memo, type ReactNode, type Ref, useContext, useMemo, useRef } from 'react';
import { isClick, type MouseListener, useMouseIn } from '../input/mouse.ts';
import { fitTo, gap, type Line, spanAt } from '../line.ts';
import { ThemeContext } from '../theme/theme.ts';

interface Props {
  readonly lines: readonly Line[];
  readonly width: number;
  /** Lines are added or dropped to make it exactly this tall. */
  readonly height?: number;
  /** The lines have the right width already, and need not be measured again. */
  readonly isFitted?: boolean;
  /** Blank columns before each line. */
  readonly indent?: number;
  /** For whatever the mouse does here that no span takes. */
  readonly onMouse?: MouseListener;
}

const BLANK: Line = [];

/** A line that comes again is not measured or painted again. */
const known = new WeakMap<Line, { width: number; indent: number; line: Line }>();

function fitted(line: Line, width: number, indent: number): Line {
  let last = known.get(line);
  if (last?.width !== width || last.indent !== indent) {
    last = { width, indent, line: [gap(indent), ...fitTo(line, width - indent)] };
    known.set(line, last);
  }
  return last.line;
}

/** A block of lines, which fills its whole box, since the pixel look has a background of its own. */
export function Rows({
  lines,
  width,
  height = lines.length,
  isFitted,
  indent = 0,
  onMouse,
}: Props): ReactNode {
  const { paint } = useContext(ThemeContext);
  const box = useRef<DOMElement>(null);
  useMouseIn(box, (event) => {
    const onClick = isClick(event)
      ? spanAt(lines[event.y] ?? [], event.x - indent)?.onClick
      : undefined;
    (onClick ?? onMouse)?.(event);
  });
  if (width <= 0 || height <= 0) return null;
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    const line = lines[y];
    rows.push(paint(line && isFitted ? line : fitted(line ?? BLANK, width, indent)));
  }
  return <PaintedRows ref={box} rows={rows} width={width} />;
}

interface PaintedProps {
  readonly ref?: Ref<DOMElement>;
  readonly rows: readonly string[];
  readonly width: number;
}

/**
 * Ink lays out only blanks of the right size, and each is swapped for its painted row on the way
 * out. That spares Ink measuring a screenful of colour codes for every frame.
 */
export const PaintedRows = memo(function PaintedRows({
  ref,
  rows,
  width,
}: PaintedProps): ReactNode {
  const height = rows.length;
  const blanks = useMemo(() => `\n${' '.repeat(width)}`.repeat(height).slice(1), [width, height]);
  return (
    <Box ref={ref} flexDirection="column" flexShrink={0} width={width} height={height}>
      <Transform transform={(blank, y) => rows[y] ?? blank}>{blanks}</Transform>
    </Box>
  );
}, looksTheSame);

function looksTheSame(a: PaintedProps, b: PaintedProps): boolean {
  return (
    a.width === b.width &&
    a.rows.length === b.rows.length &&
    a.rows.every((row, y) => row === b.rows[y])
  );
}
