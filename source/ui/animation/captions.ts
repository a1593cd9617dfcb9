import type { Cell } from '../../engine/grid.ts';
import { LETTERING, lettering } from '../art/font.ts';
import { cornerOf, isInView } from '../board/camera.ts';
import { label } from '../board/labels.ts';
import type { Drawing } from '../board/picture.ts';
import { type Line, type Span, widthOf } from '../line.ts';
import { shortNumber } from '../marks.ts';
import { finaleAge, type Moment, placeOfAlien, shownAttack } from './moment.ts';
import type { Cue } from './timeline.ts';

const CAPTION_TIME = 650;
const HEADLINE_TIME = 800;
/** From this many arrows on, a chain is counted aloud. */
const COUNTED_CHAIN = 5;

/** The Alien's attack, and the number of each blow or gain as it floats up. */
export function drawCaptions({ labels, camera }: Drawing, moment: Moment): void {
  const put = (cell: Cell, rise: number, line: Line): boolean => {
    const { x, y } = cornerOf(camera, cell);
    const left = Math.round(x + (camera.tile.width - 1 - widthOf(line)) / 2);
    return [0, 1, -1].some((more) => labels.put(left, Math.round(y) - rise - more, line));
  };
  for (const cue of moment.recent.toReversed()) {
    const progress = (moment.time - cue.impact) / CAPTION_TIME;
    const [cell, caption] = (progress >= 0 && progress < 1 && captionOf(cue)) || [];
    if (cell && caption && isInView(camera, cell))
      put(cell, Math.round(progress * 1.4 + (camera.tile.height > 1 ? 0 : 1)), [caption]);
  }
  const attack = shownAttack(moment);
  if (attack === 0 || finaleAge(moment) >= 0) return;
  const { arrows } = moment.cue;
  put(placeOfAlien(moment), 1, [
    label(shortNumber(attack), attack >= 100 ? 'accent inverse' : 'attack inverse'),
    ...(arrows >= COUNTED_CHAIN ? [label(` chain ${arrows}`, 'accent bold')] : []),
  ]);
}

/** Large words over the board, for several defeats in one move and for the end. */
export function drawHeadline(
  { canvas, labels, camera }: Drawing,
  moment: Moment,
  hasSprites: boolean,
): void {
  const text = headlineOf(moment);
  if (!text) return;
  const scale = canvas.width >= 120 ? 2 : 1;
  const sprite = lettering(text, text === 'DEFEAT' ? LETTERING.blood : LETTERING.gold, scale);
  // It keeps to the half of the board where the Alien is not.
  const isAlienHigh = cornerOf(camera, moment.position.alien.cell).y < canvas.height / 2 - 1;
  const middle = Math.round(canvas.height * (isAlienHigh ? 0.72 : 0.28));
  if (!hasSprites || sprite.width > canvas.width - 2) {
    labels.put(Math.floor((canvas.width - text.length) / 2) - 2, middle, [
      label(`  ${text}  `, 'accent inverse'),
    ]);
    return;
  }
  const band = { width: canvas.width, height: Math.ceil(sprite.height / 2) + 1 };
  const top = middle - Math.floor(band.height / 2);
  canvas.fill(0, top * 2, band.width, band.height * 2, 'ink');
  canvas.draw(sprite, Math.floor((canvas.width - sprite.width) / 2), top * 2 + 1);
  labels.reserve(0, top, band);
}

function headlineOf(moment: Moment): string | undefined {
  if (finaleAge(moment) >= 450) return moment.timeline.outcome?.toUpperCase();
  const last = moment.recent.findLast(({ event }) => event.type === 'defeat');
  if (!last || last.defeats < 2 || moment.time - last.start > HEADLINE_TIME) return undefined;
  return `${['DOUBLE', 'TRIPLE'][last.defeats - 2] ?? 'MULTI'} KO`;
}

function captionOf({ event, position }: Cue): [Cell, Span] | undefined {
  const { cell } = position.alien;
  switch (event.type) {
    case 'hit':
      return [
        event.cell,
        event.damage === 0 && event.force > 0
          ? label('blocked', 'energy inverse')
          : label(`-${shortNumber(event.damage)}`, 'accent inverse'),
      ];
    case 'wound':
      return [
        cell,
        event.damage === 0 && event.absorbed > 0
          ? label('blocked', 'energy inverse')
          : label(`-${shortNumber(event.damage)}`, 'bad inverse'),
      ];
    case 'gain':
      if (event.stat === 'attack') return undefined;
      return [
        cell,
        label(
          `+${event.amount} ${event.stat}`,
          event.stat === 'life' ? 'good bold' : 'energy bold',
        ),
      ];
    default:
      return undefined;
  }
}
