import chalk, { type ChalkInstance } from 'chalk';
import { createContext, useContext } from 'react';
import { defaultGraphics, type ImageSupport } from '../../flow/graphics.ts';
import { memoized } from '../../flow/memoized.ts';
import type { Graphics } from '../../storage/preferences.ts';
import type { Pen, ScreenCell } from '../compositor/cells.ts';
import type { ImagePainter } from '../images/painter.ts';
import { BASIC_PALETTE, type Color, LETTER_PALETTE, PALETTE } from './palette.ts';

// The theme already picks colours that the terminal has, so chalk must not round them or leave them out.
chalk.level = 3;

/** What the terminal can show. */
export interface Capabilities {
  readonly colors: 0 | 16 | 256 | 'full';
  readonly isAscii: boolean;
  /** In East Asian locales, terminals often draw blocks and frames two columns wide. */
  readonly mayHaveWideBlocks?: boolean;
  /** False where Node passes on no mouse reports. */
  readonly hasMouse?: boolean;
  /** While the mouse is off, the wheel arrives as Up and Down, and the terminal cannot be told otherwise. */
  readonly sendsWheelAsKeys?: boolean;
  /** Whether to ask the terminal about images. */
  readonly mayHaveImages?: boolean;
  /** These two come later, when it has answered. */
  readonly imageSupport?: ImageSupport;
  readonly imagePainter?: ImagePainter;
}

/** How text in a picture is shown. */
export type Style = Color | `${Color} ${'bold' | 'inverse'}`;

/** Turns the names of the palette into what this terminal can show. */
export interface Theme {
  /** The look that is shown, which is not always the one that was asked for. */
  readonly look: Graphics;
  /** False for letters on the terminal's own background. */
  readonly hasPixels: boolean;
  /** Set where pictures are real images. */
  readonly images: ImagePainter | undefined;
  /** Set where a sample image can be shown, in any look. */
  readonly samplePainter: ImagePainter | undefined;
  /** For Ink's `<Text>`. */
  textOf(color: Color): { readonly color?: string; readonly dimColor: boolean };
  /** For Ink's `<Transform>`. */
  chalkOf(color: Color): ChalkInstance;
  /** For Ink's `backgroundColor`. Only the pixel look has backgrounds. */
  backgroundOf(color: Color): string | undefined;
  /** For the compositor: text in a picture, and one pixel above another. */
  penOf(style: Style, background: Color): Pen;
  pixelsOf(top: Color, bottom: Color): ScreenCell;
}

/** A colour as Ink names it, as chalk has it, and as the end of an escape code. */
interface Shade {
  readonly name: string;
  readonly chalk: ChalkInstance;
  readonly code: string;
}

export function canShowPixels({ colors, isAscii }: Capabilities): boolean {
  return !isAscii && (colors === 256 || colors === 'full');
}

/** The look that is wanted, or the next plainer one that the terminal can show. */
function lookFor(capabilities: Capabilities, graphics: Graphics | undefined): Graphics {
  const wanted = graphics ?? defaultGraphics(capabilities.imageSupport ?? 'none');
  if (wanted === 'images' && capabilities.imagePainter && !capabilities.isAscii) return 'images';
  return wanted !== 'letters' && canShowPixels(capabilities) ? 'pixels' : 'letters';
}

/** The trusted terminals have full colour, whatever `TERM` says. Any other with images has at least 256. */
function colorsBesideImages({ colors, imageSupport }: Capabilities): Capabilities['colors'] {
  return colors === 'full' || imageSupport === 'trusted' ? 'full' : 256;
}

export function themeFor(capabilities: Capabilities, graphics: Graphics | undefined): Theme {
  const look = lookFor(capabilities, graphics);
  const hasPixels = look !== 'letters';
  const colors = look === 'images' ? colorsBesideImages(capabilities) : capabilities.colors;
  const shadeOf = memoized((color: Color) =>
    hasPixels ? pixelShade(color, colors) : letterShade(color, colors),
  );
  // Dim is an attribute and not a colour, so it sets faint text apart even where colours are off.
  const isDim = (color: Color): boolean => !shadeOf(color) && ['faint', 'rule'].includes(color);

  const penOf = (style: Style, background: Color): Pen => {
    const [color, emphasis] = style.split(' ') as [Color, string?];
    const isChip = emphasis === 'inverse';
    const weight = emphasis && (hasPixels || !isChip) ? ';1' : '';
    const shade = shadeOf(color);
    return {
      emphasis: weight + (isChip ? ';7' : '') + (isDim(color) ? ';2' : ''),
      foreground: shade ? `;3${shade.code}` : '',
      background: hasPixels ? `;4${shadeOf(background)?.code}` : '',
    };
  };
  const pens = memoized((style: Style) =>
    memoized((background: Color) => penOf(style, background)),
  );
  // One colour is a space, since some terminals leave gaps around a block.
  const pixels = memoized((top: Color) =>
    memoized((bottom: Color) =>
      top === bottom
        ? { text: ' ', pen: penOf('plain', top) }
        : { text: '▄', pen: penOf(bottom, top) },
    ),
  );
  return {
    look,
    hasPixels,
    images: look === 'images' ? capabilities.imagePainter : undefined,
    samplePainter: capabilities.imagePainter,
    textOf: (color) => ({ color: shadeOf(color)?.name, dimColor: isDim(color) }),
    chalkOf: (color) => shadeOf(color)?.chalk ?? (isDim(color) ? chalk.dim : chalk),
    backgroundOf: (color) => (hasPixels ? shadeOf(color)?.name : undefined),
    penOf: (style, background) => pens(style)(background),
    pixelsOf: (top, bottom) => pixels(top)(bottom),
  };
}

export const ThemeContext = createContext<Theme>(undefined as never);

export function useTheme(): Theme {
  return useContext(ThemeContext);
}

function pixelShade(color: Color, colors: Capabilities['colors']): Shade {
  const [hex, xterm] = PALETTE[color];
  return colors === 'full'
    ? {
        name: hex,
        chalk: chalk.hex(hex),
        code: `8;2;${Buffer.from(hex.slice(1), 'hex').join(';')}`,
      }
    : xtermShade(xterm);
}

/** In the order of their codes. */
const BASIC_COLORS = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan'];

function letterShade(color: Color, colors: Capabilities['colors']): Shade | undefined {
  const [name, xterm] = [BASIC_PALETTE[color], LETTER_PALETTE[color]];
  if (colors === 16)
    return name
      ? { name, chalk: chalk[name], code: String(BASIC_COLORS.indexOf(name)) }
      : undefined;
  return colors && xterm ? xtermShade(xterm) : undefined;
}

function xtermShade(number: number): Shade {
  return { name: `ansi256(${number})`, chalk: chalk.ansi256(number), code: `8;5;${number}` };
}
