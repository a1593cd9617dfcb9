import type { Card } from '../../flow/frontend.ts';
import { lettering } from '../art/font.ts';
import { spriteOf } from '../art/index.ts';
import { parseSprite, SPRITE_SIZES } from '../art/sprite.ts';
import { Canvas } from '../canvas.ts';
import type { Area } from '../geometry.ts';
import { center, fitTo, type Line, span } from '../line.ts';

/** The suit is only decoration. */
const SUITS = [
  { mark: ['.r.r.', 'rrrrr', 'rrrrr', '.rrr.', '..r..'], color: 'darkRed' },
  { mark: ['..k..', '.kkk.', 'kkkkk', 'kkkkk', '..k..'], color: 'ink' },
  { mark: ['..r..', '.rrr.', 'rrrrr', '.rrr.', '..r..'], color: 'darkRed' },
  { mark: ['.kkk.', '.kkk.', 'kkkkk', 'kkkkk', '..k..'], color: 'ink' },
] as const;

/** Who sits for the court cards and the Ace. */
const PORTRAITS: Readonly<Record<string, string>> = {
  Ace: 'zib',
  Jack: 'warden',
  Queen: 'broodmother',
  King: 'colossus',
};

/** A card in pixels; face down if it is missing. */
export function pixelCard(card: Card | undefined, suit: number, area: Area): Line[] {
  const canvas = new Canvas(area);
  const [width, height] = [area.width, area.height * 2];
  canvas.fill(1, 0, width - 2, height, 'white');
  canvas.fill(0, 1, width, height - 2, 'white');
  if (!card) {
    for (let index = 0; index < (width - 2) * (height - 2); index++) {
      const [x, y] = [index % (width - 2), Math.floor(index / (width - 2))];
      canvas.dot(
        x + 1,
        y + 1,
        (x + y) % 4 === 0 || (x - y + 4 * height) % 4 === 0 ? 'violet' : 'darkViolet',
      );
    }
    return canvas.lines();
  }
  const { mark, color } = SUITS[suit % SUITS.length] as (typeof SUITS)[number];
  const size = SPRITE_SIZES.findLast((each) => each <= Math.min(width - 4, height - 8)) ?? 5;
  const portrait = PORTRAITS[card.name];
  const [left, top] = [(width - size) >> 1, (height - size) >> 1];
  if (portrait) {
    canvas.fill(left - 1, top - 1, size + 2, size + 2, 'panel');
    canvas.draw(spriteOf(portrait, size), left, top);
  } else {
    const number = lettering(String(card.number), [color]);
    const hasPip = height >= 18;
    const y = (height - number.height - (hasPip ? 7 : 0)) >> 1;
    canvas.draw(number, (width - number.width) >> 1, y);
    if (hasPip) canvas.draw(parseSprite(mark), (width - 5) >> 1, y + number.height + 2, color);
  }
  if (!portrait) return canvas.lines();
  const index = area.width > 12 ? card.name : indexOf(card);
  canvas.write(1, area.height > 5 ? 1 : 0, index, `${color} bold`, 'white');
  canvas.write(
    width - 1 - index.length,
    area.height - (area.height > 5 ? 2 : 1),
    index,
    `${color} bold`,
    'white',
  );
  return canvas.lines();
}

export function letterCard(card: Card | undefined, { width, height }: Area): Line[] {
  const inner = width - 2;
  const rowAt = (y: number): Line => {
    if (!card)
      return [span((y % 2 === 0 ? '/\\' : '\\/').repeat(inner).slice(0, inner), 'special')];
    if (y === 0) return [span(` ${indexOf(card)}`, 'bad bold')];
    if (y === height - 3) return [span(`${indexOf(card)} `.padStart(inner), 'bad bold')];
    return y === (height - 3) >> 1 ? center([span(card.name, 'plain bold')], inner) : [];
  };
  const rule = '─'.repeat(inner);
  return [
    [span(`╭${rule}╮`)],
    ...Array.from({ length: height - 2 }, (_, y) => [
      span('│'),
      ...fitTo(rowAt(y), inner),
      span('│'),
    ]),
    [span(`╰${rule}╯`)],
  ];
}

function indexOf({ number, name }: Card): string {
  return name in PORTRAITS ? name.charAt(0) : String(number);
}
