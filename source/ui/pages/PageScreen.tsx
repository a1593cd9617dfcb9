import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Page } from '../../flow/frontend.ts';
import { FOOTER_HEIGHT, Footer } from '../components/Footer.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { Text } from '../components/Text.tsx';
import { useStore } from '../input/input.ts';
import { heightOf } from '../measure.ts';
import type { ScreenProps } from '../screen-state.ts';
import { useTheme } from '../theme/theme.ts';
import { DoorsPage } from './doors/DoorsPage.tsx';
import { useSlotCursor } from './doors/slot-cursor.ts';
import { ImageOffer, OFFER_HEIGHT } from './ImageOffer.tsx';
import { MenuPage } from './MenuPage.tsx';
import { useMenu } from './menu.ts';
import { ReaderScreen } from './ReaderScreen.tsx';
import { remarkRows } from './remarks.ts';
import { TriumphPage } from './TriumphPage.tsx';

const MAX_NOTICE_LINES = 4;

/** A page with its question: a menu, a setting, or the end of a game. */
export function PageScreen({ page, view, screen }: ScreenProps & { page: Page }): ReactNode {
  const store = useStore();
  const { samplePainter } = useTheme();
  const isTriumph = page.banner === 'triumph';
  const { question } = view;
  const { build } = page;
  const answer = (text: string): void => store.answer(text);
  const menu = useMenu(question, answer);
  const cursor = useSlotCursor({ build, question, menu }, answer);
  if (view.reading) return <ReaderScreen page={view.reading} view={view} screen={screen} />;

  const { width } = screen;
  const noticeLines = view.notices.reduce((sum, { text }) => sum + heightOf(text, width - 2), 0);
  const noticeHeight = Math.min(noticeLines, MAX_NOTICE_LINES);
  const offer = page.offersImages && samplePainter;
  const remarkHeight = remarkRows(question, width);
  const height =
    screen.height - FOOTER_HEIGHT - noticeHeight - remarkHeight - (offer ? OFFER_HEIGHT : 0);
  const Body = isTriumph ? TriumphPage : MenuPage;
  const body = { page, menu, area: { width, height } };
  // A command such as `save` asks its own questions over the same page.
  const showsDoors = build && (!question || question.layout === 'doors');
  // A row of choices has no room for their descriptions.
  const isInRow = isTriumph || (menu.layout === 'tiles' && menu.selected?.isMinor);
  const aside = isInRow ? menu.selected?.description : menu.selected?.remark;
  const tip = question?.drops && <Text tone="faint">{question.drops.advice}</Text>;
  return (
    <>
      {showsDoors ? <DoorsPage {...body} build={build} cursor={cursor} /> : <Body {...body} />}
      {offer && <ImageOffer painter={offer} />}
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
      {remarkHeight > 0 && (
        <Box height={remarkHeight} flexShrink={0} alignItems="flex-end" paddingX={1}>
          <Paragraph tone="special">{aside ?? ''}</Paragraph>
        </Box>
      )}
      <Footer
        view={view}
        width={width}
        bindings={[...cursor.bindings, ...menu.bindings]}
        aside={tip ?? (remarkHeight === 0 && <Text tone="special">{aside}</Text>)}
      />
    </>
  );
}
