import type { Block, Term } from '../../flow/frontend.ts';
import { tableLines } from '../../flow/text/pages.ts';
import { gap, type Line, span, wrap } from '../line.ts';

const WIDEST_TERM = 16;

export function blockLines(blocks: readonly Block[], width: number): Line[] {
  return blocks.flatMap((block, index): Line[] => {
    const isSpaced = index > 0 && blocks[index - 1]?.type !== 'heading';
    return [...(isSpaced ? [[]] : []), ...linesOf(block, width)];
  });
}

function linesOf(block: Block, width: number): Line[] {
  switch (block.type) {
    case 'heading':
      return [[span(block.text, 'amber bold')]];
    case 'text':
      return wrap(block.text, width, block.hue);
    case 'terms':
      return termLines(block.terms, width);
    case 'table':
      return tableLines(block.rows).map((row, index) => [
        span(row, index === 0 ? 'faint' : 'plain'),
      ]);
  }
}

/** Terms in a column of their own; one that is too long for it gets a line to itself. */
function termLines(terms: readonly Term[], width: number): Line[] {
  const indent =
    Math.max(0, ...terms.map(({ term }) => term.length).filter((length) => length <= WIDEST_TERM)) +
    2;
  return terms.flatMap(({ term, text, hue = 'plain' }) => {
    const name = span(term.padEnd(indent), `${hue} bold`);
    const [first = [], ...more] = wrap(text, width - indent);
    const head = term.length < indent ? [[name, ...first]] : [[name], [gap(indent), ...first]];
    return [...head, ...more.map((line) => [gap(indent), ...line])];
  });
}
