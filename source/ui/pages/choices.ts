import type { Choice } from '../../flow/frontend.ts';
import { clamp } from '../geometry.ts';
import { clickable, fitTo, gap, type Line, type Style, span, widthOf, wrap } from '../line.ts';
import type { TextLayout } from './blocks.ts';
import { cardLines } from './cards.ts';
import { galleryLines } from './gallery.ts';
import type { Menu } from './menu.ts';

const WIDEST_LABEL = 44;

/** A menu in at most `height` lines, with the selected choice among them. */
export function menuLines(menu: Menu, layout: TextLayout, height: number): Line[] {
  if (menu.layout === 'cards') {
    const cards = cardLines(menu, layout);
    if (cards.length <= height) return cards;
  }
  if (menu.layout === 'gallery') return galleryLines(menu, layout, height);
  return listLines(menu, layout.width, height);
}

function listLines(menu: Menu, width: number, height: number): Line[] {
  const major = menu.choices.filter(({ isMinor }) => !isMinor);
  const labelWidth = Math.min(
    WIDEST_LABEL,
    Math.max(0, ...major.map((each) => widthOf([span(labelOf(each))]))),
  );
  const groups = major.map((choice) => choiceLines(menu, choice, labelWidth, width));
  const minor = minorLines(menu);
  const all = [
    ...groups.flat(),
    ...(minor.length > 0 && groups.flat().length + 2 <= height ? [[]] : []),
    ...minor,
  ];
  return scrolled(all, groups.slice(0, menu.selected).flat().length, height);
}

/** As many of the lines as fit, around the one at `focus`. */
export function scrolled(all: Line[], focus: number, height: number): Line[] {
  if (all.length <= height) return all;
  const shown = height - 1;
  const first = clamp(focus - Math.floor(shown / 2), 0, all.length - shown);
  const more = [first > 0 && 'above', first + shown < all.length && 'below']
    .filter(Boolean)
    .join(' and ');
  return [...all.slice(first, first + shown), [span(`  more ${more}`, 'faint')]];
}

/** The lesser choices share one line. */
function minorLines(menu: Menu): Line[] {
  const minor = menu.choices.filter(({ isMinor }) => isMinor);
  return minor.length > 0
    ? [minor.flatMap((choice) => buttonOf(menu, choice, choice.label, 'faint'))]
    : [];
}

export function isSelected({ choices, selected }: Menu, choice: Choice): boolean {
  return choices[selected] === choice;
}

export function labelOf({ answer, label }: Choice): string {
  return /^\d+$/.test(answer) && !label.endsWith(answer) ? `${answer.padStart(2)} ${label}` : label;
}

export function buttonOf(menu: Menu, choice: Choice, text: string, style: Style): Line {
  const isOn = isSelected(menu, choice);
  return clickable(
    [span(isOn ? '>' : ' ', 'good bold'), span(` ${text} `, isOn ? 'good inverse' : style)],
    () => menu.choose(choice),
  );
}

function choiceLines(menu: Menu, choice: Choice, labelWidth: number, width: number): Line[] {
  const { less, more, isLocked } = choice;
  const description = [choice.description, choice.footnote].filter(Boolean).join(' ');
  const choose = (): void => menu.choose(choice);
  const name = fitTo([span(labelOf(choice))], labelWidth)
    .map(({ text }) => text)
    .join('');
  const label = [...buttonOf(menu, choice, name, isLocked ? 'faint' : 'plain bold'), gap(1)];
  if (less && more) {
    return [
      [
        ...label,
        span(' < ', 'attack bold', () => menu.choose(choice, less)),
        span(description.padEnd(7), 'plain', choose),
        span(' > ', 'attack bold', choose),
      ],
    ];
  }
  const indent = widthOf(label);
  return wrap(description, width - indent, isSelected(menu, choice) ? 'plain' : 'faint').map(
    (line, index) => clickable([...(index === 0 ? label : [gap(indent)]), ...line], choose),
  );
}
