// Which of the log's messages are in view.

import type { Message } from '../../flow/frontend.ts';
import type { Area } from '../geometry.ts';
import { heightOf } from '../measure.ts';

/** The messages that reach into view, and how many of their lines lie above it. */
interface View {
  readonly shown: readonly Message[];
  readonly hiddenAbove: number;
}

/**
 * The log before it is scrolled. It starts at the latest summary of a round, shortened to fit. It
 * leaves out details, unless one is the last message, and any message whose start would be cut off.
 */
export function atRest(messages: readonly Message[], { width, height }: Area): View {
  const start = Math.max(
    0,
    messages.findLastIndex(({ shorter }) => shorter),
  );
  const wanted = messages
    .slice(start)
    .filter((message) => !message.isDetail || message === messages.at(-1));
  const [first, ...later] = wanted;
  if (first?.shorter) {
    const room = height - latest(later, width, height).lines;
    const wordings = [first.text, ...first.shorter];
    wanted[0] = {
      text: wordings.find((text) => heightOf(text, width) <= room) ?? (wordings.at(-1) as string),
    };
  }
  const { shown, lines } = latest(wanted, width, height);
  if (lines > height && shown.length > 1) return { shown: shown.slice(1), hiddenAbove: 0 };
  return { shown, hiddenAbove: Math.max(0, lines - height) };
}

export function scrolled(
  messages: readonly Message[],
  { width, height }: Area,
  back: number,
): View {
  const { shown, lines } = latest(messages, width, height + back);
  return { shown: shown.slice(0, height), hiddenAbove: Math.max(0, lines - height - back) };
}

/** Enough of the latest messages to fill so many lines, and the lines that they take. */
export function latest(
  messages: readonly Message[],
  width: number,
  wanted: number,
): { shown: Message[]; lines: number } {
  let [first, lines] = [messages.length, 0];
  while (first > 0 && lines < wanted) {
    const { brief, text } = messages[--first] as Message;
    lines += heightOf(brief ?? text, width);
  }
  return { shown: messages.slice(first), lines };
}
