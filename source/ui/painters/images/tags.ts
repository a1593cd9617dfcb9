import type { Figure, Label, ZombieFigure } from '../../board/display-list.ts';
import { type Box, centerOf, clamp, type Point } from '../../geometry.ts';
import { rgbaOf } from '../../images/rgba.ts';
import { draw, drawRimmed, grown, roundedBox, star } from '../../images/shapes.ts';
import { textStamp } from '../../images/stamps.ts';
import { lifeMarkOf } from '../../marks.ts';
import type { Color } from '../../theme/palette.ts';
import { chipPlaceIn, drawChip } from './chips.ts';
import { pointIn, type Stage, tileBoxOf } from './stage.ts';

/** The words and numbers on the tiles. Each kind has a corner of its own. */
export function drawLabels(stage: Stage): void {
  for (const label of stage.list.labels) drawLabel(stage, label);
}

export function drawFighterTags(stage: Stage): void {
  const { alien, zombies } = stage.list;
  for (const zombie of zombies) drawZombieTag(stage, zombie);
  if (alien.life <= 0 || alien.life >= alien.fullLife) return;
  const { x, y, width, height } = grown(tileBoxOf(stage, alien.place), -2 * stage.rim);
  const thickness = barHeightOf(stage);
  drawBar(stage, { x, y: y + height - thickness / 2, width, height: thickness }, alien, 'good');
}

function drawLabel(stage: Stage, { kind, cell, text }: Label): void {
  const { bitmap, textScale, rim, isCompact } = stage;
  const scale = isCompact ? Math.ceil(textScale / 2) : textScale;
  const inCorner = (way: Point, color: Color): void => {
    const stamp = textStamp(text, color, scale);
    const { x, y } = pointIn(stage, cell, way.x / 2, way.y / 2);
    bitmap.stamp(stamp, {
      x: x - way.x * (stamp.width / 2 + rim),
      y: y - way.y * (stamp.height / 2 + rim / 2),
    });
  };
  if (kind === 'danger') inCorner({ x: 1, y: 1 }, 'danger');
  else if (kind === 'attack') inCorner({ x: 1, y: -1 }, 'attack');
  else if (kind === 'variant') inCorner({ x: 1, y: -1 }, 'faint');
  else if (kind === 'target') drawChip(stage, chipPlaceIn(stage, cell, 'foot'), '+', 'intent');
  else if (kind === 'landing') drawChip(stage, chipPlaceIn(stage, cell, 'foot'), 'A', 'good');
}

/** Its digit, its life and a bar. A compact tile has no room for the life, which the sidebar has. */
function drawZombieTag(stage: Stage, zombie: ZombieFigure): void {
  const { bitmap, rim, textScale, isCompact, side } = stage;
  const { digit, lifeAfter, place, isBoss, isMarked } = zombie;
  const tile = grown(tileBoxOf(stage, place), -rim);
  const color = isBoss ? 'boss' : 'special';
  const barHeight = barHeightOf(stage);
  const height = 7 * textScale + 2;
  const top = tile.y + tile.height - height - (isCompact ? barHeight - 1 : 0);
  const badge = { x: tile.x, y: top, width: 5 * textScale + 4, height };
  if (!isCompact) {
    const rest = { ...badge, x: badge.x + badge.width, width: tile.width - badge.width };
    draw(bitmap, roundedBox({ ...badge, width: tile.width }, rim), 'ink');
    const text = lifeMarkOf(zombie, Math.round(rest.width / (6 * textScale)));
    bitmap.stamp(textStamp(text, lifeAfter ? 'accent' : 'plain', textScale), centerOf(rest));
  }
  draw(bitmap, roundedBox(badge, rim), isCompact && lifeAfter ? 'accent' : color);
  bitmap.stamp(textStamp(String(digit), 'ink', textScale), centerOf(badge));
  const y = isCompact ? top + height : top - barHeight;
  drawBar(stage, { ...tile, y, height: barHeight }, zombie, color, lifeAfter?.min);
  if (isMarked)
    drawRimmed(bitmap, star(pointIn(stage, place, 0.34, -0.32), 2 + side / 7, 5), 'accent', rim);
}

/** What the planned move takes away is lit. */
function drawBar(
  { bitmap }: Stage,
  box: Box,
  { life, fullLife }: Figure,
  color: Color,
  lifeAfter = life,
): void {
  const upTo = (amount: number): Box => ({
    ...box,
    width: Math.ceil(box.width * clamp(amount / fullLife, 0, 1)),
  });
  bitmap.fill(grown(box, 1), rgbaOf('ink'));
  bitmap.fill(box, rgbaOf('rule'));
  bitmap.fill(upTo(life), rgbaOf('accent'));
  bitmap.fill(upTo(lifeAfter), rgbaOf(color));
}

function barHeightOf({ side }: Stage): number {
  return Math.max(2, Math.round(side / 20));
}
