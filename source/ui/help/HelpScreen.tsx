import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { HELP_TOPICS, type Help } from '../../flow/help/topics.ts';
import { Blocks } from '../pages/Blocks.tsx';
import { useScroll } from '../pages/use-scroll.ts';
import type { ScreenProps } from '../screen-state.ts';
import { GalleryPage } from './GalleryPage.tsx';
import { HelpFrame, type Paging, pageAreaIn } from './HelpFrame.tsx';
import { keysPage, MOUSE_PAGE, typingPage } from './key-pages.ts';
import { Marks } from './Marks.tsx';

/** Wide enough for "arrow" and its arguments, so that each command takes one line. */
const WIDEST_COMMAND = 28;

/** Short pages, one key apart. */
export function HelpScreen({ help, view, screen }: ScreenProps & { help: Help }): ReactNode {
  const [wanted, setTopic] = useState(help.asked[0]);
  // The editor and the replays tell of the mouse along with their keys.
  const hasMousePage = view.hasMouse && help.activity === 'playing';
  const topics = HELP_TOPICS.filter((each) => each !== 'mouse' || hasMousePage);
  const topic = topics.includes(wanted) ? wanted : 'keys';
  const paging = { topics, topic, onOpen: setTopic, view, screen };
  if (topic === 'board' || topic === 'codex')
    return <GalleryPage key={topic} paging={paging} groups={help[topic]} first={help.entry} />;

  const { width } = pageAreaIn(screen);
  const texts = {
    ...help,
    keys: keysPage(help.activity, view.keys),
    mouse: MOUSE_PAGE,
    typing: typingPage(view.keys),
  };
  return (
    <TextPage key={topic} paging={paging}>
      {topic === 'marks' ? (
        <Marks width={width} />
      ) : (
        <Blocks blocks={texts[topic]} width={width} pictures={0} widestTerm={WIDEST_COMMAND} />
      )}
    </TextPage>
  );
}

/** It scrolls where the window is too small for it. */
function TextPage({ paging, children }: { paging: Paging; children: ReactNode }): ReactNode {
  const { text, top, note, binding } = useScroll(pageAreaIn(paging.screen).height);
  return (
    <HelpFrame paging={paging} bindings={[binding]} note={note}>
      <Box ref={text} flexDirection="column" flexShrink={0} marginTop={-top}>
        {children}
      </Box>
    </HelpFrame>
  );
}
