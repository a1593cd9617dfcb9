import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { HelpTopic } from '../../flow/help/topics.ts';
import { capitalize } from '../../flow/text/phrases.ts';
import { FOOTER_HEIGHT } from '../components/Footer.tsx';
import { HEADER_HEIGHT, Header } from '../components/Header.tsx';
import { type Tabbing, Tabs, tabKeys } from '../components/Tabs.tsx';
import type { Area } from '../geometry.ts';
import type { Binding } from '../input/keymap.ts';
import { Backdrop } from '../pages/Backdrop.tsx';
import { ReaderFooter } from '../pages/ReaderFooter.tsx';
import type { ScreenProps } from '../screen-state.ts';

/** Every page has the same size, so that the row of names stays in its place. */
const LARGEST_PAGE: Area = { width: 100, height: 28 };

/** From this height of the window on, a clear row follows the names. */
const ROOM_FOR_GAP = 20;

/** What each page of help is given, and hands on to its frame. */
export interface Paging extends ScreenProps {
  readonly topics: readonly HelpTopic[];
  readonly topic: HelpTopic;
  onOpen(topic: HelpTopic): void;
}

interface Props {
  readonly paging: Paging;
  /** The page's own keys. They come before those that turn it. */
  readonly bindings: readonly Binding[];
  readonly note?: string;
  readonly children: ReactNode;
}

/** The room for a page's content. */
export function pageAreaIn(screen: Area): Area {
  const height = screen.height - HEADER_HEIGHT - FOOTER_HEIGHT - 1 - gapIn(screen);
  return {
    width: Math.min(LARGEST_PAGE.width, screen.width - 4),
    height: Math.min(LARGEST_PAGE.height, height),
  };
}

/** The row of page names above a page, and the keys below it. */
export function HelpFrame({ paging, bindings, note, children }: Props): ReactNode {
  const { topics, topic, onOpen, view, screen } = paging;
  const area = pageAreaIn(screen);
  const tabs: Tabbing = {
    names: topics.map(capitalize),
    current: topics.indexOf(topic),
    onOpen: (index) => onOpen(topics[index] ?? topic),
  };
  return (
    <>
      <Header width={screen.width} title="Help" isBold note={note} />
      <Backdrop width={screen.width} height={screen.height - HEADER_HEIGHT - FOOTER_HEIGHT}>
        <Box flexDirection="column" width={area.width + 4}>
          <Tabs {...tabs} columnGap={screen.width >= 80 ? 1 : 0} marginBottom={gapIn(screen)} />
          <Box flexDirection="column" height={area.height} paddingX={2} overflowY="hidden">
            {children}
          </Box>
        </Box>
      </Backdrop>
      <ReaderFooter view={view} width={screen.width} bindings={[...bindings, ...tabKeys(tabs)]} />
    </>
  );
}

function gapIn({ height }: Area): number {
  return height >= ROOM_FOR_GAP ? 1 : 0;
}
