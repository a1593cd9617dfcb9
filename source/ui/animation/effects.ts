import { type Cell, cellKey, neighbor, OPPOSITE } from '../../engine/grid.ts';
import { isAlive, zombieWithDigit } from '../../flow/queries.ts';
import { centerPixelOf } from '../board/camera.ts';
import type { Drawing } from '../board/picture.ts';
import { pointsBetween, spriteFor } from '../board/pixels/shapes.ts';
import { between, noise } from '../geometry.ts';
import type { Color } from '../theme/palette.ts';
import { finaleAge, type Moment } from './moment.ts';
import type { Cue } from './timeline.ts';

/** By the id of a blow's cause. Any other cause sends a shot. */
const BLASTS = [
  'bomb',
  'bloater',
  'demolition',
  'shockwave',
  'cleave',
  'seed-bomb',
  'shove-2',
  'bash',
];

const TRAIL_FADE = 900;
/** From each of these attacks on, the trail burns in hotter colours. Each fades from left to right. */
const TRAIL_COLORS: readonly (readonly [attack: number, colors: readonly Color[]])[] = [
  [0, ['lime', 'green', 'darkGreen', 'darkGreen']],
  [80, ['white', 'yellow', 'gold', 'darkGreen']],
  [160, ['white', 'yellow', 'orange', 'red']],
];

const CONFETTI: readonly Color[] = ['yellow', 'green', 'pink', 'blue', 'white', 'orange'];

/** The light that the Alien leaves behind it. It goes under the pieces. */
export function drawGlow({ canvas, camera }: Drawing, moment: Moment): void {
  for (const { event, start, end, position } of moment.recent) {
    if (event.type !== 'slide') continue;
    const colors = TRAIL_COLORS.findLast(([attack]) => position.alien.attack >= attack)?.[1] ?? [];
    const from = centerPixelOf(camera, neighbor(event.to, OPPOSITE[event.direction]));
    for (const { x, y, share } of pointsBetween(from, centerPixelOf(camera, event.to))) {
      const age = (moment.time - between(start, end, share)) / TRAIL_FADE;
      const color = colors[Math.floor(age * colors.length)];
      const spread = age < 0.5 && camera.tile.width >= 8 ? 1 : 0;
      if (color) canvas.fill(x - spread, y - spread, 2 * spread + 1, 2 * spread + 1, color);
    }
  }
}

/** All that flies over the pieces. */
export function drawEffects(drawing: Drawing, moment: Moment): void {
  for (const cue of moment.recent) drawEffect(drawing, cue, moment.time);
  const age = finaleAge(moment);
  if (age >= 0 && moment.timeline.outcome === 'victory') drawConfetti(drawing, age);
}

function drawEffect(drawing: Drawing, cue: Cue, time: number): void {
  const { event, position, start, impact, source } = cue;
  const flight = (time - start) / (impact - start);
  const age = time - impact;
  switch (event.type) {
    case 'hit':
      if (event.cause && BLASTS.includes(event.cause.id))
        drawBlast(drawing, source, (time - start) / 320);
      else if (event.cause)
        drawShot(drawing, source, event.cell, flight, ['white', 'pink', 'darkPink']);
      drawSparks(
        drawing,
        event.cell,
        age / 260,
        event.damage > 0 ? ['white', 'yellow', 'orange'] : ['white', 'blue'],
        0.6 + Math.min(event.damage, 200) / 200,
      );
      break;
    case 'wound': {
      const attacker =
        typeof event.by === 'number' ? zombieWithDigit(position, event.by) : undefined;
      if (attacker)
        drawShot(drawing, attacker.cell, position.alien.cell, flight, ['white', 'red', 'darkRed']);
      drawSparks(
        drawing,
        position.alien.cell,
        age / 260,
        event.damage > 0 ? ['red', 'darkRed'] : ['white', 'blue'],
      );
      if (!isAlive(position.alien))
        drawShards(drawing, drawing.alien, position.alien.cell, age / 1100);
      break;
    }
    case 'defeat':
      drawShards(
        drawing,
        zombieWithDigit(position, event.digit)?.kind.id ?? '',
        event.cell,
        age / 700,
      );
      break;
    case 'uncover':
      drawShards(drawing, 'rock', event.cell, age / 400);
      break;
    case 'take':
      drawSparks(drawing, event.cell, age / 200, ['white', 'yellow', 'gold']);
      break;
    case 'leap':
      drawShot(drawing, event.from, event.to, age / (cue.end - start), [
        'white',
        'violet',
        'darkViolet',
      ]);
      break;
    case 'effect':
      for (const cell of event.cells ?? [])
        drawSparks(drawing, cell, age / 360, ['white', 'violet', 'darkViolet']);
      break;
  }
}

// Each of the following runs while `progress` is from 0 to 1, and draws nothing before or after.

function isRunning(progress: number): boolean {
  return progress >= 0 && progress < 1;
}

function drawShot(
  { canvas, camera }: Drawing,
  from: Cell,
  to: Cell,
  progress: number,
  colors: readonly Color[],
): void {
  if (!isRunning(progress)) return;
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
function drawBlast({ canvas, camera }: Drawing, cell: Cell, progress: number): void {
  if (!isRunning(progress)) return;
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
  { canvas, camera }: Drawing,
  cell: Cell,
  progress: number,
  colors: readonly Color[],
  reach = 0.6,
): void {
  if (!isRunning(progress)) return;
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

/** A sprite's own pixels fly apart and fall. */
function drawShards({ canvas, camera }: Drawing, id: string, cell: Cell, progress: number): void {
  if (!isRunning(progress)) return;
  const { dots, width } = spriteFor(camera, id);
  const { x, y } = centerPixelOf(camera, cell);
  const half = (width - 1) / 2;
  for (const [index, dot] of dots.entries()) {
    if (noise(index) < progress ** 1.5) continue;
    const spread = 1 + progress * (1 + 3 * noise(index, 1));
    const fall = width * (2.2 * progress ** 2 - progress);
    canvas.dot(
      Math.round(x + (dot.x - half) * spread),
      Math.round(y + (dot.y - half) * spread + fall),
      dot.color,
    );
  }
}

function drawConfetti({ canvas }: Drawing, age: number): void {
  const height = canvas.height * 2;
  for (let index = 0; index < canvas.width * 0.6; index++) {
    const y = height * ((age / 1100) * between(0.6, 1.4, noise(index, 1)) - noise(index, 2) * 0.6);
    canvas.dot(
      Math.floor(noise(index) * canvas.width + Math.sin(y / 4 + index)),
      Math.round(y),
      CONFETTI[index % CONFETTI.length] as Color,
    );
  }
}
