import { Box, type BoxProps } from 'ink';
import { type ReactNode, useCallback } from 'react';
import { Picture } from '../components/Picture.tsx';
import type { Draw } from '../compositor/compositor.ts';
import type { Area, Point } from '../geometry.ts';
import { useTheme } from '../theme/theme.ts';
import { drawHorizon, drawStars } from './sky.ts';

interface Props extends Area {
  /** The id of the ground at the foot of the sky. */
  readonly ground?: string;
  readonly children: ReactNode;
}

/** Its children a little above the middle of an area, with the night sky around them. */
export function Backdrop({ ground = 'classic', width, height, children }: Props): ReactNode {
  const { images } = useTheme();
  const drawBelow = useCallback(
    (box: Area & Point) => drawHorizon(box, ground, images),
    [ground, images],
  );
  return (
    <Box flexDirection="column" flexShrink={0} width={width} height={height} overflowY="hidden">
      <Sky draw={drawStars} flexGrow={45} />
      <Box flexShrink={0}>
        <Sky draw={drawStars} flexGrow={1} />
        {children}
        <Sky draw={drawStars} flexGrow={1} />
      </Box>
      <Sky draw={drawBelow} flexGrow={55} />
    </Box>
  );
}

function Sky({ draw, ...box }: BoxProps & { draw: Draw }): ReactNode {
  return useTheme().hasPixels ? <Picture draw={draw} {...box} /> : <Box {...box} />;
}
