import type { DOMElement } from 'ink';
import { type RefObject, useContext, useEffect, useEffectEvent } from 'react';
import { boxOf } from '../measure.ts';
import { InputContext } from './input.ts';
import { isWheel, type MouseListener, wheelStep } from './mouse.ts';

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
    const { x, y, width, shownFrom, shownTo } = boxOf(box.current);
    if (event.x >= x && event.x < x + width && event.y >= shownFrom && event.y < shownTo)
      handle({ ...event, x: event.x - x, y: event.y - y });
  });
}

export function useWheel(scroll: (lines: number) => void): void {
  useMouse((event) => {
    if (isWheel(event)) scroll(wheelStep(event).y);
  });
}
