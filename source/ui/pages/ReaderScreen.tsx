import { Box } from 'ink';
import { type ReactNode, useContext, useState } from 'react';
import type { Page } from '../../flow/frontend.ts';
import { Collage } from '../components/Collage.tsx';
import { FOOTER_HEIGHT, Footer } from '../components/Footer.tsx';
import { HEADER_HEIGHT, Header } from '../components/Header.tsx';
import { clamp } from '../geometry.ts';
import { InputContext } from '../input/input.ts';
import { bind } from '../input/keymap.ts';
import { useWheel } from '../input/use-mouse.ts';
import { useHeight } from '../measure.ts';
import type { ScreenProps } from '../screen-state.ts';
import { useTheme } from '../theme/theme.ts';
import { Backdrop } from './Backdrop.tsx';
import { Blocks } from './Blocks.tsx';
import { useBanner } from './banners.ts';

/** Tables can be wider than prose. */
const WIDEST = { prose: 100, tables: 132 };

/** A page to scroll through, such as help. */
export function ReaderScreen({ page, view, screen }: ScreenProps & { page: Page }): ReactNode {
  const { store, line } = useContext(InputContext);
  const hasTables = page.blocks.some(({ type }) => type === 'table');
  const width = Math.min(hasTables ? WIDEST.tables : WIDEST.prose, screen.width - 4);
  const height = screen.height - FOOTER_HEIGHT - HEADER_HEIGHT;
  const pictures = useTheme().hasPixels ? (height > 30 ? 7 : 5) : 0;
  const [text, lines] = useHeight();
  // The banner keeps a row clear above and below itself.
  const banner = useBanner(page, { width, height: height - lines - 2 });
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
  const close = (): void => store.answer('');
  const bindings = [
    bind('scroll', ({ name }) => scrollBy(jumps[name] ?? 0), last > 0 ? {} : { caption: '' }),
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
        title={page.title}
        isBold
        note={last > 0 ? `lines ${top + 1} to ${top + height} of ${lines}` : undefined}
      />
      <Backdrop width={screen.width} height={height}>
        <Box
          flexDirection="column"
          width={width + 4}
          height={last > 0 ? height : undefined}
          paddingX={2}
          overflowY="hidden"
        >
          {banner && <Collage sprite={banner} alignSelf="center" marginY={1} />}
          <Box ref={text} flexDirection="column" flexShrink={0} marginTop={-top}>
            <Blocks blocks={page.blocks} width={width} pictures={pictures} />
          </Box>
        </Box>
      </Backdrop>
      <Footer view={view} width={screen.width} bindings={bindings} />
    </>
  );
}
