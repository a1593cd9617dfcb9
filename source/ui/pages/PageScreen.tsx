import { type ReactNode, useContext, useMemo } from 'react';
import type { Page } from '../../flow/frontend.ts';
import { FOOTER_HEIGHT, Footer } from '../components/Footer.tsx';
import { HEADER_HEIGHT, Header } from '../components/Header.tsx';
import { Rows } from '../components/Rows.tsx';
import type { Area } from '../geometry.ts';
import { useStore } from '../input/input.ts';
import { gap, type Line, span, widthOf, wrap } from '../line.ts';
import type { ScreenState } from '../store.ts';
import { ThemeContext } from '../theme/theme.ts';
import { Backdrop } from './Backdrop.tsx';
import { bannerLines } from './banners.ts';
import { blockLines } from './blocks.ts';
import { menuLines } from './choices.ts';
import { type Menu, useMenu } from './menu.ts';
import { ReaderScreen } from './ReaderScreen.tsx';

/** Text is no wider than this, unless the window is large enough for large pictures too. */
const PAGE_WIDTH = { usual: 76, large: 96 };

/** A menu scrolls, but not in fewer lines than this. */
const LEAST_MENU = 6;

interface Props {
  readonly page: Page;
  readonly view: ScreenState;
  readonly screen: Area;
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

function PageWithMenu({ page, menu, view, screen }: Props & { readonly menu: Menu }): ReactNode {
  const { hasPixels } = useContext(ThemeContext);
  const notices = view.notices
    .flatMap(({ text, tone }) => wrap(text, screen.width - 2, tone))
    .slice(-4);
  const height = screen.height - FOOTER_HEIGHT - notices.length;
  const width = Math.min(
    screen.width - 4,
    screen.width >= 110 ? PAGE_WIDTH.large : PAGE_WIDTH.usual,
  );
  const content = contentOf(page, menu, { width, height: height - HEADER_HEIGHT }, hasPixels);
  const bannerWidth = screen.width >= 150 ? 144 : Math.min(screen.width, width + 4);
  const bannerRoom = height - content.length - 1;
  const banner = useMemo(
    () => bannerLines(page, { width: bannerWidth, height: bannerRoom }, hasPixels),
    [page, bannerWidth, bannerRoom, hasPixels],
  );
  const hasBanner = banner.length > 0;

  return (
    <>
      {!hasBanner && <Header width={screen.width} title={[span(page.title, 'plain bold')]} />}
      <Backdrop
        lines={
          hasBanner
            ? [...banner, [], ...centerBlock(content, bannerWidth)]
            : centerBlock(content, width + 4)
        }
        linesWidth={hasBanner ? bannerWidth : width + 4}
        ground={page.ground}
        width={screen.width}
        height={hasBanner ? height : height - HEADER_HEIGHT}
      />
      <Rows lines={notices.map((line) => [gap(1), ...line])} width={screen.width} />
      <Footer
        view={view}
        screen={screen}
        bindings={menu.bindings}
        aside={[span(menu.choices[menu.selected]?.remark ?? '', 'special')]}
      />
    </>
  );
}

/** When room is short, the pictures shrink and go, then the menu scrolls, then the text is cut. */
function contentOf(
  { blocks }: Page,
  menu: Menu,
  { width, height }: Area,
  hasPixels: boolean,
): Line[] {
  const textOf = (pictures: number): Line[] => {
    const lines = blockLines(blocks, { width, pictures });
    return lines.length > 0 && menu.choices.length > 0 ? [...lines, []] : lines;
  };
  const sizes = hasPixels
    ? ([
        [7, 11],
        [5, 11],
        [5, 7],
        [5, 5],
        [0, 7],
        [0, 5],
      ] as const)
    : [];
  for (const [small, large] of menu.layout === 'gallery' || menu.choices.length > height
    ? []
    : sizes) {
    const lines = [...textOf(small), ...menuLines(menu, { width, pictures: large }, Infinity)];
    if (lines.length <= height) return lines;
  }
  const text = textOf(0).slice(0, height - Math.min(menu.choices.length, LEAST_MENU));
  return [
    ...text,
    ...menuLines(
      menu,
      { width, pictures: hasPixels && menu.layout === 'gallery' ? 5 : 0 },
      height - text.length,
    ),
  ];
}

function centerBlock(lines: readonly Line[], width: number): Line[] {
  const margin = gap(Math.floor((width - Math.max(0, ...lines.map(widthOf))) / 2));
  return lines.map((line) => [margin, ...line]);
}
