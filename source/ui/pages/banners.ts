import type { Page } from '../../flow/frontend.ts';
import { LETTERING, lettering } from '../art/font.ts';
import { spriteOf } from '../art/index.ts';
import { Canvas } from '../canvas.ts';
import type { Area } from '../geometry.ts';
import type { Color } from '../theme/palette.ts';

const COLORS = {
  victory: LETTERING.gold,
  defeat: LETTERING.blood,
  solved: LETTERING.alien,
};

/** The scale of the letters and the size of the sprites, from the largest down. */
const FORMS = [
  [2, 11],
  [1, 11],
  [1, 7],
  [1, 5],
  [1, 0],
] as const;

/** The picture over a page, in the largest form that fits. Nothing if none does. */
export function drawBanner(page: Page, area: Area): Canvas | undefined {
  const { banner } = page;
  if (!banner) return undefined;
  for (const [scale, size] of FORMS) {
    const canvas =
      banner === 'title'
        ? drawTitle(area.width, scale, size)
        : drawEnding(page, COLORS[banner], area.width, scale, size);
    if (canvas && canvas.height <= area.height) return canvas;
  }
  return undefined;
}

/** The name, over a route like any in the game. */
function drawTitle(width: number, scale: number, size: number): Canvas | undefined {
  const [alien, zombie] = [
    lettering('ALIEN', LETTERING.alien, scale),
    lettering('ZOMBIE', LETTERING.zombie, scale),
  ];
  const middle = 7 * scale;
  const left = Math.floor((width - alien.width - middle - zombie.width) / 2);
  if (left < 0) return undefined;
  const rows = Math.ceil(alien.height / 2);
  const canvas = new Canvas({ width, height: rows + (size ? Math.ceil(size / 2) + 1 : 0) });
  canvas.draw(alien, left, 0);
  canvas.draw(zombie, left + alien.width + middle, 0);
  canvas.write(left + alien.width + Math.floor((middle - 3) / 2), rows - 2, {
    text: 'vs.',
    style: 'plain bold',
  });

  const cast = [
    'zib',
    'arrow-right',
    'arrow-right',
    'pod',
    'arrow-right',
    'zombie',
    'spitter',
    'broodmother',
  ];
  const pitch = size + 3;
  const shown = size ? cast.slice(0, Math.floor((width + 3) / pitch)) : [];
  if (size && shown.length < cast.length - 1) return undefined;
  const [start, top] = [Math.floor((width - shown.length * pitch + 3) / 2), rows * 2 + 2];
  for (const [index, id] of shown.entries()) {
    const x = start + index * pitch;
    if (index > 0 && index <= 5) canvas.fill(x - 3, top + (size >> 1), 3, 1, 'routeLine');
    canvas.draw(spriteOf(id, size), x, top, id.startsWith('arrow') ? 'route' : undefined);
  }
  return canvas;
}

/** A word between two pictures, and a puzzle's stars under it. */
function drawEnding(
  { title, picture = '', stars }: Page,
  colors: readonly Color[],
  width: number,
  scale: number,
  size: number,
): Canvas | undefined {
  const letters = lettering(wordsOf(title), colors, scale);
  const left = Math.floor((width - letters.width) / 2);
  if (left < size + 3) return undefined;
  const rows = Math.ceil(Math.max(letters.height, size) / 2);
  const canvas = new Canvas({ width, height: rows + (stars && size ? Math.ceil(size / 2) : 0) });
  canvas.draw(letters, left, Math.max(0, (size - letters.height) >> 1));
  for (const x of size ? [left - size - 3, left + letters.width + 3] : []) {
    canvas.draw(spriteOf(picture, size), x, Math.max(0, (letters.height - size) >> 1));
  }
  for (let star = 0; stars && size && star < 3; star++) {
    canvas.draw(
      spriteOf('star', size),
      Math.floor((width - size) / 2) + (star - 1) * (size + 2),
      rows * 2 + (rows * 2 === Math.max(letters.height, size) ? 1 : 0),
      star < stars ? undefined : 'rule',
    );
  }
  return canvas;
}

export function wordsOf(title: string): string {
  return title.toUpperCase().replace(/[.!]$/, '');
}
