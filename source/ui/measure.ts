// For the choices that Ink cannot make for us: what is under the mouse, and what to leave out when room is short.

import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { memoized } from '../flow/memoized.ts';
import { printable } from '../flow/printable.ts';
import { NARROW_TEXT } from './compositor/cells.ts';
import type { Area, Point } from './geometry.ts';

/** Where Ink has put a box on the screen. */
export interface ScreenBox extends Point, Area {
  /** The rows of the screen in which it shows. A box that it has scrolled out of hides the rest. */
  readonly shownFrom: number;
  readonly shownTo: number;
}

export function boxOf(element: DOMElement): ScreenBox {
  const { left = 0, top = 0, width = 0, height = 0 } = element.yogaNode?.getComputedLayout() ?? {};
  const { x, y, from, to } = placeIn(element.parentNode);
  const shownFrom = Math.max(from, y + top);
  return {
    x: x + left,
    y: y + top,
    width,
    height,
    shownFrom,
    shownTo: Math.min(to, y + top + height),
  };
}

/** A parent's corner, and the rows that its children may show in. */
function placeIn(parent: DOMElement | undefined): Point & { from: number; to: number } {
  if (!parent?.yogaNode) return { x: 0, y: 0, from: 0, to: Infinity };
  const { x, y, from, to } = placeIn(parent.parentNode);
  const { yogaNode, style } = parent;
  const corner = { x: x + yogaNode.getComputedLeft(), y: y + yogaNode.getComputedTop() };
  return (style.overflowY ?? style.overflow) === 'hidden'
    ? { ...corner, from: corner.y, to: corner.y + yogaNode.getComputedHeight() }
    : { ...corner, from, to };
}

/** The height that Ink has given a box. The first render sees 0, but only the last is painted. */
export function useHeight(): [box: RefObject<DOMElement | null>, height: number] {
  const box = useRef<DOMElement>(null);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => setHeight(measureElement(box.current as DOMElement).height));
  return [box, height];
}

/** How many rows a text takes, wrapped as Ink wraps it. */
export function heightOf(text: string, width: number): number {
  const shown = printable(text);
  return widthOf(shown) <= width ? 1 : wrappedHeights(width)(shown);
}

/** The same sentences are measured for every key. */
const wrappedHeights = memoized((width: number) =>
  memoized((text: string) => wrapAnsi(text, width, { trim: false, hard: true }).split('\n').length),
);

/** In columns. */
export function widthOf(text: string): number {
  return NARROW_TEXT.test(text) ? text.length : stringWidth(text);
}

/** The first of the wordings that fits, or else the last. */
export function firstFitting(wordings: readonly string[], width: number): string {
  return wordings.find((text) => widthOf(text) <= width) ?? wordings.at(-1) ?? '';
}
