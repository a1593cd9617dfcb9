import type { DOMElement } from 'ink';
import { type RefObject, useState } from 'react';
import { clamp } from '../geometry.ts';
import { type Binding, bind } from '../input/keymap.ts';
import { useWheel } from '../input/use-mouse.ts';
import { useHeight } from '../measure.ts';

interface Scroll {
  /** For the box that holds the whole text. */
  readonly text: RefObject<DOMElement | null>;
  readonly lines: number;
  /** The first line in view, counted from 0. */
  readonly top: number;
  /** Which lines are in view, unless they all are. */
  readonly note: string | undefined;
  readonly binding: Binding;
}

/** Scrolls a text through `height` rows, by keys and by the wheel. */
export function useScroll(height: number): Scroll {
  const [text, lines] = useHeight();
  const [wanted, setTop] = useState(0);
  const last = Math.max(0, lines - height);
  const top = clamp(wanted, 0, last);
  // Several notches of the wheel may come before the next render.
  const scrollBy = (by: number): void => setTop((now) => clamp(Math.min(now, last) + by, 0, last));
  useWheel((by) => scrollBy(by * 3));

  const jumps: Readonly<Record<string, number>> = {
    up: -1,
    down: 1,
    pageup: -height,
    pagedown: height,
    ' ': height,
    home: -last,
    end: last,
  };
  return {
    text,
    lines,
    top,
    note: last > 0 ? `lines ${top + 1} to ${top + height} of ${lines}` : undefined,
    binding: bind('scroll', ({ name }) => scrollBy(jumps[name] ?? 0), {
      label: '↑ ↓',
      caption: last > 0 ? 'scroll' : '',
    }),
  };
}
