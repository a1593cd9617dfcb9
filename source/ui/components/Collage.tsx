import type { BoxProps } from 'ink';
import { type ReactNode, useCallback } from 'react';
import { areaOf, drawCollage } from '../art/collage.ts';
import type { Sprite } from '../art/sprite.ts';
import { Canvas } from '../canvas.ts';
import type { Area } from '../geometry.ts';
import { useTheme } from '../theme/theme.ts';
import { Picture } from './Picture.tsx';

interface Props extends BoxProps {
  readonly sprite: Sprite;
  /** The same picture with more dots, for an image to show in the same room. */
  readonly finer?: Sprite;
}

/** A large picture: an image, pixels or block characters. */
export function Collage({ sprite, finer = sprite, ...box }: Props): ReactNode {
  const { hasPixels, images } = useTheme();
  const draw = useCallback(
    (area: Area) => {
      if (images) return images.collage(area, finer);
      const canvas = new Canvas(area);
      drawCollage(canvas, sprite, { x: 0, y: 0 }, hasPixels);
      return canvas;
    },
    [sprite, finer, hasPixels, images],
  );
  return <Picture draw={draw} {...areaOf(sprite)} {...box} />;
}
