// For the choices that Ink cannot make for us: what is under the mouse, and what to leave out when room is short.

import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { memoized } from '../flow/memoized.ts';
import { printable } from '../flow/printable.ts';
import { NARROW_TEXT } from './compositor/cells.ts';
import type { Box } from './geometry.ts';

/** Where Ink has put a box on the screen. */
interface ScreenBox extends Box {
  /** The rows of the screen in which it is visible. A scrolling box around it may hide the others. */
  readonly shownFrom: number;
  readonly shownTo: number;
}

export function boxOf(element: DOMElement): ScreenBox {
  let clip = element.parentNode;
  while (clip && (clip.style.overflowY ?? clip.style.overflow) !== 'hidden') clip = clip.parentNode;
  const [box, view] = [placeOf(element), placeOf(clip ?? element)];
  const shownTo = Math.min(box.y + box.height, view.y + view.height);
  return { ...box, shownFrom: Math.max(box.y, view.y), shownTo };
}

function placeOf({ yogaNode, parentNode }: DOMElement): Box {
  const { left = 0, top = 0, width = 0, height = 0 } = yogaNode?.getComputedLayout() ?? {};
  const { x, y } = parentNode ? placeOf(parentNode) : { x: 0, y: 0 };
  return { x: x + left, y: y + top, width, height };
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
