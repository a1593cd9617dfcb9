import { Box } from 'ink';
import { type ReactNode, useContext, useMemo } from 'react';
import type { Page } from '../../flow/frontend.ts';
import { FOOTER_HEIGHT, Footer } from '../components/Footer.tsx';
import { HEADER_HEIGHT, Header } from '../components/Header.tsx';
import { Pane } from '../components/Pane.tsx';
import { Rows } from '../components/Rows.tsx';
import { type Area, framed } from '../geometry.ts';
import { InputContext } from '../input/Keyboard.tsx';
import { centre, gap, type Line, span, widthOf, wrap } from '../line.ts';
import type { ScreenState } from '../store.ts';
import { BANNERS } from './banners.ts';
import { blockLines } from './blocks.ts';
import { type Menu, useMenu } from './menu.ts';

const WIDEST_PAGE = 76;
const MARGIN = 2;
/** Above this height the prompt is far from the page, which then repeats a question that has no menu. */
const TALL_SCREEN = 30;

/** A menu scrolls, but not in fewer lines than this; nor in fewer than that to keep a banner. */
const LEAST_MENU = { ever: 6, underBanner: 9 };

interface Props {
  readonly page: Page;
  readonly view: ScreenState;
  readonly screen: Area;
}

/** A page with its question: a menu, a setting, or the end of a game. */
export function PageScreen({ page, view, screen }: Props): ReactNode {
  const { store } = useContext(InputContext);
  const width = Math.min(WIDEST_PAGE, screen.width - 2 * MARGIN - 2);
  const menu = useMenu(view.question, width, (text) => store.answer(text));
  const text = useMemo(() => blockLines(page.blocks, width), [page, width]);
  const { question } = view;
  const body =
    question?.expects === 'yes-or-no' && screen.height > TALL_SCREEN
      ? [...text, [], [span(question.text, 'plain bold')]]
      : text;
  const notices = view.notices
    .flatMap(({ text, hue }) => wrap(text, screen.width - 2, hue))
    .slice(-4);
  const height = screen.height - FOOTER_HEIGHT - notices.length;
  const banner = page.banner ? BANNERS[page.banner] : [];
  const hasBanner =
    banner.length > 0 &&
    widthOf(banner[0] ?? []) <= screen.width &&
    banner.length + body.length + Math.min(menu.height, LEAST_MENU.underBanner) < height;

  return (
    <>
      {!hasBanner && <Header width={screen.width} />}
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        {hasBanner ? (
          <Poster banner={banner} body={body} menu={menu} width={screen.width} height={height} />
        ) : (
          <FramedPage
            title={page.title}
            body={body}
            menu={menu}
            width={width + 2 * MARGIN + 2}
            height={height - HEADER_HEIGHT}
          />
        )}
      </Box>
      <Rows lines={notices.map((line) => [gap(1), ...line])} width={screen.width} />
      <Footer view={view} width={screen.width} bindings={menu.bindings} />
    </>
  );
}

interface Content extends Area {
  readonly body: readonly Line[];
  readonly menu: Menu;
}

function Poster({
  banner,
  body,
  menu,
  width,
  height,
}: Content & { readonly banner: readonly Line[] }): ReactNode {
  const choices = menu.lines(height - banner.length - body.length - 1);
  // A motto stands in the middle by itself; a summary shares its margin with the menu.
  const blocks = body.length === 1 ? [body, [[], ...choices]] : [[...body, [], ...choices]];
  const lines = [
    ...banner.map((line) => centre(line, width)),
    ...blocks.flatMap((block) => centreBlock(block, width)),
  ];
  return <Rows lines={lines} width={width} />;
}

/** When room is short, the padding goes first, then the menu scrolls, then the text is cut. */
function FramedPage({
  title,
  body,
  menu,
  width,
  height,
}: Content & { readonly title: string }): ReactNode {
  const room = height - 2;
  const text = (body.length > 0 && menu.height > 0 ? [...body, []] : body).slice(
    0,
    room - Math.min(menu.height, LEAST_MENU.ever),
  );
  const content = [...text, ...menu.lines(room - text.length)].map((line) => [
    gap(MARGIN),
    ...line,
  ]);
  const lines = content.length + 2 <= room ? [[], ...content, []] : content;
  return <Pane title={title} lines={lines} width={width} height={framed(lines.length)} />;
}

function centreBlock(lines: readonly Line[], width: number): Line[] {
  const margin = gap(Math.floor((width - Math.max(0, ...lines.map(widthOf))) / 2));
  return lines.map((line) => [margin, ...line]);
}
