import { type ReactNode, useContext, useMemo, useState } from 'react';
import type { Page } from '../../flow/frontend.ts';
import { FOOTER_HEIGHT, Footer } from '../components/Footer.tsx';
import { HEADER_HEIGHT, Header } from '../components/Header.tsx';
import { type Area, clamp } from '../geometry.ts';
import { InputContext } from '../input/input.ts';
import { bind } from '../input/keymap.ts';
import { useWheel } from '../input/mouse.ts';
import { gap, span } from '../line.ts';
import type { ScreenState } from '../store.ts';
import { ThemeContext } from '../theme/theme.ts';
import { Backdrop } from './Backdrop.tsx';
import { blockLines } from './blocks.ts';

const WIDEST_TEXT = 100;

interface Props {
  readonly page: Page;
  readonly view: ScreenState;
  readonly screen: Area;
}

/** A page to scroll through, such as help. */
export function ReaderScreen({ page, view, screen }: Props): ReactNode {
  const { store, line } = useContext(InputContext);
  const width = Math.min(WIDEST_TEXT, screen.width - 4);
  const height = screen.height - FOOTER_HEIGHT - HEADER_HEIGHT;
  const pictures = useContext(ThemeContext).hasPixels ? (height > 30 ? 7 : 5) : 0;
  const lines = useMemo(
    () => blockLines(page.blocks, { width, pictures }),
    [page, width, pictures],
  );
  const [wanted, setTop] = useState(0);
  const last = Math.max(0, lines.length - height);
  const top = clamp(wanted, 0, last);
  useWheel((by) => setTop(top + by * 3));

  const jumps: Readonly<Record<string, number>> = {
    up: -1,
    down: 1,
    pageup: -height,
    pagedown: height,
    ' ': height,
    home: -last,
    end: last,
  };
  const close = (): void => store.answer('');
  const bindings = [
    bind('scroll', ({ name }) => setTop(top + (jumps[name] ?? 0)), last > 0 ? {} : { caption: '' }),
    bind('close', close),
    // The prompt is always live: typing closes the page and starts a command.
    bind('type', ({ text }) => {
      line.insert(text);
      close();
    }),
  ];
  return (
    <>
      <Header
        width={screen.width}
        title={[span(page.title, 'plain bold')]}
        status={
          last > 0 ? [span(`lines ${top + 1} to ${top + height} of ${lines.length} `, 'faint')] : []
        }
      />
      <Backdrop
        lines={lines.slice(top, top + height).map((line) => [gap(2), ...line])}
        linesWidth={width + 4}
        width={screen.width}
        height={height}
      />
      <Footer view={view} screen={screen} bindings={bindings} />
    </>
  );
}
