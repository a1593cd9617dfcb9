import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Block, Page } from '../../flow/frontend.ts';
import type { Help } from '../../flow/help/topics.ts';
import { Collage } from '../components/Collage.tsx';
import { FOOTER_HEIGHT } from '../components/Footer.tsx';
import { HEADER_HEIGHT, Header } from '../components/Header.tsx';
import { type Tabbing, Tabs, tabKeys } from '../components/Tabs.tsx';
import { HelpScreen } from '../help/HelpScreen.tsx';
import type { ScreenProps } from '../screen-state.ts';
import { useTheme } from '../theme/theme.ts';
import { Backdrop } from './Backdrop.tsx';
import { Blocks } from './Blocks.tsx';
import { useBanner } from './banners.ts';
import { ReaderFooter } from './ReaderFooter.tsx';
import { useScroll } from './use-scroll.ts';

/** The row of names, and a clear row below it. */
const TABS_HEIGHT = 2;
const WIDEST_PROSE = 100;
/** These can be wider than prose. */
const WIDEST: Partial<Record<Block['type'], number>> = { table: 132, checklists: 170 };

/** What lies over the scene until it is closed: help, or a page to scroll through. */
export function ReaderScreen({ page, ...props }: ScreenProps & { page: Page | Help }): ReactNode {
  return page.type === 'help' ? (
    <HelpScreen key={page.asked[0]} help={page} {...props} />
  ) : (
    <Pages key={page.title} first={page} {...props} />
  );
}

function Pages({ first, ...props }: ScreenProps & { first: Page }): ReactNode {
  const [current, onOpen] = useState(0);
  const pages = [first, ...(first.further ?? [])];
  const tabs = first.further && { names: pages.map(({ title }) => title), current, onOpen };
  return <PageReader key={current} page={pages[current] ?? first} tabs={tabs} {...props} />;
}

interface PageProps extends ScreenProps {
  readonly page: Page;
  readonly tabs: Tabbing | undefined;
}

function PageReader({ page, tabs, view, screen }: PageProps): ReactNode {
  const widest = Math.max(WIDEST_PROSE, ...page.blocks.map(({ type }) => WIDEST[type] ?? 0));
  const width = Math.min(widest, screen.width - 4);
  const height = screen.height - FOOTER_HEIGHT - HEADER_HEIGHT - (tabs ? TABS_HEIGHT : 0);
  const pictures = useTheme().hasPixels ? (height > 30 ? 7 : 5) : 0;
  const { text, lines, top, note, binding } = useScroll(height);
  // The banner keeps a row clear above and below itself.
  const banner = useBanner(page, { width, height: height - lines - 2 });
  return (
    <>
      <Header width={screen.width} title={page.title} isBold note={note} />
      {tabs && (
        <Tabs
          {...tabs}
          width={screen.width}
          height={TABS_HEIGHT}
          alignItems="flex-start"
          columnGap={1}
        />
      )}
      <Backdrop width={screen.width} height={height}>
        <Box
          flexDirection="column"
          width={width + 4}
          height={lines > height ? height : undefined}
          paddingX={2}
          overflowY="hidden"
        >
          {banner && <Collage {...banner} alignSelf="center" marginY={1} />}
          <Box ref={text} flexDirection="column" flexShrink={0} marginTop={-top}>
            <Blocks blocks={page.blocks} width={width} pictures={pictures} />
          </Box>
        </Box>
      </Backdrop>
      <ReaderFooter
        view={view}
        width={screen.width}
        bindings={[binding, ...(tabs ? tabKeys(tabs) : [])]}
      />
    </>
  );
}
