import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Definition } from '../../engine/definitions.ts';
import { Heading } from '../components/Heading.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import type { Entry } from '../components/ScrollList.tsx';
import type { Area } from '../geometry.ts';
import { heightOf } from '../measure.ts';
import type { Color } from '../theme/palette.ts';

/** Entries under a title, made for the room that is left. Each is shown whole or not at all. */
export interface Section {
  readonly title: string;
  readonly note?: string;
  /** Takes the note's place if it gives one, as when the room cuts the entries short. */
  noteIn?(room: Area): string | undefined;
  entries(room: Area): readonly Entry[];
}

/** The entries that fit, with `spacing` blank rows and a heading before each section that has any. */
export function fitSections(
  sections: readonly Section[],
  { width, height }: Area,
  spacing: number,
): ReactNode[] {
  let left = height;
  return sections.flatMap(({ title, note, noteIn, entries }) => {
    const area = { width, height: left - spacing - 1 };
    let room = area.height;
    const nodes: ReactNode[] = [];
    for (const entry of room > 0 ? entries(area) : []) {
      if (entry.height > room) continue;
      room -= entry.height;
      nodes.push(entry.node);
    }
    if (nodes.length === 0) return [];
    left = room;
    return (
      <Box key={title} flexDirection="column" flexShrink={0} marginTop={spacing}>
        <Heading title={title} note={noteIn?.(area) ?? note} />
        {nodes}
      </Box>
    );
  });
}

/** As many names as fit, and then how many more there are. */
export function namesThatFit(
  definitions: readonly Definition[],
  { width, height }: Area,
  tone: Color = 'faint',
): Entry[] {
  const all = definitions.map(({ name }) => name);
  for (let shown = all.length; shown > 0; shown--) {
    const more = shown < all.length ? [`${all.length - shown} more`] : [];
    const entry = paragraph([...all.slice(0, shown), ...more].join(', '), width, tone);
    if (entry.height <= height) return [entry];
  }
  return [];
}

export function paragraph(text: string, width: number, tone: Color, mostRows = Infinity): Entry {
  const height = Math.min(heightOf(text, width), mostRows);
  return {
    height,
    node: (
      <Box key={text} height={height} overflowY="hidden">
        <Paragraph tone={tone}>{text}</Paragraph>
      </Box>
    ),
  };
}
