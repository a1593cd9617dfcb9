import { Box, type DOMElement } from 'ink';
import { type ReactNode, useRef, useState } from 'react';
import type { Message } from '../../flow/frontend.ts';
import type { Area } from '../geometry.ts';
import { type Binding, bind } from '../input/keymap.ts';
import { isWheel, wheelStep } from '../input/mouse.ts';
import { useMouseIn } from '../input/use-mouse.ts';
import { Heading } from './Heading.tsx';
import { atRest, latest, scrolled } from './log-view.ts';
import { Paragraph } from './Paragraph.tsx';

/** The log, and how far it is scrolled. */
interface Log {
  readonly messages: readonly Message[];
  readonly area: Area;
  /** How many lines lie below the view, once the player has scrolled. */
  readonly back: number | undefined;
  readonly bindings: readonly Binding[];
  scrollBy(lines: number): void;
}

/** How far the player has scrolled, and what the log held then. */
interface Scroll {
  readonly messages: readonly Message[];
  readonly prompt: string | undefined;
  readonly back: number;
}

/**
 * The log shows every step once it is scrolled, and a new message or prompt ends the scrolling.
 * `prompt` is the tutorial's instruction, which stands under the messages while it applies.
 */
export function useLog(messages: readonly Message[], area: Area, prompt?: string): Log {
  const { width, height } = textAreaOf(area);
  const [scroll, setScroll] = useState<Scroll>();
  if (scroll && (scroll.messages !== messages || scroll.prompt !== prompt)) setScroll(undefined);
  const back = scroll?.back;
  const scrollBy = (lines: number): void => {
    const wanted = back === undefined ? (lines < 0 ? 0 : -1) : back - lines;
    const most = latest(messages, width, wanted + height).lines - height;
    setScroll(
      wanted < 0 ? undefined : { messages, prompt, back: Math.max(0, Math.min(wanted, most)) },
    );
  };
  const bindings = [
    bind('scrollLog', ({ name }) => scrollBy(name === 'pageup' ? -height : height)),
    ...(back === undefined ? [] : [bind('leaveLog', () => setScroll(undefined))]),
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
