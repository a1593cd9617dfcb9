// Large pictures for pages, put together from sprites. The letters look draws them in block characters.

import type { Canvas } from '../canvas.ts';
import type { Area, Point } from '../geometry.ts';
import type { Color } from '../theme/palette.ts';
import type { Sprite } from './sprite.ts';

/** The colours that each tone of the letters look stands in for. Any other is plain. */
const TONES: readonly (readonly [Color, readonly Color[]])[] = [
  ['good', ['lime', 'green', 'darkGreen', 'mint', 'darkMint']],
  ['special', ['pink', 'darkPink', 'violet', 'darkViolet']],
  ['accent', ['yellow', 'gold', 'route']],
  ['bad', ['orange', 'brown', 'red', 'darkRed']],
  ['energy', ['ice', 'blue', 'darkBlue']],
  ['faint', ['rule', 'steel']],
];

/** Each dot becomes a square. In letters it takes whole rows, so it may be taller than wide. */
export function enlarged(
  { width, height, dots }: Sprite,
  scale: number,
  hasPixels: boolean,
): Sprite {
  const tall = hasPixels ? scale : scale + (scale % 2);
  const square = ({ x, y, color }: Sprite['dots'][number]): Sprite['dots'] =>
    Array.from({ length: scale * tall }, (_, index) => ({
      x: x * scale + (index % scale),
      y: y * tall + Math.floor(index / scale),
      color,
    }));
  return { width: width * scale, height: height * tall, dots: dots.flatMap(square) };
}

/** All in one colour, but for the eyes and other dark lines. */
export function tinted(sprite: Sprite, color: Color): Sprite {
  return {
    ...sprite,
    dots: sprite.dots.map((dot) => (dot.color === 'ink' ? dot : { ...dot, color })),
  };
}

export function sideBySide(parts: readonly Sprite[], gap: number): Sprite {
  const height = Math.max(0, ...parts.map((part) => part.height));
  let width = -gap;
  const dots = parts.flatMap((part) => {
    width += gap + part.width;
    return moved(part, width - part.width, (height - part.height) >> 1);
  });
  return { width, height, dots };
}

export function stacked(parts: readonly Sprite[], gap: number): Sprite {
  const width = Math.max(0, ...parts.map((part) => part.width));
  let height = -gap;
  const dots = parts.flatMap((part) => {
    height += gap + part.height;
    return moved(part, (width - part.width) >> 1, height - part.height);
  });
  return { width, height, dots };
}

function moved({ dots }: Sprite, right: number, down: number): Sprite['dots'] {
  return dots.map(({ x, y, color }) => ({ x: x + right, y: y + down, color }));
}

/** The columns and rows that a sprite takes. */
export function areaOf({ width, height }: Sprite): Area {
  return { width, height: Math.ceil(height / 2) };
}

/** `corner` is in characters. For letters, the sprite must have been `enlarged` for them. */
export function drawCollage(
  canvas: Canvas,
  sprite: Sprite,
  corner: Point,
  hasPixels: boolean,
): void {
  if (hasPixels) {
    canvas.draw(sprite, corner.x, corner.y * 2);
    return;
  }
  for (const { x, y, color } of sprite.dots) {
    if (y % 2 === 1 || color === 'ink') continue;
    const style = TONES.find(([, colors]) => colors.includes(color))?.[0] ?? 'plain';
    canvas.write(corner.x + x, corner.y + y / 2, { text: '█', style });
  }
}
