import { cellKey, sameCell } from '../../../engine/grid.ts';
import { groundOf, TARGET_SHADES } from '../../art/grounds.ts';
import { noise } from '../../art/noise.ts';
import { sceneryOf } from '../../art/scenery.ts';
import type { Tile } from '../../board/display-list.ts';
import { type Box, between } from '../../geometry.ts';
import { type Bitmap, filledBitmap } from '../../images/bitmap.ts';
import { rgbaOf } from '../../images/rgba.ts';
import { border, draw, grown, roundedBox, type Shape } from '../../images/shapes.ts';
import { cached, plainStampOf } from '../../images/stamps.ts';
import type { Color } from '../../theme/palette.ts';
import { type Stage, tileBoxOf } from './stage.ts';

/** How many different tiles a planet has of each shade. */
const VARIANTS = 6;
const STRIPES = 4;
/** For each level of danger: the share of a tile that its stripes cover, and their strength. */
const HATCHING = [
  { share: 0.12, opacity: 0.34 },
  { share: 0.32, opacity: 0.38 },
  { share: 0.62, opacity: 0.42 },
] as const;

/** All that decides how one tile's ground looks. */
interface Floor {
  readonly shade: Color;
  readonly variant: number;
  readonly dangerLevel: number | undefined;
}

export function drawGround(stage: Stage): void {
  const { list, bitmap, tile: size } = stage;
  for (const tile of list.tiles.values()) {
    const floor = floorOf(stage, tile);
    const key = [list.ground, size.width, size.height, ...Object.values(floor)].join();
    const stamp = cached(key, () => floorStamp(stage, floor));
    bitmap.paste(stamp, { x: 0, y: 0, ...size }, tileBoxOf(stage, tile.cell));
  }
}

/** A tile's outline, with its rounded corners. */
export function plateOf({ side, rim }: Stage, box: Box): Shape {
  return roundedBox(grown(box, side < 30 ? -0.5 : -rim / 2 - 0.5), side / 10);
}

function floorOf({ list }: Stage, { cell, danger, isTarget }: Tile): Floor {
  const { ground, route, cursor, pointedAt } = list;
  let shade = groundOf(ground).shades[(cell.row + cell.column) % 2] as Color;
  if (route?.landing && sameCell(route.landing, cell)) shade = 'landingTile';
  if (danger && pointedAt) shade = 'dangerTile';
  if (isTarget) shade = TARGET_SHADES[(cell.row + cell.column) % 2] as Color;
  if (cursor && sameCell(cursor, cell)) shade = 'cursorTile';
  const variant = Math.floor(noise(cellKey(cell)) * VARIANTS);
  return { shade, variant, dangerLevel: danger?.level };
}

function floorStamp(stage: Stage, { shade, variant, dangerLevel }: Floor): Bitmap {
  const { tile, side, rim, list } = stage;
  const stamp = filledBitmap(tile, rgbaOf('background'));
  const plate = plateOf(stage, { x: 0, y: 0, ...tile });
  draw(stamp, plate, shade);
  draw(stamp, border(plate, rim), groundOf(list.ground).speck, 0.55);
  if (!stage.isCompact) drawScenery(stage, stamp, variant);
  const hatching = dangerLevel === undefined ? undefined : HATCHING[dangerLevel];
  if (!hatching) return stamp;
  const gap = Math.max(10, side / STRIPES);
  const stripes: Shape = {
    bounds: plate.bounds,
    distanceAt: (x, y) => {
      const offStripe = (Math.abs(((x + y) % gap) - gap / 2) - (gap * hatching.share) / 2) * 0.7;
      return Math.max(plate.distanceAt(x, y), offStripe);
    },
  };
  draw(stamp, stripes, 'red', hatching.opacity);
  return stamp;
}

/** It keeps to the corners, where no piece stands and the first lane does not run. */
function drawScenery({ list, tile, side }: Stage, stamp: Bitmap, variant: number): void {
  const sprites = sceneryOf(list.ground);
  const scale = Math.max(1, Math.round(side / 32));
  for (let corner = 0; corner < 4; corner++) {
    const sprite = sprites[Math.floor(noise(variant, corner, 1) * sprites.length * 1.6)];
    if (!sprite) continue;
    const place = (isFar: boolean, salt: number): number =>
      Math.abs(Number(isFar) - between(0.18, 0.28, noise(variant, corner, salt)));
    const [x, y] = [tile.width * place(corner % 2 === 1, 2), tile.height * place(corner > 1, 3)];
    stamp.stamp(plainStampOf(sprite, scale), { x, y }, 0.26);
  }
}
