import type { Cell } from '../../engine/grid.ts';
import { sameCell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { objectAt, shownThreatsIn, sizeOf } from '../../flow/queries.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { drawCaptions, drawHeadline } from '../animation/captions.ts';
import type { Moment } from '../animation/moment.ts';
import { Canvas } from '../canvas.ts';
import type { Area } from '../geometry.ts';
import { type Camera, COMPACT_TILE, cellsInView } from './camera.ts';
import { drawCompactTiles } from './compact.ts';
import { Labels } from './labels.ts';
import { drawLetterTiles } from './letters.ts';
import { drawNumbers, drawSignposts } from './margins.ts';
import { drawPixelTiles } from './pixels/index.ts';
import { drawHeadings } from './pixels/paths.ts';
import { type Route, routeOf } from './route.ts';
import { drawTags } from './tags.ts';

/** All that is drawn on a board, but for the cursor. */
export interface BoardPicture {
  readonly position: Position;
  /** The ids of the ground's art and the Alien's. */
  readonly ground: string;
  readonly alien: string;
  /** The move whose route is lit. */
  readonly forecast?: DescribedForecast;
  readonly showsThreats?: boolean;
  /** While a turn is being shown. */
  readonly moment?: Moment;
}

/** A picture with what it is drawn on. Each layer of the board takes one. */
export interface Drawing extends BoardPicture {
  readonly canvas: Canvas;
  readonly camera: Camera;
  readonly labels: Labels;
  /** Those in view. */
  readonly cells: readonly Cell[];
  readonly route: Route | undefined;
  /** The damage for stopping on a cell, or 0 while threats are hidden. */
  threatOn(cell: Cell): number;
}

/** In events: about a hundred cells. */
const LONG_ROUTE = 300;
/** In cells. */
const LARGE_BOARD = 500;

/** Whether a planned move fills a large board with its threats or its route. */
export function isSlowPlan({ position, forecast, showsThreats }: BoardPicture): boolean {
  const { rows, columns } = sizeOf(position.board);
  if (rows * columns < LARGE_BOARD || !forecast) return false;

  return showsThreats === true || forecast.isSketch || forecast.route.length > LONG_ROUTE;
}

/** Draws a board, in layers from the ground up. */
export function drawBoard(
  picture: BoardPicture,
  camera: Camera,
  area: Area,
  hasPixels: boolean,
): Drawing {
  const { forecast, moment } = picture;
  const canvas = new Canvas(area);
  const drawing: Drawing = {
    canvas,
    camera,
    labels: new Labels(canvas, camera),
    cells: cellsInView(camera),
    route: forecast && routeOf(forecast, camera),
    threatOn: threatsOf(picture),
    ...picture,
  };
  const isCompact = camera.tile === COMPACT_TILE;
  const hasSprites = hasPixels && !isCompact;
  drawNumbers(drawing);
  if (isCompact) drawCompactTiles(drawing, hasPixels);
  else if (hasPixels) drawPixelTiles(drawing);
  else drawLetterTiles(drawing);
  if (moment) drawHeadline(drawing, moment, hasSprites);
  if (!isCompact) drawTags(drawing, hasPixels);
  if (hasSprites && drawing.route) drawHeadings(drawing, drawing.route);
  if (moment) drawCaptions(drawing, moment);
  drawSignposts(drawing);
  return drawing;
}

function threatsOf({
  position,
  forecast,
  showsThreats,
  moment,
}: BoardPicture): Drawing['threatOn'] {
  if (!showsThreats || moment) return () => 0;
  // While planning, the zombies that the move defeats no longer count.
  const threatOn = shownThreatsIn(forecast?.positionAfter ?? position);
  // A shield may make the landing safe, whatever the zombies do.
  const haven = forecast?.wounds.max === 0 ? forecast.landing : undefined;
  // A rock that the move uncovers is still drawn as a rock.
  return (cell) =>
    objectAt(position.board, cell)?.isSolid || (haven && sameCell(haven, cell))
      ? 0
      : threatOn(cell);
}
