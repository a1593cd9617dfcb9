import { type Cell, cellKey } from '../../../engine/grid.ts';
import type { Position } from '../../../engine/position.ts';
import { DANGER_SHADES, groundOf } from '../../art/grounds.ts';
import { noise } from '../../geometry.ts';
import { dangerLevel } from '../../marks.ts';
import type { Color } from '../../theme/palette.ts';
import { cornerOf } from '../camera.ts';
import type { Drawing } from '../picture.ts';
import { isBare } from './paths.ts';

/** In the order in which teeth appear in them. */
const CORNERS = [
  { isRight: false, isLow: true },
  { isRight: true, isLow: false },
  { isRight: false, isLow: false },
  { isRight: true, isLow: true },
];

/** Danger, or else the planet's ground. */
export function tileColorOf({ ground, position }: Drawing, cell: Cell, threat: number): Color {
  return threat > 0
    ? dangerShadesOf(threat, position)[0]
    : (groundOf(ground).shades[(cell.row + cell.column) % 2] as Color);
}

export function drawGround(drawing: Drawing, cell: Cell): void {
  const { canvas, camera, ground, position, route, threatOn } = drawing;
  const { x, y } = cornerOf(camera, cell);
  const side = camera.tile.width - 1;
  const threat = threatOn(cell);
  canvas.fill(x, y * 2, side, side, tileColorOf(drawing, cell, threat));
  if (threat > 0 || route?.cells.has(cellKey(cell))) return;
  const { speck, pattern } = groundOf(ground);
  // Under a sprite, a speck would be taken for a part of it.
  for (let count = 0; isBare(position, cell) && count < side / 6; count++) {
    const left = Math.floor(noise(cellKey(cell), count, 0) * (side - 2));
    const top = Math.floor(noise(cellKey(cell), count, 1) * (side - 2));
    for (const [dx, dy] of pattern) canvas.dot(x + left + dx, y * 2 + top + dy, speck);
  }
}

/** Colour is not danger's only sign: teeth bite into more of the tile's corners as the damage grows. */
export function drawTeeth({ canvas, camera, position, threatOn }: Drawing, cell: Cell): void {
  const threat = threatOn(cell);
  if (threat === 0) return;
  const { x, y: row } = cornerOf(camera, cell);
  const y = row * 2;
  const side = camera.tile.width - 1;
  const level = dangerLevel(threat, position.alien.life);
  const [, mark] = dangerShadesOf(threat, position);
  const tooth = Math.ceil(side / 7);
  for (const { isRight, isLow } of CORNERS.slice(0, 2 ** level)) {
    for (let depth = 0; depth < tooth; depth++) {
      const length = tooth - depth;
      canvas.fill(
        isRight ? x + side - length : x,
        isLow ? y + side - 1 - depth : y + depth,
        length,
        1,
        mark,
      );
    }
  }
}

function dangerShadesOf(threat: number, { alien }: Position): readonly [tile: Color, mark: Color] {
  return DANGER_SHADES[dangerLevel(threat, alien.life)] as readonly [Color, Color];
}
