import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

interface Fit<Layout> {
  /** For the box that is laid out. */
  readonly box: RefObject<DOMElement | null>;
  readonly layout: Layout;
  /** The height that the box has taken. */
  readonly height: number;
}

/**
 * Has Ink try one layout after another, until a box is no taller than `room` or none is left.
 * It starts again whenever anything in `subject` changes. Only the last try is painted.
 */
export function useFirstFit<Layout>(
  layouts: readonly Layout[],
  room: number,
  subject: readonly unknown[],
): Fit<Layout> {
  const box = useRef<DOMElement>(null);
  const [state, setState] = useState({ subject, index: 0, height: 0 });
  const isSame = subject.every((part, at) => part === state.subject[at]);
  const index = isSame ? state.index : 0;
  useLayoutEffect(() => {
    const { height } = measureElement(box.current as DOMElement);
    if (height > room && index < layouts.length - 1)
      setState({ subject, index: index + 1, height });
    else if (height !== state.height || !isSame) setState({ subject, index, height });
  });
  return { box, layout: layouts[index] as Layout, height: state.height };
}
