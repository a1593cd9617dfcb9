import { cellKey } from '../../../engine/grid.ts';
import { spriteOf } from '../../art/index.ts';
import { noise } from '../../art/noise.ts';
import type { EffectOf } from '../../board/display-list.ts';
import { between, type Point, vectorOf } from '../../geometry.ts';
import { rgbaOf } from '../../images/rgba.ts';
import { border, disc, draw, line, polygon, star } from '../../images/shapes.ts';
import type { Color } from '../../theme/palette.ts';
import { confettiAt, shardsAt } from '../scatter.ts';
import { moved, pointIn, type Stage } from './stage.ts';

/** The glow fades in steps, so that most of a long trail is the same from one frame to the next. */
const GLOW_STEPS = 8;

/** The light that the Alien leaves behind it. It goes under the pieces. */
export function drawGlow(stage: Stage): void {
  for (const effect of stage.list.effects) {
    if (effect.type !== 'glow') continue;
    const { from, to, colors, progress, lead } = effect;
    const age = Math.floor(Math.max(0, lead) * GLOW_STEPS) / GLOW_STEPS;
    const [start, end] = [pointIn(stage, from), pointIn(stage, to)];
    const tip = towards(start, end, Math.min(1, progress / (progress - lead)));
    const color = colors[Math.floor(age * colors.length)] as Color;
    draw(stage.bitmap, line([start, tip], stage.side * 0.26 * (1 - age)), color);
  }
}

/** All that flies over the pieces. */
export function drawEffects(stage: Stage): void {
  for (const effect of stage.list.effects) {
    if (effect.type === 'shot') drawShot(stage, effect);
    else if (effect.type === 'blast') drawBlast(stage, effect);
    else if (effect.type === 'impact') drawImpact(stage, effect);
    else if (effect.type === 'sparks') drawSparks(stage, effect);
    else if (effect.type === 'shards') drawShards(stage, effect);
    else if (effect.type === 'confetti') drawConfetti(stage, effect.progress);
  }
}

function drawShot(stage: Stage, { from, to, colors, progress }: EffectOf<'shot'>): void {
  const [start, end] = [pointIn(stage, from), pointIn(stage, to)];
  const step = (stage.side * 0.22) / (Math.hypot(end.x - start.x, end.y - start.y) || 1);
  for (const [back, color] of [...colors.entries()].toReversed()) {
    const points = [back + 1, back].map((count) =>
      towards(start, end, Math.max(0, progress - count * step)),
    );
    draw(stage.bitmap, line(points, (stage.side * 0.22) / (1 + back / 2)), color);
  }
}

/** A diamond, since distance is counted in steps. */
function drawBlast(stage: Stage, { cell, progress }: EffectOf<'blast'>): void {
  const reach = 2.4 * progress;
  const diamond = polygon([
    pointIn(stage, cell, 0, -reach),
    pointIn(stage, cell, reach, 0),
    pointIn(stage, cell, 0, reach),
    pointIn(stage, cell, -reach, 0),
  ]);
  const width = stage.side * 0.3 * (1 - progress);
  draw(stage.bitmap, border(diamond, width), 'orange');
  draw(stage.bitmap, border(diamond, width / 2), 'yellow');
}

/** A flash where the blow lands, and a ring that runs out from it. */
function drawImpact(stage: Stage, { cell, direction, force, progress }: EffectOf<'impact'>): void {
  const { bitmap, side } = stage;
  const point = moved(pointIn(stage, cell), vectorOf(direction), -0.4 * side);
  const ring = disc(point, side * (0.3 + force * Math.sqrt(progress)));
  draw(bitmap, border(ring, side * 0.1 * (1 - progress)), 'white', 0.7);
  const radius = side * (0.25 + 0.4 * force) * (1 - 2.5 * progress);
  if (radius <= 0) return;
  draw(bitmap, star(point, radius, 7), 'yellow');
  draw(bitmap, star(point, radius * 0.6, 7), 'white');
}

function drawSparks(stage: Stage, { cell, colors, reach, progress }: EffectOf<'sparks'>): void {
  const { bitmap, side } = stage;
  const middle = pointIn(stage, cell);
  const radius = between(0.35, reach + 0.2, progress) * side;
  const count = Math.round(16 * reach);
  for (let index = 0; index < count; index++) {
    const angle = ((index + 0.5) / count) * 2 * Math.PI;
    const way = { x: Math.cos(angle), y: Math.sin(angle) };
    const length = radius * between(0.7, 1, noise(index, cellKey(cell)));
    const points = [length, length - side * 0.16 * (1 - progress)].map((at) =>
      moved(middle, way, at),
    );
    const color = colors[Math.floor(progress * colors.length)] as Color;
    draw(bitmap, line(points, Math.max(1.5, side / 22)), color);
  }
}

function drawShards(stage: Stage, { id, cell, progress }: EffectOf<'shards'>): void {
  const scale = Math.max(1, Math.floor(stage.side / 13));
  const middle = pointIn(stage, cell);
  for (const { color, ...offset } of shardsAt(spriteOf(id, 11), progress))
    stage.bitmap.fill(
      { ...moved(middle, offset, scale), width: scale, height: scale },
      rgbaOf(color),
    );
}

function drawConfetti({ bitmap, side }: Stage, progress: number): void {
  const size = Math.max(3, Math.round(side / 10));
  const area = { width: bitmap.width / size, height: bitmap.height / size };
  for (const { x, y, color } of confettiAt(area, progress)) {
    // Each tumbles as it falls.
    const height = size * Math.abs(Math.cos(y / 3));
    bitmap.fill({ x: x * size, y: y * size, width: size, height }, rgbaOf(color));
  }
}

function towards(from: Point, to: Point, share: number): Point {
  return { x: between(from.x, to.x, share), y: between(from.y, to.y, share) };
}
