import { closest, distance } from 'fastest-levenshtein';
import type { Cell } from '../../engine/grid.ts';
import { MAX_STARS } from '../../modes/puzzle/puzzle.ts';

export function cellText({ row, column }: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function switchCount(count: number): string {
  return plural(count, 'switch', 'switches');
}

export function listWithOr(words: readonly string[]): string {
  return listWith('or', words);
}

export function listWith(link: 'and' | 'or', words: readonly string[]): string {
  return words.length < 2
    ? words.join('')
    : `${words.slice(0, -1).join(', ')} ${link} ${words.at(-1)}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What the player typed, short enough to repeat in a message. */
export function quoted(text: string): string {
  return text.trim() === ''
    ? 'An empty answer'
    : `"${text.length > 24 ? `${text.slice(0, 24)}...` : text}"`;
}

/** A seed as a title shows it. */
export function shownSeed(seed: string): string {
  return seed.length > 200 ? `${seed.slice(0, 200)}...` : seed;
}

/** " Did you mean ...?" if one of the words is near what was typed, or else nothing. */
export function suggestion(typed: string, words: readonly string[]): string {
  const word = typed.toLowerCase().slice(0, 40);
  const sorted = (text: string): string => [...text].sort().join('');
  const nearest = words.find(
    (known) => (word && known.startsWith(word)) || sorted(known) === sorted(word),
  );
  // Allow up to two typos, and fewer in a short word, which would otherwise match anything.
  const near = words.filter((known) => distance(word, known) <= Math.min(2, word.length - 1));
  const guess = nearest ?? (near.length > 0 ? closest(word, near) : undefined);
  return guess ? ` Did you mean "${guess}"?` : '';
}

export function starsText(stars: number): string {
  return '★'.repeat(stars) + '☆'.repeat(MAX_STARS - stars);
}

/** As in "+20", "-8" or "0". */
export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount);
}
