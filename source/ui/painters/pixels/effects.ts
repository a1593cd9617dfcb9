import { cellKey } from '../../../engine/grid.ts';
import { noise } from '../../art/noise.ts';
import { centerPixelOf } from '../../board/camera.ts';
import type { EffectOf } from '../../board/display-list.ts';
import { between, type Point } from '../../geometry.ts';
import type { Color } from '../../theme/palette.ts';
import type { Painting } from '../paint.ts';
import { confettiAt, shardsAt } from '../scatter.ts';
import { spriteFor } from './pieces.ts';

/** The light that the Alien leaves behind it. It goes under the pieces. */
export function drawGlow({ list, canvas, camera }: Painting): void {
  for (const effect of list.effects) {
    if (effect.type !== 'glow') continue;
    const { from, to, colors, progress, lead } = effect;
    for (const { x, y, share } of pointsBetween(
      centerPixelOf(camera, from),
      centerPixelOf(camera, to),
    )) {
      const age = between(progress, lead, share);
      const color = colors[Math.floor(age * colors.length)];
      const spread = age < 0.5 && camera.tile.width >= 8 ? 1 : 0;
      if (color) canvas.fill(x - spread, y - spread, 2 * spread + 1, 2 * spread + 1, color);
    }
  }
}

/** All that flies over the pieces. */
export function drawEffects(painting: Painting): void {
  for (const effect of painting.list.effects) {
    if (effect.type === 'shot') drawShot(painting, effect);
    else if (effect.type === 'blast') drawBlast(painting, effect);
    else if (effect.type === 'sparks') drawSparks(painting, effect);
    else if (effect.type === 'shards') drawShards(painting, effect);
    else if (effect.type === 'confetti') drawConfetti(painting, effect.progress);
  }
}

function drawShot(
  { canvas, camera }: Painting,
  { from, to, colors, progress }: EffectOf<'shot'>,
): void {
  const points = pointsBetween(centerPixelOf(camera, from), centerPixelOf(camera, to));
  const head = Math.floor(progress * points.length);
  const size = Math.ceil(camera.tile.width / 5);
  for (let back = colors.length * size - 1; back >= 0; back--) {
    const point = points[head - back];
    if (point)
      canvas.fill(
        point.x - (size >> 1),
        point.y - (size >> 1),
        size,
        size,
        colors[Math.floor(back / size)] as Color,
      );
  }
}

/** A diamond, since distance is counted in steps. */
function drawBlast({ canvas, camera }: Painting, { cell, progress }: EffectOf<'blast'>): void {
  const { x, y } = centerPixelOf(camera, cell);
  for (const [behind, color] of (['white', 'yellow', 'orange'] as const).entries()) {
    const radius = Math.round(progress * camera.tile.width * 2.4) - behind;
    for (let along = -radius; along <= radius; along++) {
      canvas.dot(x + along, y + radius - Math.abs(along), color);
      canvas.dot(x + along, y - radius + Math.abs(along), color);
    }
  }
}

function drawSparks(
  { canvas, camera }: Painting,
  { cell, colors, reach, progress }: EffectOf<'sparks'>,
): void {
  const { x, y } = centerPixelOf(camera, cell);
  const radius = between(0.35, reach + 0.2, progress) * camera.tile.width;
  const count = Math.round(camera.tile.width * reach * 2);
  for (let index = 0; index < count; index++) {
    const angle = ((index + 0.5) / count) * 2 * Math.PI;
    const length = radius * between(0.7, 1, noise(index, cellKey(cell)));
    canvas.dot(
      Math.round(x + Math.cos(angle) * length),
      Math.round(y + Math.sin(angle) * length),
      colors[Math.floor(progress * colors.length)] as Color,
    );
  }
}

function drawShards(
  { canvas, camera }: Painting,
  { id, cell, progress }: EffectOf<'shards'>,
): void {
  const middle = centerPixelOf(camera, cell);
  for (const { x, y, color } of shardsAt(spriteFor(camera, id), progress))
    canvas.dot(Math.round(middle.x + x), Math.round(middle.y + y), color);
}

function drawConfetti({ canvas }: Painting, progress: number): void {
  const area = { width: canvas.width, height: canvas.height * 2 };
  for (const { x, y, color } of confettiAt(area, progress))
    canvas.dot(Math.floor(x), Math.round(y), color);
}

/** The pixels from one point to another, each with its share of the way. */
function pointsBetween(from: Point, to: Point): (Point & { readonly share: number })[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: length + 1 }, (_, index) => {
    const share = index / length;
    return {
      x: Math.round(between(from.x, to.x, share)),
      y: Math.round(between(from.y, to.y, share)),
      share,
    };
  });
}
