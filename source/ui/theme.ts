import { Chalk, type ChalkInstance } from 'chalk';
import { createContext } from 'react';
import type { Hue } from '../engine/content.ts';
import { toAscii } from '../flow/text.ts';
import type { Line, Style } from './line.ts';

/** What the terminal can show. */
export interface Look {
  readonly colours: 0 | 16 | 256;
  readonly isAscii: boolean;
}

/** Middle tones, which read on dark and on light. Of the 16, yellow and blue each fail on one. */
const PALETTE: Readonly<
  Record<
    Exclude<Hue, 'plain' | 'faint'>,
    readonly [number, 'green' | 'red' | 'cyan' | 'magenta' | undefined]
  >
> = {
  green: [35, 'green'],
  red: [167, 'red'],
  blue: [33, 'cyan'],
  cyan: [37, 'cyan'],
  amber: [172, undefined],
  violet: [135, 'magenta'],
};
const GREY = 244;

/** Turns a line into text with escape codes. */
export type Paint = (line: Line) => string;

export function painterFor({ colours, isAscii }: Look): Paint {
  // Bold and inverse are not colours, and stay when colours are off.
  const chalk = new Chalk({ level: colours === 256 ? 2 : 1 });
  const pens = new Map<Style, ChalkInstance>();

  const tint = (hue: Hue): ChalkInstance => {
    if (hue === 'plain') return chalk;
    if (hue === 'faint') return colours === 256 ? chalk.ansi256(GREY) : chalk.dim;
    const [code, name] = PALETTE[hue];
    if (colours === 256) return chalk.ansi256(code);
    return colours === 16 && name ? chalk[name] : chalk;
  };

  const penOf = (style: Style): ChalkInstance => {
    const [hue, emphasis] = style.split(' ') as [Hue, ('bold' | 'inverse')?];
    const pen = emphasis ? tint(hue)[emphasis] : tint(hue);
    pens.set(style, pen);
    return pen;
  };

  return (line) => {
    let painted = '';
    for (const { text, style } of line)
      painted += style === 'plain' ? text : (pens.get(style) ?? penOf(style))(text);
    return isAscii ? toAscii(painted) : painted;
  };
}

export const Painter = createContext<Paint>(painterFor({ colours: 0, isAscii: false }));
