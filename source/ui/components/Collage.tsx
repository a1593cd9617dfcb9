import type { BoxProps } from 'ink';
import { type ReactNode, useCallback } from 'react';
import { areaOf, drawCollage } from '../art/collage.ts';
import type { Sprite } from '../art/sprite.ts';
import { Canvas } from '../canvas.ts';
import type { Area } from '../geometry.ts';
import { useTheme } from '../theme/theme.ts';
import { Picture } from './Picture.tsx';

/** A large picture, in pixels or in block characters. */
export function Collage({ sprite, ...box }: BoxProps & { sprite: Sprite }): ReactNode {
  const { hasPixels } = useTheme();
  const draw = useCallback(
    (area: Area) => {
      const canvas = new Canvas(area);
      drawCollage(canvas, sprite, { x: 0, y: 0 }, hasPixels);
      return canvas;
    },
    [sprite, hasPixels],
  );
  return <Picture draw={draw} {...areaOf(sprite)} {...box} />;
}
