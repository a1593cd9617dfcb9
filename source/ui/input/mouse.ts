import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useContext, useEffect, useEffectEvent } from 'react';

import type { Point } from '../geometry.ts';
import { InputContext } from './input.ts';

export interface MouseEvent extends Point {
  readonly action:
    | 'click'
    | 'right-click'
    | 'drag'
    | 'release'
    | 'hover'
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

/** Hears the mouse anywhere on the screen. */
export function useMouse(handle: MouseListener): void {
  const listeners = useContext(InputContext).mouseListeners;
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
