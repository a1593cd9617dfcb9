import QuickLRU from 'quick-lru';
import { memoized } from '../../flow/memoized.ts';
import { isLeftOpen, isSimple } from './simple-text.ts';
import stringWidth from './string-width.ts';

/** What Ink asks about the text of one node. */
interface Block {
  readonly lines: readonly string[];
  readonly widths: readonly number[];
  readonly width: number;
  readonly isSimple: boolean;
  /** A line leaves a style open, which Ink would carry on to the next. */
  readonly carriesStyle: boolean;
}

/** Ink asks about every node for every frame, and their texts seldom change. */
export const blockOf = memoized(
  (text: string): Block => {
    const lines = text.split('\n');
    const widths = lines.map((line) => stringWidth(line));
    return {
      lines,
      widths,
      width: Math.max(...widths),
      isSimple: isSimple(text),
      carriesStyle: lines.slice(0, -1).some(isLeftOpen),
    };
  },
  new QuickLRU({ maxSize: 50 }),
);
