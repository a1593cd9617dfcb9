import type { ReactNode } from 'react';
import type { Hue } from '../../engine/definitions.ts';
import { type Area, inside } from '../geometry.ts';
import type { MouseListener } from '../input/mouse.ts';
import { fitTo, gap, type Line, span, widthOf } from '../line.ts';
import { Rows } from './Rows.tsx';

interface Props extends Area {
  readonly title: string;
  /** Set into the frame, at the top right and at the bottom. */
  readonly corner?: string;
  readonly footer?: Line;
  readonly lines: readonly Line[];
  /** The lines have the right width already, and need not be measured. */
  readonly isFitted?: boolean;
  readonly hue?: Hue;
  /** A doubled frame, to show a mode without the help of colour. */
  readonly isStressed?: boolean;
  readonly onClick?: MouseListener;
}

const FRAMES = { usual: '╭╮╰╯─│', stressed: '╔╗╚╝═║' };

/** A framed, titled box. Ink's own borders cannot hold a title. */
export function Pane({
  title,
  corner,
  footer = [],
  lines,
  isFitted,
  hue = 'faint',
  isStressed,
  onClick,
  ...area
}: Props): ReactNode {
  const { width, height } = inside(area);
  const [topLeft = '', topRight = '', bottomLeft = '', bottomRight = '', across = '', down = ''] =
    FRAMES[isStressed ? 'stressed' : 'usual'];
  const edge = (start: string, left: Line, right: Line, end: string): Line => {
    const room = width - widthOf(left) - widthOf(right);
    if (room < 0 && right.length > 0) return edge(start, left, [], end);
    const middle =
      room < 0 ? fitTo(left, width) : [...left, span(across.repeat(room), hue), ...right];
    return [span(start, hue), ...middle, span(end, hue)];
  };
  const side = span(down, hue);
  const rowOf = (line: Line = []): Line => [side, ...(isFitted ? line : fitTo(line, width)), side];
  const rows = [
    edge(
      topLeft,
      [span(` ${title} `, isStressed ? `${hue} bold` : 'plain bold')],
      corner ? [span(` ${corner} `, 'faint')] : [],
      topRight,
    ),
    ...Array.from({ length: height }, (_, y) => rowOf(lines[y])),
    edge(bottomLeft, footer.length > 0 ? [gap(1), ...footer, gap(1)] : [], [], bottomRight),
  ];
  return (
    <Rows
      lines={rows}
      isFitted
      width={area.width}
      onClick={(event) => onClick?.({ ...event, x: event.x - 1, y: event.y - 1 })}
    />
  );
}
