import { Box } from 'ink';
import { type ReactNode, useContext, useMemo } from 'react';
import { Rows } from '../components/Rows.tsx';
import type { Area } from '../geometry.ts';
import type { Line } from '../line.ts';
import { ThemeContext } from '../theme/theme.ts';
import { cropped, skyLines } from './sky.ts';

interface Props extends Area {
  readonly lines: readonly Line[];
  readonly linesWidth: number;
  readonly ground?: string;
}

/** Lines in the middle of an area, with the night sky around them. */
export function Backdrop({
  lines,
  linesWidth,
  ground = 'classic',
  width,
  height,
}: Props): ReactNode {
  const { hasPixels } = useContext(ThemeContext);
  const rows = Math.min(lines.length, height);
  const [left, top] = [Math.floor((width - linesWidth) / 2), Math.round((height - rows) * 0.45)];
  const bottom = height - top - rows;
  const [above, before, after, below] = useMemo(() => {
    const sky = hasPixels ? skyLines({ width, height }, ground, bottom) : [];
    const middle = sky.slice(top, top + rows);
    return [
      <Rows key="above" lines={sky} isFitted width={width} height={top} />,
      <Rows key="before" lines={cropped(middle, 0, left)} isFitted width={left} height={rows} />,
      <Rows
        key="after"
        lines={cropped(middle, left + linesWidth, width)}
        isFitted
        width={width - left - linesWidth}
        height={rows}
      />,
      <Rows key="below" lines={sky.slice(top + rows)} isFitted width={width} height={bottom} />,
    ];
  }, [hasPixels, width, height, ground, top, rows, bottom, left, linesWidth]);
  return (
    <>
      {above}
      <Box flexShrink={0}>
        {before}
        <Rows lines={lines} width={linesWidth} height={rows} />
        {after}
      </Box>
      {below}
    </>
  );
}
