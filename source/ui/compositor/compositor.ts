// Ink lays out and renders all text. It would take too long over a screenful of pixels, so a picture
// only reserves a box there, and is drawn into that box here.

import type { DOMElement } from 'ink';
import { createContext } from 'react';
import type { Canvas } from '../canvas.ts';
import type { Area, Box, Point } from '../geometry.ts';
import { boxOf } from '../measure.ts';
import type { Theme } from '../theme/theme.ts';
import type { Pen, Rows, ScreenCell } from './cells.ts';
import { cellsOfRow } from './ink-frame.ts';

/** It is told where its box is on the screen. */
export type Draw = (box: Box) => Canvas;

/** All that the terminal is to show. */
export interface Screenful {
  readonly rows: Rows;
  readonly caret: Point | undefined;
}

/** A picture, with its cells as they were last drawn. */
interface Picture {
  readonly draw: Draw;
  drawn?: { readonly place: string; readonly rows: Rows };
}

type Placed = ScreenCell & { readonly x: number };

export class Compositor {
  /** The box at whose corner the terminal's cursor stands. */
  caret: DOMElement | null = null;
  private readonly show: (screenful: Screenful) => void;
  private readonly pictures = new Map<DOMElement, Picture>();
  private surface: { readonly area: Area; readonly theme: Theme } | undefined;
  private lines: readonly string[] = [];
  /** Most rows are the same from one of Ink's frames to the next. */
  private knownRows = new Map<string, Placed[]>();
  private isDue = false;

  constructor(show: (screenful: Screenful) => void) {
    this.show = show;
  }

  setSurface(area: Area, theme: Theme): void {
    this.surface = { area, theme };
    for (const [box, { draw }] of this.pictures) this.pictures.set(box, { draw });
    this.showSoon();
  }

  /** Takes what Ink has rendered. */
  setText(frame: string): void {
    this.lines = frame.split('\n');
    this.showSoon();
  }

  /** Draws a picture afresh, even if it is the same one. */
  setPicture(box: DOMElement, draw: Draw): void {
    this.pictures.set(box, { draw });
    this.showSoon();
  }

  removePicture(box: DOMElement): void {
    this.pictures.delete(box);
  }

  /** React may render several times for one key, and only the last is shown. */
  private showSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      if (this.surface) this.show(this.compose(this.surface.area, this.surface.theme));
    });
  }

  private compose({ width, height }: Area, theme: Theme): Screenful {
    const blank = { text: ' ', pen: theme.penOf('plain', 'background') };
    const rows = Array.from({ length: height }, () => Array<ScreenCell>(width).fill(blank));
    for (const [element, picture] of this.pictures) addPicture(rows, element, picture, theme);
    const known = new Map<string, Placed[]>();
    for (const [y, row] of rows.entries()) {
      const line = this.lines[y] ?? '';
      const cells = this.knownRows.get(line) ?? visibleCells(line);
      known.set(line, cells);
      addText(row, cells, blank.pen);
    }
    this.knownRows = known;
    return { rows, caret: this.caret ? boxOf(this.caret) : undefined };
  }
}

export const CompositorContext = createContext<Compositor>(undefined as never);

function addPicture(
  rows: ScreenCell[][],
  element: DOMElement,
  picture: Picture,
  theme: Theme,
): void {
  const { x, y, width, height, shownFrom, shownTo } = boxOf(element);
  if (width === 0 || shownFrom >= shownTo) return;
  const place = [x, y, width, height].join();
  if (picture.drawn?.place !== place)
    picture.drawn = { place, rows: picture.draw({ x, y, width, height }).cells(theme) };
  for (let line = shownFrom; line < shownTo; line++) {
    const [row = [], cells = []] = [rows[line], picture.drawn.rows[line - y]];
    for (let at = 0; at < cells.length && x + at < row.length; at++)
      row[x + at] = cells[at] as ScreenCell;
  }
}

/** Text lies on top. Where it has no background of its own, it keeps the one below. */
function addText(row: ScreenCell[], cells: readonly Placed[], plain: Pen): void {
  for (const { x, text, pen } of cells) {
    const below = row[x];
    if (!below) return;
    const foreground = pen.foreground || plain.foreground;
    const background = pen.background || below.pen.background;
    row[x] = { text, pen: { emphasis: pen.emphasis, foreground, background } };
  }
}

/** The cells of a row of Ink's that hide what lies below them. A plain space does not. */
function visibleCells(line: string): Placed[] {
  return cellsOfRow(line)
    .map(({ text, pen }, x) => ({ x, text, pen }))
    .filter(({ text, pen }) => text !== ' ' || pen.background || pen.emphasis.includes(';7'));
}
