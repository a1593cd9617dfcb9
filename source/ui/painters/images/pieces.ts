import { CLOCKWISE, sameCell } from '../../../engine/grid.ts';
import type { Figure, Tile } from '../../board/display-list.ts';
import { clamp, type Point, vectorOf } from '../../geometry.ts';
import { border, draw, drawRimmed, line } from '../../images/shapes.ts';
import { pieceStamp, type Tint } from '../../images/stamps.ts';
import { drawSwitchedMark } from './chips.ts';
import { plateOf } from './ground.ts';
import { lineWidthOf } from './route.ts';
import { moved, pointIn, type Stage, tileBoxOf } from './stage.ts';

/** The share of a tile's side that each kind of piece may take. */
const SIZES = { object: 0.82, fighter: 0.88, boss: 1.2 };
const DIMMED: Tint = ['panel', 0.5];
/** In tiles: how far the hardest blow throws a zombie back. */
const RECOIL = 0.3;

/** Solid objects lie under the route, which may break through them. */
export function drawSolids(stage: Stage): void {
  for (const tile of stage.list.tiles.values()) if (tile.object?.isSolid) drawObject(stage, tile);
}

export function drawObjects(stage: Stage): void {
  for (const tile of stage.list.tiles.values()) if (!tile.object?.isSolid) drawObject(stage, tile);
}

/** Under a zombie the ground is dark, and a boss has a frame. The Alien's landing has one too. */
export function drawFighterTiles(stage: Stage): void {
  const { list, bitmap, rim } = stage;
  for (const { place, isBoss } of list.zombies) {
    const plate = plateOf(stage, tileBoxOf(stage, place));
    draw(bitmap, plate, 'ink', 0.6);
    draw(bitmap, border(plate, isBoss ? 2 * rim : rim), isBoss ? 'boss' : 'darkViolet');
  }
  const landing = list.route?.landing;
  if (landing) draw(bitmap, border(plateOf(stage, tileBoxOf(stage, landing)), 1.5 * rim), 'good');
}

/** A boss goes first, since it reaches into its neighbours' tiles. */
export function drawFighters(stage: Stage): void {
  const { alien, zombies } = stage.list;
  for (const zombie of zombies.toSorted((a, b) => Number(b.isBoss) - Number(a.isBoss)))
    drawFighter(stage, zombie, zombie.isBoss ? SIZES.boss : SIZES.fighter, true);
  if (alien.life > 0) drawFighter(stage, alien, SIZES.fighter, false);
}

/** A bar on the side from which a zombie cannot be rammed. */
export function drawShields(stage: Stage): void {
  for (const { place, shieldedSide } of stage.list.zombies) {
    if (!shieldedSide) continue;
    const [out, along] = [vectorOf(shieldedSide), vectorOf(CLOCKWISE[shieldedSide])];
    const at = (share: number, reach: number): Point =>
      pointIn(stage, place, out.x * reach + along.x * share, out.y * reach + along.y * share);
    const bar = line(
      [at(-0.42, 0.4), at(-0.25, 0.48), at(0.25, 0.48), at(0.42, 0.4)],
      1.3 * lineWidthOf(stage),
    );
    drawRimmed(stage.bitmap, bar, 'blue', stage.rim);
  }
}

/** The corners of a frame. */
export function drawCursor(stage: Stage): void {
  const { list, bitmap, side, rim } = stage;
  if (!list.cursor) return;
  for (const x of [-1, 1]) {
    for (const y of [-1, 1]) {
      const corner = moved(pointIn(stage, list.cursor, x / 2, y / 2), { x, y }, -rim);
      const arm = (way: Point): Point => moved(corner, way, -side / 5);
      const bracket = line([arm({ x, y: 0 }), corner, arm({ x: 0, y })], 2 * rim);
      drawRimmed(bitmap, bracket, 'cursor', rim / 2);
    }
  }
}

function drawObject(stage: Stage, tile: Tile): void {
  const { cell, object, growth, isRouteChip, isSwitched, isDimmed } = tile;
  if (!object || isRouteChip) return;
  const { bitmap, side } = stage;
  let tint = isDimmed ? DIMMED : undefined;
  if (isSwitched) tint = ['switched', 1];
  // An object rises out of the ground, green at first.
  if (growth < 0.6) tint = ['darkGreen', 1];
  const size = Math.round(side * SIZES.object * growth);
  bitmap.stamp(pieceStamp(object.id, size, tint), pointIn(stage, cell));
  if (isSwitched) drawSwitchedMark(stage, pointIn(stage, cell, -0.3, -0.3));
}

function drawFighter(stage: Stage, figure: Figure, size: number, hasTag: boolean): void {
  const { bitmap, side, isCompact, tile } = stage;
  const tint: Tint | undefined = figure.tint && [figure.tint, figure.tint === 'ice' ? 0.7 : 1];
  const stamp = pieceStamp(figure.id, side * size, tint);
  // A zombie makes way for its tag.
  const [across, down] = !hasTag ? [0, 0] : isCompact ? [0.2, 0] : [0, -0.12];
  const { x, y } = moved(pointIn(stage, figure.place, across, down), recoilOf(stage, figure), side);
  // In the top row a head would be cut off.
  const least = Math.min(stamp.height * 0.44, pointIn(stage, figure.place).y + tile.height / 6);
  bitmap.stamp(stamp, { x, y: Math.max(y, least) });
}

/** In tiles. It is thrown back at once, and comes forward slowly. */
function recoilOf({ list }: Stage, { cell }: Figure): Point {
  for (const effect of list.effects) {
    if (effect.type !== 'impact' || !sameCell(effect.cell, cell)) continue;
    const { progress, force, direction } = effect;
    const share = clamp(Math.min(progress * 6, (1 - progress) * 1.2), 0, 1);
    return moved({ x: 0, y: 0 }, vectorOf(direction), RECOIL * force * share);
  }
  return { x: 0, y: 0 };
}
