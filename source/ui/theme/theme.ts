import { createContext } from 'react';
import { memoized, weaklyMemoized } from '../../flow/memoized.ts';
import { toAscii } from '../../flow/printable.ts';
import type { Graphics } from '../../storage/preferences.ts';
import type { Line, Style } from '../line.ts';
import { BASIC_PALETTE, type Color, LETTER_PALETTE, PALETTE } from './palette.ts';

/** What the terminal can show. */
export interface Capabilities {
  readonly colors: 0 | 16 | 256 | 'full';
  readonly isAscii: boolean;
  /** In East Asian locales, a terminal may draw blocks and frames two columns wide. */
  readonly mayHaveWideBlocks?: boolean;
  /** False where Node passes on no mouse reports. */
  readonly hasMouse?: boolean;
}

/** How the screens are drawn. */
export interface Theme {
  /** False for letters on the terminal's own background. */
  readonly hasPixels: boolean;
  /** Turns a line into text with escape codes, which start afresh and are left open. */
  paintOpen(line: Line): string;
  /** The same with its codes closed. It is remembered for as long as the line is. */
  paint(line: Line): string;
  /** The code that starts plain text, for text that the theme does not paint itself. */
  readonly plainCode: string;
}

export function canShowPixels({ colors, isAscii }: Capabilities): boolean {
  return !isAscii && (colors === 256 || colors === 'full');
}

/** A style as the parts of an escape code. */
interface Pen {
  readonly emphasis: string;
  readonly foreground: string;
  /** Only where the style sets one. */
  readonly background?: string;
}

export function themeFor(capabilities: Capabilities, graphics: Graphics): Theme {
  const hasPixels = graphics === 'pixels' && canShowPixels(capabilities);
  const penOf = memoized((style: Style) =>
    hasPixels ? pixelPen(style, capabilities) : letterPen(style, capabilities),
  );
  const backgroundOf = memoized((color: Color) =>
    hasPixels ? `;48${colorCode(color, capabilities)}` : '',
  );

  const paintOpen = (line: Line): string => {
    let encoded = '';
    let last: Pen | undefined;
    let lastBackground = '';
    for (const { text, style, background: color = 'background' } of line) {
      if (text === '') continue;
      const pen = penOf(style);
      const background = pen.background ?? backgroundOf(color);
      if (pen !== last || background !== lastBackground) {
        if (!hasPixels || pen.emphasis !== last?.emphasis) {
          encoded += `\x1b[0${pen.emphasis}${pen.foreground}${background}m`;
        } else {
          const change =
            (pen === last ? '' : pen.foreground) +
            (background === lastBackground ? '' : background);
          encoded += `\x1b[${change.slice(1)}m`;
        }
        last = pen;
        lastBackground = background;
      }
      encoded += text;
    }
    return capabilities.isAscii ? toAscii(encoded) : encoded;
  };
  return {
    hasPixels,
    paintOpen,
    paint: weaklyMemoized((line) => `${paintOpen(line)}\x1b[0m`),
    plainCode: `\x1b[0${penOf('plain').foreground}${backgroundOf('background')}m`,
  };
}

export const ThemeContext = createContext<Theme>(
  themeFor({ colors: 0, isAscii: false }, 'letters'),
);

function pixelPen(style: Style, capabilities: Capabilities): Pen {
  const [color, emphasis] = partsOf(style);
  const code = colorCode(color, capabilities);
  return emphasis === 'inverse'
    ? {
        emphasis: ';1',
        foreground: `;38${colorCode('ink', capabilities)}`,
        background: `;48${code}`,
      }
    : { emphasis: emphasis ? ';1' : '', foreground: `;38${code}` };
}

/** Bold, inverse and dim are not colours, and stay when colours are off. */
function letterPen(style: Style, { colors }: Capabilities): Pen {
  const [color, emphasis] = partsOf(style);
  const isBasic = colors === 0 || colors === 16;
  const dim = color === 'faint' || color === 'rule' ? ';2' : '';
  const number = isBasic ? colors && BASIC_PALETTE[color] : LETTER_PALETTE[color];
  return {
    emphasis: emphasis ? { bold: ';1', inverse: ';7' }[emphasis] : '',
    foreground: number ? `;${isBasic ? '' : '38;5;'}${number}` : dim,
  };
}

function colorCode(color: Color, { colors }: Capabilities): string {
  const [hex, xterm] = PALETTE[color];
  return colors === 'full' ? `;2;${Buffer.from(hex.slice(1), 'hex').join(';')}` : `;5;${xterm}`;
}

function partsOf(style: Style): [Color, ('bold' | 'inverse')?] {
  return style.split(' ') as [Color, ('bold' | 'inverse')?];
}
