import type { Block, Term } from '../../flow/frontend.ts';
import { tableLines } from '../../flow/text/pages.ts';
import { spriteOf } from '../art/index.ts';
import { spriteLines } from '../canvas.ts';
import { beside, fitTo, gap, type Line, type Span, span, titleRule, wrap } from '../line.ts';
import { mapLines } from './map.ts';

const WIDEST_TERM = 16;

/** How a page's text is laid out. */
export interface TextLayout {
  readonly width: number;
  /** The size of the pictures beside the text, or 0 for none. */
  readonly pictures: number;
}

export function blockLines(blocks: readonly Block[], layout: TextLayout): Line[] {
  return blocks.flatMap((block, index): Line[] => {
    const isSpaced = index > 0 && blocks[index - 1]?.type !== 'heading';
    return [...(isSpaced ? [[]] : []), ...linesOf(block, layout)];
  });
}

function linesOf(block: Block, layout: TextLayout): Line[] {
  const { width, pictures } = layout;
  switch (block.type) {
    case 'heading':
      return [titleRule(block.text, width)];
    case 'text':
      return wrap(block.text, width, block.tone);
    case 'terms':
      return pictures && block.terms.every(({ picture }) => picture)
        ? illustratedLines(block.terms, layout)
        : termLines(block.terms, width);
    case 'table':
      return tableLines(block.rows).map((row, index) => {
        const line = fitTo([span(row, index === 0 ? 'faint' : 'plain')], width);
        return index % 2 === 1
          ? line.map((part): Span => ({ ...part, background: 'panel' }))
          : line;
      });
    case 'map':
      return mapLines(block.planets, layout);
  }
}

/** Terms in a column of their own; one that is too long for it gets a line to itself. */
function termLines(terms: readonly Term[], width: number): Line[] {
  const indent =
    Math.max(0, ...terms.map(({ term }) => term.length).filter((length) => length <= WIDEST_TERM)) +
    2;
  return terms.flatMap(({ term, text }) => {
    const name = span(term.padEnd(indent), 'accent');
    const [first = [], ...more] = wrap(text, width - indent);
    const head = term.length < indent ? [[name, ...first]] : [[name], [gap(indent), ...first]];
    return [...head, ...more.map((line) => [gap(indent), ...line])];
  });
}

function illustratedLines(terms: readonly Term[], { width, pictures }: TextLayout): Line[] {
  const room = width - pictures - 2;
  return terms.flatMap(({ term, text, picture = '' }) =>
    beside(
      [spriteLines(spriteOf(picture, pictures)), pictures + 2],
      [[[span(term, 'accent bold')], ...wrap(text, room)], room],
    ),
  );
}
