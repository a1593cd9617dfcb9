import type { MapPlanet, Page } from '../../flow/frontend.ts';
import { areaOf, drawCollage, enlarged, tinted } from '../art/collage.ts';
import { LETTERING, lettering } from '../art/font.ts';
import { spriteOf } from '../art/index.ts';
import type { Sprite } from '../art/sprite.ts';
import { Canvas } from '../canvas.ts';
import type { Area, Point } from '../geometry.ts';
import type { ImagePainter } from '../images/painter.ts';
import { drawFireworks, type Fireworks, fireworksAround } from './fireworks.ts';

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
const FINEST = 11;

/** A picture of the group. Its corner is in characters. */
interface Figure extends Point {
  readonly sprite: Sprite;
  /** The same picture with all its dots, for an image to show in the same room. */
  readonly finer: Sprite;
  readonly isFallen?: boolean;
}

/** The alien, and to its right the word over the bosses and their names. */
interface Group extends Area {
  readonly figures: readonly Figure[];
  readonly names: readonly (Point & { readonly name: string })[];
}

/** The winner with the bosses that it has felled, under fireworks. */
export function drawTriumph(
  page: Page,
  area: Area,
  hasPixels: boolean,
  images?: ImagePainter,
): Canvas {
  const planets = page.blocks.flatMap((block) => (block.type === 'map' ? block.planets : []));
  const group = FORMS[hasPixels ? 'pixels' : 'letters']
    .map((form) => groupOf(page.picture ?? '', planets, form, hasPixels))
    .find(({ width, height }) => width <= area.width * WIDEST_SHARE && height <= area.height);
  const { width, height, names = [] } = group ?? { width: page.title.length, height: 1 };
  // It stands low, since fireworks belong above it.
  const corner = { x: (area.width - width) >> 1, y: Math.round((area.height - height) * 0.7) };
  const fireworks = fireworksAround({ ...corner, width, height }, area);
  const figures = (group?.figures ?? []).map((each) => ({
    ...each,
    x: corner.x + each.x,
    y: corner.y + each.y,
  }));
  const canvas = images
    ? images.triumph(
        area,
        fireworks,
        figures.map(({ x, y, sprite, finer, isFallen }) => ({
          box: { x, y, ...areaOf(sprite) },
          sprite: finer,
          isFallen,
        })),
      )
    : drawInCharacters(area, fireworks, figures, hasPixels);
  for (const { x, y, name } of names) {
    canvas.write(corner.x + x, corner.y + y, { text: '×', style: 'bad bold' });
    canvas.write(corner.x + x + 2, corner.y + y, { text: name, style: 'special' });
  }
  if (!group) canvas.write(corner.x, corner.y, { text: page.title, style: 'accent bold' });
  return canvas;
}

function groupOf(
  alienId: string,
  planets: readonly MapPlanet[],
  form: Form,
  hasPixels: boolean,
): Group {
  const piece = (id: string, [size, scale]: Piece): Pick<Figure, 'sprite' | 'finer'> => ({
    sprite: enlarged(spriteOf(id, size), scale, hasPixels),
    finer: spriteOf(id, FINEST),
  });
  const alien = piece(alienId, form.alien);
  const letters = lettering('VICTORY', hasPixels ? LETTERING.gold : (['gold'] as const));
  const word = enlarged(letters, form.word, hasPixels);
  const bosses = planets.map(({ boss }) => form.boss && piece(boss, form.boss));
  const bossRow = areaOf(word).height + (hasPixels ? form.word - 1 : 1);
  const nameRow = bossRow + (bosses[0] ? areaOf(bosses[0].sprite).height : 0);
  const left = alien.sprite.width + 4 * form.word;
  const height = Math.max(areaOf(alien.sprite).height, nameRow + 1);
  const top = (height - nameRow - 1) >> 1;
  const centered = (index: number, width: number): number =>
    left + Math.round((word.width * (index + 0.5)) / planets.length) - (width >> 1);
  return {
    width: left + word.width,
    height,
    figures: [
      { ...alien, x: 0, y: (height - areaOf(alien.sprite).height) >> 1 },
      { sprite: word, finer: letters, x: left, y: top },
      ...bosses.flatMap((boss, index) =>
        boss
          ? { ...boss, x: centered(index, boss.sprite.width), y: top + bossRow, isFallen: true }
          : [],
      ),
    ],
    names: planets.map(({ bossName: name }, index) => ({
      name,
      x: centered(index, name.length + 2),
      y: top + nameRow,
    })),
  };
}

function drawInCharacters(
  area: Area,
  fireworks: Fireworks,
  figures: readonly Figure[],
  hasPixels: boolean,
): Canvas {
  const canvas = new Canvas(area);
  drawFireworks(canvas, fireworks, hasPixels);
  for (const { x, y, sprite, isFallen } of figures)
    drawCollage(canvas, isFallen ? fallen(sprite, hasPixels) : sprite, { x, y }, hasPixels);
  return canvas;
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
