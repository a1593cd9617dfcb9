import QuickLRU from 'quick-lru';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Hue } from '../engine/definitions.ts';
import { printable } from '../flow/printable.ts';

export type Style = Hue | `${Hue} ${'bold' | 'inverse'}`;

export interface Span {
  readonly text: string;
  readonly style: Style;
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

export function centre(line: Line, width: number): Line {
  return [gap(Math.floor((width - widthOf(line)) / 2)), ...line];
}

/** One line at each end of a row. The left one gives way. */
export function spread(left: Line, right: Line, width: number): Line {
  return [...fitTo(left, Math.max(1, width - widthOf(right))), ...right];
}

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
  const key = `${width} ${text}`;
  const rows = wrapped.get(key) ?? breakUp(printable(text), width);
  wrapped.set(key, rows);
  return rows.map((row) => [span(row, style)]);
}

/** The same sentences are wrapped for every frame. */
const wrapped = new QuickLRU<string, string[]>({ maxSize: 1000 });

function breakUp(text: string, width: number): string[] {
  return stringWidth(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
}
