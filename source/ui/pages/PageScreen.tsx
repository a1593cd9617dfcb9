import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { Page } from '../../flow/frontend.ts';
import { FOOTER_HEIGHT, Footer } from '../components/Footer.tsx';
import { HEADER_HEIGHT, Header } from '../components/Header.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { Text } from '../components/Text.tsx';
import { useStore } from '../input/input.ts';
import { heightOf, useHeight } from '../measure.ts';
import type { ScreenProps } from '../screen-state.ts';
import { useTheme } from '../theme/theme.ts';
import { Backdrop } from './Backdrop.tsx';
import { LETTER_BANNER_HEIGHT, LetterBanner, PixelBanner } from './Banner.tsx';
import { Blocks } from './Blocks.tsx';
import { drawBanner } from './banners.ts';
import { CardMenu } from './CardMenu.tsx';
import { GalleryMenu } from './GalleryMenu.tsx';
import { ListMenu } from './ListMenu.tsx';
import { type Menu, useMenu } from './menu.ts';
import { ReaderScreen } from './ReaderScreen.tsx';
import { useFirstFit } from './use-first-fit.ts';

/** Text is no wider than this, unless the window is large enough for large pictures too. */
const PAGE_WIDTH = { usual: 76, large: 96 };
/** A menu scrolls, but not in fewer lines than this. */
const LEAST_MENU = 6;
const MAX_NOTICE_LINES = 4;

/** The size of the pictures in a page's text, and on its cards. Without a size for cards, they become a list. */
type Sizes = readonly [text: number, cards?: number];

/** When room is short, the pictures shrink and go, then the menu scrolls, then the text is cut. */
const PICTURE_SIZES: readonly Sizes[] = [
  [7, 11],
  [5, 11],
  [5, 7],
  [5, 5],
  [0, 7],
  [0, 5],
  [0, 0],
  [0],
];

interface Props extends ScreenProps {
  readonly page: Page;
}

/** A page with its question: a menu, a setting, or the end of a game. */
export function PageScreen({ page, view, screen }: Props): ReactNode {
  const store = useStore();
  const menu = useMenu(view.question, (text) => store.answer(text));
  return view.reading ? (
    <ReaderScreen page={view.reading} view={view} screen={screen} />
  ) : (
    <PageWithMenu page={page} menu={menu} view={view} screen={screen} />
  );
}

function PageWithMenu({ page, menu, view, screen }: Props & { menu: Menu }): ReactNode {
  const { hasPixels } = useTheme();
  const noticeLines = view.notices.reduce(
    (sum, { text }) => sum + heightOf(text, screen.width - 2),
    0,
  );
  const noticeHeight = Math.min(noticeLines, MAX_NOTICE_LINES);
  const room = screen.height - HEADER_HEIGHT - FOOTER_HEIGHT - noticeHeight;
  const width = Math.min(
    screen.width - 4,
    screen.width >= 110 ? PAGE_WIDTH.large : PAGE_WIDTH.usual,
  );

  const isList = menu.layout === 'gallery' || menu.choices.length > room;
  const sizes = PICTURE_SIZES.slice(isList ? -1 : hasPixels ? 0 : -2);
  // Moving the selection does not start the search again, so the page stands still.
  const content = useFirstFit(sizes, room, [page, menu.choices[0], hasPixels, width, room]);
  const [pictures, cards] = content.layout;
  const [text, textHeight] = useHeight();
  const spacing = page.blocks.length > 0 && menu.choices.length > 0 ? 1 : 0;
  const textRoom = room - Math.min(menu.choices.length, LEAST_MENU);
  const isTight = cards === undefined;
  const menuRoom = isTight ? room - Math.min(textHeight, textRoom) : Infinity;

  // The banner takes the header's row, and leaves one under itself.
  const bannerWidth = screen.width >= 150 ? 144 : Math.min(screen.width, width + 4);
  const bannerRoom = room - content.height;
  const canvas = useMemo(
    () => (hasPixels ? drawBanner(page, { width: bannerWidth, height: bannerRoom }) : undefined),
    [page, bannerWidth, bannerRoom, hasPixels],
  );
  const hasLetters = !hasPixels && page.banner && bannerRoom >= LETTER_BANNER_HEIGHT;
  const hasHeader = !canvas && !hasLetters;

  return (
    <>
      {hasHeader && <Header width={screen.width} title={page.title} isBold />}
      <Backdrop
        ground={page.ground}
        width={screen.width}
        height={hasHeader ? room : room + HEADER_HEIGHT}
      >
        <Box flexDirection="column" alignItems="center" minWidth={width + 4}>
          {canvas && <PixelBanner canvas={canvas} />}
          {hasLetters && <LetterBanner page={page} />}
          <Box width={width} justifyContent="center">
            <Box ref={content.box} flexDirection="column">
              <Box
                flexDirection="column"
                height={isTight && textHeight > textRoom ? textRoom : undefined}
                overflowY="hidden"
              >
                <Box ref={text} flexDirection="column" flexShrink={0} paddingBottom={spacing}>
                  <Blocks blocks={page.blocks} width={width} pictures={pictures} />
                </Box>
              </Box>
              {menu.layout === 'gallery' ? (
                <GalleryMenu menu={menu} width={width} height={menuRoom} />
              ) : menu.layout === 'cards' && !isTight ? (
                <CardMenu menu={menu} width={width} pictures={cards} />
              ) : (
                <ListMenu menu={menu} width={width} height={menuRoom} />
              )}
            </Box>
          </Box>
        </Box>
      </Backdrop>
      <Box
        flexDirection="column"
        justifyContent="flex-end"
        height={noticeHeight}
        paddingX={1}
        overflowY="hidden"
      >
        {view.notices.map(({ text, tone }, index) => (
          <Paragraph key={index} tone={tone}>
            {text}
          </Paragraph>
        ))}
      </Box>
      <Footer
        view={view}
        width={screen.width}
        bindings={menu.bindings}
        aside={<Text tone="special">{menu.selected?.remark}</Text>}
      />
    </>
  );
}
