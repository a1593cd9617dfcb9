import { type ReactNode, useState } from 'react';
import type { Message } from '../../flow/frontend.ts';
import { type Area, inside } from '../geometry.ts';
import type { Binding } from '../input/keys.ts';
import { useWheel } from '../input/mouse.ts';
import { gap, type Line, wrap } from '../line.ts';
import { Pane } from './Pane.tsx';

export interface LogScroll {
  readonly lines: readonly Line[];
  readonly back: number;
  readonly bindings: readonly Binding[];
}

/** The lines of the log that are in view. A new message scrolls back to the end. */
export function useLog(log: readonly Message[], area: Area): LogScroll {
  const { width, height } = inside(area);
  const [scroll, setScroll] = useState({ log, back: 0 });
  const back = scroll.log === log ? scroll.back : 0;
  const scrollBy = (lines: number): void => {
    const max = lastLines(log, width, Infinity).length - height;
    setScroll({ log, back: Math.max(0, Math.min(back - lines, max)) });
  };
  useWheel(scrollBy);
  return {
    lines: lastLines(log, width, height + back).slice(0, height),
    back,
    bindings: [
      {
        keys: ['pageup', 'pagedown'],
        worksWhileTyping: true,
        run: ({ name }) => scrollBy(name === 'pageup' ? -height : height),
      },
    ],
  };
}

export function LogPane({ scroll, ...area }: Area & { readonly scroll: LogScroll }): ReactNode {
  return (
    <Pane
      title="Log"
      corner={scroll.back > 0 ? `${scroll.back} more: PgDn` : 'PgUp'}
      lines={scroll.lines}
      {...area}
    />
  );
}

function lastLines(log: readonly Message[], width: number, count: number): Line[] {
  const lines: Line[] = [];
  for (let index = log.length - 1; index >= 0 && lines.length < count; index--) {
    lines.unshift(...linesOf(log[index] as Message, width));
  }
  return lines.slice(-count);
}

function linesOf(message: Message, width: number): Line[] {
  return wrap(message.brief ?? message.text, width - 1, message.hue).map((line) => [
    gap(1),
    ...line,
  ]);
}
