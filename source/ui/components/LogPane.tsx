import { type ReactNode, useMemo, useState } from 'react';
import type { Message } from '../../flow/frontend.ts';
import type { Area } from '../geometry.ts';
import { type Binding, bind } from '../input/keymap.ts';
import { isWheel, wheelStep } from '../input/mouse.ts';
import { type Line, titleRule, wrap } from '../line.ts';
import { Rows } from './Rows.tsx';

/** The part of the log that is in view. */
export interface LogView extends Area {
  readonly lines: readonly Line[];
  /** How many lines lie below the view, once the player has scrolled. */
  readonly back: number | undefined;
  readonly bindings: readonly Binding[];
  scrollBy(lines: number): void;
}

/** At rest the log leaves out details; scrolled, it has every step. A new message brings it to rest. */
export function useLog(log: readonly Message[], area: Area): LogView {
  const [width, height] = [area.width - 3, area.height - 1];
  const [scroll, setScroll] = useState<{ log: readonly Message[]; back?: number }>({ log });
  const back = scroll.log === log ? scroll.back : undefined;
  const scrollBy = (lines: number): void => {
    const wanted = back === undefined ? (lines < 0 ? 0 : -1) : back - lines;
    const most = lastLines(log, width, wanted + height).length - height;
    setScroll({ log, back: wanted < 0 ? undefined : Math.max(0, Math.min(wanted, most)) });
  };
  const lines = useMemo(
    () =>
      back === undefined
        ? restingLines(log, width, height)
        : lastLines(log, width, height + back).slice(0, height),
    [log, back, width, height],
  );
  return {
    width: area.width,
    height: area.height,
    lines,
    back,
    scrollBy,
    bindings: [bind('scrollLog', ({ name }) => scrollBy(name === 'pageup' ? -height : height))],
  };
}

export function LogPane({ width, height, lines, back, scrollBy }: LogView): ReactNode {
  const heading =
    back === undefined
      ? titleRule('Log', width - 3, 'PgUp for every step')
      : titleRule('Every step', width - 3, back > 0 ? `PgDn for ${back} more` : 'PgDn');
  return (
    <Rows
      lines={[heading, ...lines]}
      indent={1}
      width={width}
      height={height}
      onMouse={(event) => isWheel(event) && scrollBy(wheelStep(event).y)}
    />
  );
}

function lastLines(log: readonly Message[], width: number, count: number): Line[] {
  return lastMessages(log, width, count).flat().slice(-count);
}

/** Leaves out details but for the latest, and the stump of an earlier message. */
function restingLines(log: readonly Message[], width: number, count: number): Line[] {
  const shown = log.filter((message, index) => !message.isDetail || index === log.length - 1);
  const messages = lastMessages(shown, width, count);
  const isCut = messages.length > 1 && messages.flat().length > count;
  return messages.slice(Number(isCut)).flat().slice(-count);
}

/** Enough wrapped messages to fill so many lines. */
function lastMessages(log: readonly Message[], width: number, count: number): Line[][] {
  const messages: Line[][] = [];
  for (let index = log.length - 1, filled = 0; index >= 0 && filled < count; index--) {
    const { brief, text, tone } = log[index] as Message;
    const lines = wrap(brief ?? text, width, tone);
    messages.unshift(lines);
    filled += lines.length;
  }
  return messages;
}
