import type { BoardPresentation } from '../../flow/frontend.ts';
import { mergeByName } from '../../flow/text/pages.ts';
import { type Area, framed } from '../geometry.ts';
import { gap, type Line, span, wrap } from '../line.ts';

export interface Notes {
  readonly title: string;
  readonly lines: readonly Line[];
}

/** The panes that fit in the sidebar's spare room. An entry is shown whole or not at all. */
export function notesFor(
  { lesson, legend, guide = [] }: BoardPresentation,
  { width, height }: Area,
): Notes[] {
  const indented = (text: string): Line[] => wrap(text, width - 4).map((line) => [gap(1), ...line]);
  const wanted: [title: string, entries: Line[][]][] = [
    ['Goal', lesson ? [indented(lesson)] : []],
    [
      'Legend',
      mergeByName(legend).map(({ glyph, hue, name, summary }) => [
        [span(` ${glyph.padEnd(5)}`, `${hue} bold`), span(name.padEnd(8)), span(summary, 'faint')],
      ]),
    ],
    [
      'Guide',
      guide.map(({ name, description }) => [
        [span(` ${name}`, 'plain bold')],
        ...indented(description),
      ]),
    ],
  ];
  let room = height;
  return wanted.flatMap(([title, entries]) => {
    const lines: Line[] = [];
    for (const entry of entries) {
      if (framed(lines.length + entry.length) <= room) lines.push(...entry);
    }
    if (lines.length === 0) return [];
    room -= framed(lines.length);
    return [{ title, lines }];
  });
}
