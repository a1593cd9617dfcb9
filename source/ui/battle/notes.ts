import type { Dressing } from '../../flow/port.ts';
import { merged } from '../../flow/words/pages.ts';
import { type Area, framed } from '../geometry.ts';
import { gap, type Line, span, wrap } from '../line.ts';

export interface Notes {
  readonly title: string;
  readonly lines: readonly Line[];
}

/** The panes that fit in the sidebar's spare room. An entry is shown whole or not at all. */
export function notesFor(
  { lesson, legend, guide = [] }: Dressing,
  { width, height }: Area,
): Notes[] {
  const indented = (text: string): Line[] => wrap(text, width - 4).map((line) => [gap(1), ...line]);
  const wanted: [title: string, entries: Line[][]][] = [
    ['Goal', lesson ? [indented(lesson)] : []],
    [
      'Legend',
      merged(legend).map(({ glyph, hue, name, gist }) => [
        [span(` ${glyph.padEnd(5)}`, `${hue} bold`), span(name.padEnd(8)), span(gist, 'faint')],
      ]),
    ],
    [
      'Guide',
      guide.map(({ name, about }) => [[span(` ${name}`, 'plain bold')], ...indented(about)]),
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
