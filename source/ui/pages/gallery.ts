import type { Position } from '../../engine/position.ts';
import { sizeOf } from '../../flow/queries.ts';
import { cameraFor, tileFor } from '../board/camera.ts';
import { drawBoard } from '../board/picture.ts';
import type { Area } from '../geometry.ts';
import { beside, center, type Line, span, spread } from '../line.ts';
import type { TextLayout } from './blocks.ts';
import { buttonOf, labelOf, scrolled } from './choices.ts';
import type { Menu } from './menu.ts';

const LIST_WIDTH = 30;
/** The tallest that the board beside the list may be. */
const MAX_HEIGHT = 38;

/** Boards to choose from: a list with stars, beside the selected one's picture. */
export function galleryLines(menu: Menu, { width, pictures }: TextLayout, room: number): Line[] {
  const height = Math.min(room, MAX_HEIGHT);
  const chosen = menu.choices[menu.selected];
  const groups = menu.choices.map((choice) => {
    const { stars, preview, heading } = choice;
    const earned = preview
      ? [span('★'.repeat(stars ?? 0), 'accent'), span('·'.repeat(3 - (stars ?? 0)), 'faint')]
      : [];
    const row = spread(
      buttonOf(menu, choice, labelOf(choice), stars ? 'faint' : 'plain bold'),
      earned,
      LIST_WIDTH - 1,
    );
    return heading ? [[], [span(heading, 'special bold')], row] : [row];
  });
  const area = { width: width - LIST_WIDTH, height: height - 1 };
  const caption = center([span(chosen?.description ?? '', 'accent')], area.width);
  return beside(
    [
      scrolled(groups.flat(), groups.slice(0, menu.selected + 1).flat().length - 1, height),
      LIST_WIDTH,
    ],
    [[caption, ...previewLines(chosen?.preview, area, pictures > 0)], area.width],
  );
}

/** It is as tall for every board, so that the page stands still. */
function previewLines(position: Position | undefined, area: Area, hasPixels: boolean): Line[] {
  const size = position && sizeOf(position.board);
  if (!position || !size || area.height <= size.rows)
    return Array<Line>(Math.max(0, area.height)).fill([]);
  const camera = cameraFor(size, tileFor(size, area, hasPixels), area, { row: 0, column: 0 });
  return drawBoard(
    { position, ground: 'puzzle', alien: 'zib' },
    camera,
    area,
    hasPixels,
  ).canvas.lines();
}
