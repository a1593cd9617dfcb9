import type { Definition, DrawnDefinition } from '../../engine/definitions.ts';
import type { Tally } from '../../modes/tally.ts';
import type { Block, Checklist, MapPlanet, Page, Term, Tone } from '../frontend.ts';
import { plural, switchCount } from './phrases.ts';

export function page(title: string, blocks: readonly Block[] = [], more: Partial<Page> = {}): Page {
  return { type: 'page', title, blocks, ...more };
}

/** A page whose title is drawn large, between two pictures. */
export function menuPage(title: string, picture: string, blocks: readonly Block[] = []): Page {
  return page(title, blocks, { banner: 'menu', picture });
}

export function heading(text: string): Block {
  return { type: 'heading', text };
}

export function paragraph(text: string, tone?: Tone): Block {
  return { type: 'text', text, tone };
}

type Meaning = string | number | Omit<Term, 'term'>;
type Meanings = Readonly<Record<string, Meaning | false>>;

/** A term whose meaning is false is left out. */
export function termsOf(pairs: Meanings): Term[] {
  return Object.entries(pairs).flatMap(([term, meaning]) => {
    if (meaning === false) return [];
    return typeof meaning === 'object' ? { term, ...meaning } : { term, text: String(meaning) };
  });
}

export function terms(pairs: Meanings): Block {
  return { type: 'terms', terms: termsOf(pairs) };
}

/** The descriptions by their names, for a list of terms. */
export function meaningsOf(definitions: readonly Definition[]): Meanings {
  return Object.fromEntries(definitions.map(({ name, description }) => [name, description]));
}

type Entry = Definition & Partial<DrawnDefinition>;

/** Pieces of one name, such as the four arrows, become one entry with all their glyphs. */
export function mergeByName<E extends Entry>(entries: readonly E[]): E[] {
  const byName = new Map<string, E>();
  for (const entry of entries) {
    const twin = byName.get(entry.name);
    byName.set(entry.name, twin?.glyph ? { ...twin, glyph: twin.glyph + entry.glyph } : entry);
  }
  return [...byName.values()];
}

export function tallyTerms(tally: Tally): Record<string, string | false> {
  return {
    Turns: `${tally.moves}, with ${switchCount(tally.switches)}`,
    Damage: `${tally.damage} dealt, ${tally.wounds} taken`,
    Best: `a ram of ${tally.ram}, a route with ${plural(tally.chain, 'arrow')}`,
    'Hints used': tally.hints > 0 && String(tally.hints),
  };
}

/** Lines up a table: the first column to the left, the others to the right. */
export function tableLines(rows: readonly (readonly string[])[], gap = 2): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((text, column) =>
        column === 0 ? text.padEnd(widthOf(0)) : text.padStart(widthOf(column)),
      )
      .join(' '.repeat(gap)),
  );
}

/** A part of a page as lines of text. */
export function blockLines(block: Block): string[] {
  switch (block.type) {
    case 'heading':
      return ['', block.text];
    case 'text':
      return [block.text];
    case 'terms':
      return block.terms.map(({ term, text }) => `  ${term}: ${text}`);
    case 'map':
      return [`${block.planets.map(planetLine).join('   ')}   (x won, o to come)`];
    case 'checklists':
      return block.lists.flatMap(checklistLines);
    case 'table':
      return tableLines(block.rows);
  }
}

function checklistLines({ title, note, items }: Checklist): string[] {
  const lines = items.map(
    ({ name, text, doneOn }) => `  ${name}${doneOn ? ` (earned ${doneOn})` : ''}: ${text}`,
  );
  return [`${title} (${note})`, ...lines];
}

/** As in "Moss x─x─o─BOSS". */
function planetLine({ name, battles }: MapPlanet): string {
  const marks = battles.map((state, index) => {
    if (state === 'won' || state === 'elite') return 'x';
    return index === battles.length - 1 ? 'BOSS' : 'o';
  });
  return `${name} ${marks.join('─')}`;
}
