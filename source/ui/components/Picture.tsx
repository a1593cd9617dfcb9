import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactNode, useCallback, useContext, useLayoutEffect, useRef } from 'react';
import { spriteOf } from '../art/index.ts';
import { Canvas } from '../canvas.ts';
import { CompositorContext, type Draw } from '../compositor/compositor.ts';
import type { Area } from '../geometry.ts';
import type { Color } from '../theme/palette.ts';
import { useTheme } from '../theme/theme.ts';

interface Props extends BoxProps {
  /** It is called when it changes, and when the box moves or gets another size. */
  readonly draw: Draw;
  /** For a picture that moves: subscribes to its frames, which then need not pass through Ink. */
  readonly onFrame?: (redraw: () => void) => () => void;
  /** Text to lie on top of the picture. */
  readonly children?: ReactNode;
}

/** Reserves a box in Ink's layout, and has the compositor draw into it. */
export function Picture({ draw, onFrame, ...props }: Props): ReactNode {
  const compositor = useContext(CompositorContext);
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    const element = box.current as DOMElement;
    const redraw = (): void => compositor.setPicture(element, draw);
    redraw();
    const unsubscribe = onFrame?.(redraw);
    return () => {
      unsubscribe?.();
      compositor.removePicture(element);
    };
  }, [compositor, draw, onFrame]);
  return <Box ref={box} flexShrink={0} {...props} />;
}

interface PortraitProps extends BoxProps {
  readonly id: string;
  /** In pixels. At 0 there is no picture. */
  readonly size: number;
  readonly tint?: Color;
  /** The colour of a tile under it. */
  readonly shade?: Color;
}

/** The sprite of a piece, to stand beside text. The letters look has none. */
export function Portrait({ id, size, tint, shade, ...props }: PortraitProps): ReactNode {
  const { hasPixels, images } = useTheme();
  const draw = useCallback(
    (area: Area) => {
      if (images) return images.portrait(area, id, { tint, shade });
      const canvas = new Canvas(area);
      if (shade) canvas.fill(0, 0, area.width, 2 * area.height, shade);
      canvas.draw(spriteOf(id, size), 0, 0, tint);
      return canvas;
    },
    [id, size, tint, shade, images],
  );
  const isShown = hasPixels && size > 0;
  return isShown && <Picture draw={draw} width={size} height={Math.ceil(size / 2)} {...props} />;
}
