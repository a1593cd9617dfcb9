import { createContext } from 'react';
import type { Hue } from '../engine/definitions.ts';
import { toAscii } from '../flow/printable.ts';
import type { Line, Style } from './line.ts';

/** What the terminal can show. */
export interface Capabilities {
  readonly colours: 0 | 16 | 256;
  readonly isAscii: boolean;
}

const DIM = '2';

/**
 * The colour codes for each kind of terminal. The 256 are middle tones, which read on dark and on
 * light. Of the 16, yellow and blue each fail on one, so they are not used.
 */
const PALETTES: Readonly<Record<Capabilities['colours'], Partial<Record<Hue, string>>>> = {
  256: {
    faint: '38;5;244',
    green: '38;5;35',
    red: '38;5;167',
    blue: '38;5;33',
    cyan: '38;5;37',
    amber: '38;5;172',
    violet: '38;5;135',
  },
  16: { faint: DIM, green: '32', red: '31', blue: '36', cyan: '36', violet: '35' },
  0: { faint: DIM },
};

/** These are not colours, and stay when colours are off. */
const EMPHASES = { bold: '1', inverse: '7' };

/** Turns a line into text with escape codes. */
export type Paint = (line: Line) => string;

/** One code for each change of style. Opening and closing every span would double a frame's size. */
export function painterFor({ colours, isAscii }: Capabilities): Paint {
  const codes = new Map<Style, string>();
  const codeOf = (style: Style): string => {
    const [hue, emphasis] = style.split(' ') as [Hue, keyof typeof EMPHASES | undefined];
    const parts = ['0', PALETTES[colours][hue], emphasis && EMPHASES[emphasis]];
    const code = `\x1b[${parts.filter(Boolean).join(';')}m`;
    codes.set(style, code);
    return code;
  };

  return (line) => {
    let painted = '';
    let current: Style = 'plain';
    for (const { text, style } of line) {
      if (text === '') continue;
      if (style !== current) painted += codes.get(style) ?? codeOf(style);
      current = style;
      painted += text;
    }
    if (current !== 'plain') painted += codes.get('plain') ?? codeOf('plain');
    return isAscii ? toAscii(painted) : painted;
  };
}

export const Painter = createContext<Paint>(painterFor({ colours: 0, isAscii: false }));
