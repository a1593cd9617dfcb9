import type { Choice } from '../../flow/frontend.ts';
import { spriteOf } from '../art/index.ts';
import { spriteLines } from '../canvas.ts';
import { beside, center, clickable, fitTo, type Line, span, wrap } from '../line.ts';
import type { TextLayout } from './blocks.ts';
import { buttonOf, isSelected, labelOf } from './choices.ts';
import type { Menu } from './menu.ts';

const WIDEST_CARD = 32;

/** Choices as cards side by side, each with its picture. */
export function cardLines(menu: Menu, { width, pictures }: TextLayout): Line[] {
  const choices = menu.choices.filter(({ isMinor }) => !isMinor);
  const each = Math.min(WIDEST_CARD, Math.floor(width / choices.length));
  const inner = each - 2;
  // A narrow card needs its margins for its words.
  const textWidth = inner > 24 ? inner - 2 : inner;
  const faces = choices.map((choice) => faceOf(menu, choice, textWidth, pictures));
  const notes = choices.map(({ footnote }) =>
    footnote ? wrap(footnote, textWidth, 'accent') : [],
  );
  const [faceHeight, noteHeight] = [faces, notes].map((parts) =>
    Math.max(...parts.map(({ length }) => length)),
  ) as [number, number];
  const cards = choices.map((choice, index): [Line[], number] => {
    const isOn = isSelected(menu, choice);
    // A doubled frame shows the selection without the help of colour.
    const [top, middle, bottom, side = ''] = isOn
      ? ['╔═╗', '╟─╢', '╚═╝', '║']
      : ['╭─╮', '├─┤', '╰─╯', '│'];
    const style = isOn ? 'good bold' : 'rule';
    const edge = ([left, fill = '', right]: string = ''): Line => [
      span(left + fill.repeat(inner) + right, style),
    ];
    const rows = (lines: readonly Line[] = [], height = 0): Line[] =>
      Array.from({ length: height }, (_, y) => [
        span(side, style),
        ...fitTo(center(lines[y] ?? [], inner), inner),
        span(side, style),
      ]);
    const lines = [
      edge(top),
      ...rows(faces[index], faceHeight),
      ...(noteHeight > 0 ? [edge(middle)] : []),
      ...rows(notes[index], noteHeight),
      edge(bottom),
    ];
    return [lines.map((line) => clickable(line, () => menu.choose(choice))), each];
  });
  const minor = menu.choices
    .filter(({ isMinor }) => isMinor)
    .flatMap((choice) => [
      ...buttonOf(menu, choice, choice.label, 'plain bold'),
      span(choice.description ? ` ${choice.description} ` : '', 'faint'),
    ]);
  return [...beside(...cards), ...(minor.length > 0 ? [minor] : [])].map((line) =>
    center(line, width),
  );
}

/** A small picture stands beside the name, where there is a tag to go under that. */
function faceOf(menu: Menu, choice: Choice, width: number, pictures: number): Line[] {
  const { picture, tag, remark, description = '', isLocked } = choice;
  const isOn = isSelected(menu, choice);
  const portrait =
    picture && pictures
      ? spriteLines(spriteOf(picture, pictures), isLocked ? 'rule' : undefined)
      : [];
  const name = [
    span(` ${labelOf(choice).trim()} `, isOn ? 'good inverse' : isLocked ? 'faint' : 'plain bold'),
  ];
  const text = wrap(description, width, isOn ? 'plain' : 'faint');
  if (tag && pictures === 5)
    return [
      ...beside([portrait, 6], [[name, ...wrap(tag, width - 7, 'special')], width - 6]),
      ...text,
    ];
  const more = remark && pictures > 7 ? wrap(remark, width, 'special') : [];
  return [...portrait, name, ...(tag ? wrap(tag, width, 'special') : []), ...text, ...more];
}
