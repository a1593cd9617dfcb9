import type { Block } from '../flow/frontend.ts';
import type { GalleryGroup, Help, HelpTopic } from '../flow/help/topics.ts';
import { blockLines, heading, paragraph, terms } from '../flow/text/pages.ts';
import { listWithOr } from '../flow/text/phrases.ts';

/** The pages that are worth naming where there are no keys and no mouse. */
const OFFERED: readonly HelpTopic[] = ['commands', 'marks', 'board', 'rules', 'codex'];

const MARKS = terms({
  A: 'The Alien.',
  '1-9': 'A zombie, by its digit.',
  '^ v < >': 'An arrow, and the way that it points.',
  'Other marks': 'Objects, which are listed under "help board".',
});

/** The pages that were asked for, and how to get the others. */
export function helpLines(help: Help): string[] {
  const others = OFFERED.filter((topic) => !help.asked.includes(topic));
  return [
    ...help.asked.flatMap((topic) => blocksOn(topic, help)).flatMap(blockLines),
    '',
    `Other pages: ${listWithOr(others.map((topic) => `"help ${topic}"`))}.`,
  ];
}

function blocksOn(topic: HelpTopic, help: Help): readonly Block[] {
  switch (topic) {
    case 'commands':
      return [heading('Commands'), ...help.commands];
    case 'more':
    case 'rules':
      return help[topic];
    case 'board':
    case 'codex':
      return help[topic].flatMap(groupBlocks);
    case 'marks':
      return [heading('Marks'), MARKS];
    case 'keys':
    case 'mouse':
    case 'typing':
      return [paragraph('Plain mode has no keys or mouse: type a command, and press Enter.')];
  }
}

function groupBlocks({ title, note, entries }: GalleryGroup): Block[] {
  const lines = entries.map(({ name, glyph, text }) => ({
    term: glyph ? `${name} ${glyph}` : name,
    text,
  }));
  return [heading(note ? `${title}: ${note}` : title), { type: 'terms', terms: lines }];
}
