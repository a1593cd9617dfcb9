import type { MapPlanet, Page } from '../../flow/frontend.ts';
import { areaOf, drawCollage, enlarged, tinted } from '../art/collage.ts';
import { LETTERING, lettering } from '../art/font.ts';
import { spriteOf } from '../art/index.ts';
import type { Sprite } from '../art/sprite.ts';
import { Canvas } from '../canvas.ts';
import type { Area, Point } from '../geometry.ts';
import { drawFireworks } from './fireworks.ts';

type Piece = readonly [size: number, scale: number];

/** How large the alien, the word and the bosses are. Bosses without a picture have only their names. */
interface Form {
  readonly alien: Piece;
  readonly word: number;
  readonly boss?: Piece;
}

/** From the largest down. */
const FORMS: Readonly<Record<'pixels' | 'letters', readonly Form[]>> = {
  pixels: [
    { alien: [11, 4], word: 3, boss: [11, 2] },
    { alien: [11, 3], word: 2, boss: [11, 2] },
    { alien: [11, 2], word: 1, boss: [11, 1] },
    { alien: [7, 2], word: 1, boss: [7, 1] },
    { alien: [7, 1], word: 1 },
  ],
  letters: [
    { alien: [11, 4], word: 2, boss: [11, 2] },
    { alien: [11, 2], word: 2, boss: [7, 2] },
    { alien: [11, 2], word: 1 },
    { alien: [7, 2], word: 1 },
  ],
};

/** The rest of the width is for the fireworks. */
const WIDEST_SHARE = 0.9;
const SMALLEST_CROSSED = 20;

/** The alien, and to its right the word over the bosses. Each has its sprite in the size of a form. */
interface Group extends Area {
  readonly alien: Sprite;
  readonly word: Sprite;
  readonly bosses: readonly { readonly name: string; readonly sprite: Sprite | undefined }[];
  /** The rows from the top of the word to the bosses, and to their names. */
  readonly bossRow: number;
  readonly nameRow: number;
}

/** The winner with the bosses that it has felled, under fireworks. */
export function drawTriumph(page: Page, area: Area, hasPixels: boolean): Canvas {
  const canvas = new Canvas(area);
  const planets = page.blocks.flatMap((block) => (block.type === 'map' ? block.planets : []));
  const group = FORMS[hasPixels ? 'pixels' : 'letters']
    .map((form) => groupOf(page.picture ?? '', planets, form, hasPixels))
    .find(({ width, height }) => width <= area.width * WIDEST_SHARE && height <= area.height);
  const { width, height } = group ?? { width: page.title.length, height: 1 };
  // It stands low, since fireworks belong above it.
  const corner = { x: (area.width - width) >> 1, y: Math.round((area.height - height) * 0.7) };
  drawFireworks(canvas, { ...corner, width, height }, hasPixels);
  if (group) drawGroup(canvas, group, corner, hasPixels);
  else canvas.write(corner.x, corner.y, { text: page.title, style: 'accent bold' });
  return canvas;
}

function groupOf(
  alienId: string,
  planets: readonly MapPlanet[],
  form: Form,
  hasPixels: boolean,
): Group {
  const piece = (id: string, [size, scale]: Piece): Sprite =>
    enlarged(spriteOf(id, size), scale, hasPixels);
  const alien = piece(alienId, form.alien);
  const colors = hasPixels ? LETTERING.gold : (['gold'] as const);
  const word = enlarged(lettering('VICTORY', colors), form.word, hasPixels);
  const bosses = planets.map(({ boss, bossName }) => ({
    name: bossName,
    sprite: form.boss && fallen(piece(boss, form.boss), hasPixels),
  }));
  const bossRow = areaOf(word).height + (hasPixels ? form.word - 1 : 1);
  const nameRow =
    bossRow + Math.max(0, ...bosses.map(({ sprite }) => (sprite ? areaOf(sprite).height : 0)));
  const width = alien.width + 4 * form.word + word.width;
  return {
    alien,
    word,
    bosses,
    bossRow,
    nameRow,
    width,
    height: Math.max(areaOf(alien).height, nameRow + 1),
  };
}

function drawGroup(canvas: Canvas, group: Group, { x, y }: Point, hasPixels: boolean): void {
  const { alien, word, bosses, bossRow, nameRow, width, height } = group;
  drawCollage(canvas, alien, { x, y: y + ((height - areaOf(alien).height) >> 1) }, hasPixels);
  const [left, top] = [x + width - word.width, y + ((height - nameRow - 1) >> 1)];
  drawCollage(canvas, word, { x: left, y: top }, hasPixels);
  for (const [index, { name, sprite }] of bosses.entries()) {
    const middle = left + Math.round((word.width * (index + 0.5)) / bosses.length);
    if (sprite)
      drawCollage(canvas, sprite, { x: middle - (sprite.width >> 1), y: top + bossRow }, hasPixels);
    const start = middle - ((name.length + 2) >> 1);
    canvas.write(start, top + nameRow, { text: '×', style: 'bad bold' });
    canvas.write(start + 2, top + nameRow, { text: name, style: 'special' });
  }
}

/** Faded in letters, and crossed out in pixels unless it is so small that a cross would blur it. */
function fallen(sprite: Sprite, hasPixels: boolean): Sprite {
  if (!hasPixels) return tinted(sprite, 'steel');
  if (sprite.width < SMALLEST_CROSSED) return sprite;
  const cross = Array.from({ length: sprite.width }, (_, at) => [
    { x: at, y: at, color: 'red' as const },
    { x: sprite.width - 1 - at, y: at, color: 'red' as const },
  ]);
  return { ...sprite, dots: [...sprite.dots, ...cross.flat()] };
}
