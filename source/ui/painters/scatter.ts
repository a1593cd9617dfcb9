// Where flying bits are at one instant, for both the looks that have sprites.

import { noise } from '../art/noise.ts';
import type { Sprite } from '../art/sprite.ts';
import { type Area, between } from '../geometry.ts';
import type { Color } from '../theme/palette.ts';

const CONFETTI: readonly Color[] = ['yellow', 'green', 'pink', 'blue', 'white', 'orange'];

/** A sprite's own dots fly apart and fall. They are counted from its middle. */
export function shardsAt({ dots, width }: Sprite, progress: number): Sprite['dots'] {
  const half = (width - 1) / 2;
  const fall = width * (2.2 * progress ** 2 - progress);
  return dots.flatMap(({ x, y, color }, index) => {
    if (noise(index) < progress ** 1.5) return [];
    const spread = 1 + progress * (1 + 3 * noise(index, 1));
    return { x: (x - half) * spread, y: (y - half) * spread + fall, color };
  });
}

/** The area is counted in pieces of confetti. */
export function confettiAt({ width, height }: Area, progress: number): Sprite['dots'] {
  return Array.from({ length: Math.ceil(width * 0.6) }, (_, index) => {
    const y = height * (progress * between(0.6, 1.4, noise(index, 1)) - noise(index, 2) * 0.6);
    const x = noise(index) * width + Math.sin(y / 4 + index);
    return { x, y, color: CONFETTI[index % CONFETTI.length] as Color };
  });
}
