import type { Box } from '../geometry.ts';
import type { Bitmap } from '../images/bitmap.ts';

/** How a character is shown, as the parameters of an escape code. An empty one is the terminal's default. */
export interface Pen {
  readonly emphasis: string;
  readonly foreground: string;
  readonly background: string;
}

/** One column of one row of the terminal. A wide character's further columns have no text. */
export interface ScreenCell {
  readonly text: string;
  readonly pen: Pen;
  readonly patch?: Patch;
}

/** The part of an image that lies on one character. It is a box in the image's pixels. */
export interface Patch extends Box {
  readonly bitmap: Bitmap;
}

export type Rows = readonly (readonly ScreenCell[])[];

export const NO_PEN: Pen = { emphasis: '', foreground: '', background: '' };

/** ASCII, and the frames, blocks and marks that the game draws with. Each takes one column. */
export const NARROW_TEXT = /^[ -~\u2500-\u259f·•…★◆◇☆←↑→↓×▲▶▼◀]*$/;
