import { type DOMElement, measureElement } from 'ink';
import { createContext, type RefObject, useContext, useEffect, useEffectEvent } from 'react';

import type { Point } from '../geometry.ts';

export interface MouseEvent extends Point {
  readonly action:
    | 'click'
    | 'right-click'
    | 'wheel-up'
    | 'wheel-down'
    | 'wheel-left'
    | 'wheel-right';
}

export function isClick({ action }: MouseEvent): boolean {
  return action === 'click' || action === 'right-click';
}

export function isWheel({ action }: MouseEvent): boolean {
  return action.startsWith('wheel');
}

/** Which way the wheel has turned, as a step on the screen. */
export function wheelStep({ action }: MouseEvent): Point {
  return {
    x: Number(action === 'wheel-right') - Number(action === 'wheel-left'),
    y: Number(action === 'wheel-down') - Number(action === 'wheel-up'),
  };
}

export type MouseListener = (event: MouseEvent) => void;

export const MouseListeners = createContext(new Set<MouseListener>());

/** Hears the mouse anywhere on the screen. */
function useMouse(handle: MouseListener): void {
  const listeners = useContext(MouseListeners);
  const listen = useEffectEvent(handle);
  useEffect(() => {
    const listener: MouseListener = (event) => listen(event);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners]);
}

/** Hears the mouse over a box, counted from its own corner. */
export function useMouseIn(box: RefObject<DOMElement | null>, handle: MouseListener): void {
  useMouse((event) => {
    if (!box.current) return;
    const { x: left, y: top, width, height } = measureElement(box.current);
    const [x, y] = [event.x - left, event.y - top];
    if (x >= 0 && x < width && y >= 0 && y < height) handle({ ...event, x, y });
  });
}

export function useWheel(scroll: (lines: number) => void): void {
  useMouse((event) => {
    if (isWheel(event)) scroll(wheelStep(event).y);
  });
}
