import type { Choice } from '../../flow/frontend.ts';
import { spriteOf } from '../art/index.ts';
import { spriteLines } from '../canvas.ts';
import { beside, center, clickable, fitTo, gap, type Line, span, wrap } from '../line.ts';
import type { TextLayout } from './blocks.ts';
import { isSelected, labelOf, minorLines } from './choices.ts';
import type { Menu } from './menu.ts';

const WIDEST_CARD = 32;

/** Choices as cards side by side, each with its picture. */
export function cardLines(menu: Menu, { width, pictures }: TextLayout): Line[] {
  const choices = menu.choices.filter(({ isMinor }) => !isMinor);
  const each = Math.min(WIDEST_CARD, Math.floor(width / choices.length));
  const faces = choices.map((choice) => faceOf(menu, choice, each - 4, pictures));
  const height = Math.max(...faces.map(({ length }) => length));
  const cards = choices.map((choice, index): [Line[], number] => {
    const isOn = isSelected(menu, choice);
    // A doubled frame shows the selection without the help of colour.
    const [topLeft, topRight, bottomLeft, bottomRight, across = '', down = ''] = isOn
      ? '╔╗╚╝═║'
      : '╭╮╰╯─│';
    const style = isOn ? 'good bold' : 'rule';
    const rows = Array.from({ length: height }, (_, y) => [
      span(down, style),
      gap(1),
      ...fitTo(faces[index]?.[y] ?? [], each - 4),
      gap(1),
      span(down, style),
    ]);
    const lines = [
      [span(topLeft + across.repeat(each - 2) + topRight, style)],
      ...rows,
      [span(bottomLeft + across.repeat(each - 2) + bottomRight, style)],
    ];
    return [lines.map((line) => clickable(line, () => menu.choose(choice))), each];
  });
  return [...beside(...cards), ...minorLines(menu)].map((line) => center(line, width));
}

function faceOf(menu: Menu, choice: Choice, width: number, pictures: number): Line[] {
  const { picture, description = '', isLocked } = choice;
  const isOn = isSelected(menu, choice);
  const portrait =
    picture && pictures
      ? spriteLines(spriteOf(picture, pictures), isLocked ? 'rule' : undefined)
      : [];
  const name = [
    span(` ${labelOf(choice).trim()} `, isOn ? 'good inverse' : isLocked ? 'faint' : 'plain bold'),
  ];
  return [...portrait, name, ...wrap(description, width, isOn ? 'plain' : 'faint')].map((line) =>
    center(line, width),
  );
}
