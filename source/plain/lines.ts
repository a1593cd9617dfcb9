import type { Block, Choice, MapPlanet, Page } from '../flow/frontend.ts';
import { tableLines } from '../flow/text/pages.ts';

export function pageLines({ title, blocks }: Page): string[] {
  return ['', title, ...blocks.flatMap(blockLines)];
}

export function choiceLines(choices: readonly Choice[]): string[] {
  return choices.flatMap(({ heading, answer, label, tag, remark, footnote, ...choice }) => {
    const description = [choice.description, tag && `(${tag})`, remark, footnote]
      .filter(Boolean)
      .join(' ');
    const name =
      label.toLowerCase() === answer.toLowerCase() ? answer : `${answer} ${label}`.trim();
    return [...(heading ? [heading] : []), description ? `  ${name}: ${description}` : `  ${name}`];
  });
}

function blockLines(block: Block): string[] {
  switch (block.type) {
    case 'heading':
      return ['', block.text];
    case 'text':
      return [block.text];
    case 'terms':
      return block.terms.map(({ term, text }) => `  ${term}: ${text}`);
    case 'map':
      return [block.planets.map(planetLine).join('   ')];
    case 'table':
      return tableLines(block.rows);
  }
}

/** As in "Moss x─x─o─BOSS". */
function planetLine({ name, battles }: MapPlanet): string {
  const marks = battles.map((state, index) => {
    if (state === 'won' || state === 'elite') return 'x';
    return index === battles.length - 1 ? 'BOSS' : 'o';
  });
  return `${name} ${marks.join('─')}`;
}
