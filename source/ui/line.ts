import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { memoizedByValue } from '../flow/memoized.ts';
import { printable } from '../flow/printable.ts';
import type { Color } from './theme/palette.ts';

export type Style = Color | `${Color} ${'bold' | 'inverse'}`;

/** A run of text in one style. */
export interface Span {
  readonly text: string;
  readonly style: Style;
  /** Only the pixel look has backgrounds. */
  readonly background?: Color;
  readonly onClick?: () => void;
}

/** One row of the screen, or a part of one. */
export type Line = readonly Span[];

/** All text reaches the screen through here, so none of it can hold a control code. */
export function span(text: string, style: Style = 'plain', onClick?: () => void): Span {
  return { text: printable(text), style, onClick };
}

export function gap(width: number): Span {
  return { text: ' '.repeat(Math.max(0, width)), style: 'plain' };
}

export function widthOf(line: Line): number {
  return line.reduce((width, { text }) => width + stringWidth(text), 0);
}

/** Pads a line to exactly `width` columns, or cuts it and marks the cut. */
export function fitTo(line: Line, width: number): Line {
  const spare = width - widthOf(line);
  if (spare >= 0) return [...line, gap(spare)];
  const kept: Span[] = [];
  let room = width - 1;
  for (const part of line) {
    const characters = [...part.text].slice(0, room * 4);
    while (stringWidth(characters.join('')) > room && characters.length > 0) characters.pop();
    const text = characters.join('');
    kept.push({ ...part, text });
    room -= stringWidth(text);
    if (text !== part.text) break;
  }
  return [...kept, span('…', 'faint'), gap(room)];
}

export function center(line: Line, width: number): Line {
  return [gap(Math.floor((width - widthOf(line)) / 2)), ...line];
}

/** One line at each end of a row. The left one gives way. */
export function spread(left: Line, right: Line, width: number): Line {
  return [...fitTo(left, Math.max(1, width - widthOf(right))), ...right];
}

/** The first of the wordings that fits, or else the last. */
export function firstFitting(wordings: readonly Line[], width: number): Line {
  return wordings.find((line) => widthOf(line) <= width) ?? wordings.at(-1) ?? [];
}

/** Blocks of lines side by side, each of its given width. */
export function beside(...blocks: (readonly [lines: readonly Line[], width: number])[]): Line[] {
  const height = Math.max(...blocks.map(([lines]) => lines.length));
  return Array.from({ length: height }, (_, y) =>
    blocks.flatMap(([lines, width]) => fitTo(lines[y] ?? [], width)),
  );
}

/** Gives a background to the first `columns` of a line of narrow characters, where it has none. */
export function shaded(line: Line, background: Color, columns = Infinity): Line {
  let left = columns;
  return line.flatMap((part) => {
    const cut = Math.max(0, left);
    left -= part.text.length;
    return [
      { background, ...part, text: part.text.slice(0, cut) },
      { ...part, text: part.text.slice(cut) },
    ];
  });
}

/** A title with a rule after it, and perhaps a note at the rule's end. */
export const titleRule = memoizedByValue(
  (title: string, width: number, note: string = ''): Line => {
    const end = note ? [span(note, 'faint')] : [];
    const name = span(title && `${title} `, 'plain bold');
    const room = Math.max(0, width - widthOf([name, ...end]));
    return [
      name,
      span('─'.repeat(end.length > 0 ? Math.max(0, room - 1) : room), 'rule'),
      gap(end.length > 0 ? Math.min(1, room) : 0),
      ...end,
    ];
  },
  50,
);

export function clickable(line: Line, onClick: () => void): Line {
  return line.map((part) => ({ ...part, onClick }));
}

export function spanAt(line: Line, x: number): Span | undefined {
  let end = 0;
  return line.find(({ text }) => {
    end += stringWidth(text);
    return x < end;
  });
}

export function wrap(text: string, width: number, style?: Style): Line[] {
  return [...wrapped(text, width, style)];
}

/** The same sentences are wrapped for every frame. */
const wrapped = memoizedByValue(
  (text: string, width: number, style?: Style): readonly Line[] =>
    breakUp(printable(text), width).map((row) => [span(row, style)]),
  1000,
);

function breakUp(text: string, width: number): string[] {
  return stringWidth(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
}

/** Things in rows of `count`. */
export function chunked<T>(things: readonly T[], count: number): T[][] {
  return Array.from({ length: Math.ceil(things.length / count) }, (_, row) =>
    things.slice(row * count, (row + 1) * count),
  );
}
