import { Box, type DOMElement } from 'ink';
import { type ReactNode, useRef, useState } from 'react';
import type { Message } from '../../flow/frontend.ts';
import type { Area } from '../geometry.ts';
import { type Binding, bind } from '../input/keymap.ts';
import { isWheel, wheelStep } from '../input/mouse.ts';
import { useMouseIn } from '../input/use-mouse.ts';
import { heightOf } from '../measure.ts';
import { Heading } from './Heading.tsx';
import { Paragraph } from './Paragraph.tsx';

/** The log, and how far it is scrolled. */
export interface Log {
  readonly messages: readonly Message[];
  readonly area: Area;
  /** How many lines lie below the view, once the player has scrolled. */
  readonly back: number | undefined;
  readonly bindings: readonly Binding[];
  scrollBy(lines: number): void;
}

/**
 * At rest the log leaves out details; scrolled, it has every step. A new message brings it to rest.
 * A prompt stands under the messages for as long as it applies.
 */
export function useLog(messages: readonly Message[], area: Area, prompt?: string): Log {
  const { width, height } = textAreaOf(area);
  const [scroll, setScroll] = useState<{ messages: readonly Message[]; back?: number }>({
    messages,
  });
  const back = scroll.messages === messages ? scroll.back : undefined;
  const scrollBy = (lines: number): void => {
    const wanted = back === undefined ? (lines < 0 ? 0 : -1) : back - lines;
    const most = latest(messages, width, wanted + height).lines - height;
    setScroll({ messages, back: wanted < 0 ? undefined : Math.max(0, Math.min(wanted, most)) });
  };
  const bindings = [
    bind('scrollLog', ({ name }) => scrollBy(name === 'pageup' ? -height : height)),
  ];
  const shown: readonly Message[] = prompt
    ? [...messages, { text: prompt, tone: 'accent' }]
    : messages;
  return { messages: shown, area, back, scrollBy, bindings };
}

export function LogPane({ log: { messages, area, back, scrollBy } }: { log: Log }): ReactNode {
  const box = useRef<DOMElement>(null);
  useMouseIn(box, (event) => isWheel(event) && scrollBy(wheelStep(event).y));
  const text = textAreaOf(area);
  const { shown, hiddenAbove } =
    back === undefined ? atRest(messages, text) : scrolled(messages, text, back);
  return (
    <Box ref={box} flexDirection="column" flexShrink={0} paddingLeft={1} paddingRight={2} {...area}>
      {back === undefined ? (
        <Heading title="Log" note={restingNote(messages, shown.length)} />
      ) : (
        <Heading title="Every step" note={back > 0 ? `PgDn for ${back} more` : 'PgDn'} />
      )}
      <Box flexDirection="column" height={text.height} overflowY="hidden">
        <Box flexDirection="column" flexShrink={0} marginTop={-hiddenAbove}>
          {shown.map(({ text, brief, tone }, index) => (
            <Paragraph key={index} tone={tone}>
              {brief ?? text}
            </Paragraph>
          ))}
        </Box>
      </Box>
    </Box>
  );
}

/** PgUp is offered only when it has something more to show. */
function restingNote(messages: readonly Message[], shownCount: number): string | undefined {
  if (messages.some(({ isDetail }) => isDetail)) return 'PgUp for every step';
  return shownCount < messages.length ? 'PgUp for more' : undefined;
}

function textAreaOf({ width, height }: Area): Area {
  return { width: width - 3, height: height - 1 };
}

/** The messages that reach into view, and how many of their lines lie above it. */
interface View {
  readonly shown: readonly Message[];
  readonly hiddenAbove: number;
}

/**
 * Leaves out every detail but the latest, and a message whose start would be cut off. The latest
 * summary of a round is shortened to fit, and hides what came before it.
 */
function atRest(messages: readonly Message[], { width, height }: Area): View {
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

function scrolled(messages: readonly Message[], { width, height }: Area, back: number): View {
  const { shown, lines } = latest(messages, width, height + back);
  return { shown: shown.slice(0, height), hiddenAbove: Math.max(0, lines - height - back) };
}

/** Enough of the latest messages to fill so many lines, and the lines that they take. */
function latest(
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
