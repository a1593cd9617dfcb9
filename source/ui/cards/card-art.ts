import type { Card } from '../../flow/card-scene.ts';
import { enlarged, stacked, tinted } from '../art/collage.ts';
import { lettering } from '../art/font.ts';
import { spriteOf } from '../art/index.ts';
import { parseSprite, SPRITE_SIZES } from '../art/sprite.ts';
import { Canvas, type Span } from '../canvas.ts';
import type { Area } from '../geometry.ts';
import type { CardFace } from '../images/card.ts';

/** The suit is only decoration. */
const SUITS = [
  { mark: ['.r.r.', 'rrrrr', 'rrrrr', '.rrr.', '..r..'], color: 'darkRed' },
  { mark: ['..k..', '.kkk.', 'kkkkk', 'kkkkk', '..k..'], color: 'ink' },
  { mark: ['..r..', '.rrr.', 'rrrrr', '.rrr.', '..r..'], color: 'darkRed' },
  { mark: ['.kkk.', '.kkk.', 'kkkkk', 'kkkkk', '..k..'], color: 'ink' },
] as const;

/** The sprite on each court card and the Ace. */
const PORTRAITS: Readonly<Record<string, string>> = {
  Ace: 'zib',
  Jack: 'warden',
  Queen: 'broodmother',
  King: 'colossus',
};

/** A card in pixels; face down if it is missing. */
export function drawCard(card: Card | undefined, suit: number, area: Area): Canvas {
  const canvas = new Canvas(area);
  const scale = scaleOf(area);
  const [width, height] = [area.width, area.height * 2];
  canvas.fill(1, 0, width - 2, height, 'white');
  canvas.fill(0, 1, width, height - 2, 'white');
  if (!card) {
    for (let y = 0; y < height - 2; y++)
      for (let x = 0; x < width - 2; x++)
        canvas.dot(
          x + 1,
          y + 1,
          (x + y) % (4 * scale) === 0 || (x - y) % (4 * scale) === 0 ? 'violet' : 'darkViolet',
        );
    return canvas;
  }
  const { mark, color } = suitOf(suit);
  const size =
    scale * (SPRITE_SIZES.findLast((each) => each * scale <= Math.min(width - 4, height - 8)) ?? 5);
  const portrait = PORTRAITS[card.name];
  const [left, top] = [(width - size) >> 1, (height - size) >> 1];
  if (portrait) {
    canvas.fill(left - 1, top - 1, size + 2, size + 2, 'panel');
    canvas.draw(spriteOf(portrait, size), left, top);
  } else {
    const number = lettering(String(card.number), [color]);
    const parts = height >= 18 ? [number, parseSprite(mark)] : [number];
    const face = enlarged(stacked(parts, 2), scale, true);
    canvas.draw(face, (width - face.width) >> 1, (height - face.height) >> 1, color);
  }
  if (!portrait) return canvas;
  const index: Span = {
    text: area.width > 12 ? card.name : indexOf(card),
    style: `${color} bold`,
    background: 'white',
  };
  const inset = area.height > 5 ? 1 : 0;
  canvas.write(1, inset, index);
  canvas.write(width - 1 - index.text.length, area.height - 1 - inset, index);
  return canvas;
}

/** What an image of a card shows. */
export function faceOf(card: Card, suit: number): CardFace {
  const { mark, color } = suitOf(suit);
  const index = tinted(stacked([lettering(indexOf(card), [color]), parseSprite(mark)], 2), color);
  return { index, portrait: PORTRAITS[card.name] };
}

function suitOf(suit: number): (typeof SUITS)[number] {
  return SUITS[suit % SUITS.length] as (typeof SUITS)[number];
}

/** How many pixels wide each dot of a card's face is. */
export function scaleOf({ height }: Area): number {
  return height >= 20 ? 2 : 1;
}

export function indexOf({ number, name }: Card): string {
  return name in PORTRAITS ? name.charAt(0) : String(number);
}
