import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import type { BuildView } from '../../../flow/build-view.ts';
import { Option } from '../../components/Button.tsx';
import { HEADER_HEIGHT, Header } from '../../components/Header.tsx';
import { Heading } from '../../components/Heading.tsx';
import { Paragraph } from '../../components/Paragraph.tsx';
import { Text } from '../../components/Text.tsx';
import { useTheme } from '../../theme/theme.ts';
import { Backdrop } from '../Backdrop.tsx';
import { ChoiceButton } from '../ChoiceButton.tsx';
import { MenuPage } from '../MenuPage.tsx';
import type { Menu, PageProps } from '../menu.ts';
import { MapLegend, MapLine, RunMap } from '../RunMap.tsx';
import { useFirstFit } from '../use-first-fit.ts';
import { BuildPanel } from './BuildPanel.tsx';
import { DoorRow } from './DoorRow.tsx';
import { doorPlans, WIDEST_PAGE } from './door-plan.ts';
import type { SlotCursor } from './slot-cursor.ts';

interface Props extends PageProps {
  readonly build: BuildView;
  readonly cursor: SlotCursor;
}

/** Between two battles: the map, the build, and the doors. */
export function DoorsPage({ page, menu, area, build, cursor }: Props): ReactNode {
  const { hasPixels } = useTheme();
  const room = area.height - HEADER_HEIGHT;
  const subject = [page, menu.choices[0], hasPixels, area.width, room];
  const { box, layout: plan } = useFirstFit(doorPlans(area), room, subject);
  if (!plan)
    return (
      <Box ref={box} flexDirection="column" flexShrink={0}>
        <MenuPage page={page} menu={menu} area={area} />
      </Box>
    );

  const width = Math.min(WIDEST_PAGE, area.width - 2);
  const planets = page.blocks.flatMap((block) => (block.type === 'map' ? block.planets : []));
  const news = page.blocks.filter((block) => block.type === 'text');
  const heading = (title: string, note: string): ReactNode =>
    plan.gap !== undefined && <Heading title={title} note={note} marginTop={plan.gap} />;
  return (
    <>
      <Header width={area.width} title={page.title} status={`Life ${build.life}`} isBold />
      <Backdrop ground={page.ground} width={area.width} height={room}>
        <Box ref={box} flexDirection="column" flexShrink={0} width={width + 2} paddingX={1}>
          {news.length > 0 && (
            <Box flexDirection="column" marginBottom={typeof plan.map === 'number' ? plan.gap : 0}>
              {news.map(({ text, tone }) => (
                <Paragraph key={text} tone={tone}>
                  {text}
                </Paragraph>
              ))}
            </Box>
          )}
          {typeof plan.map === 'number' && (
            <>
              <RunMap planets={planets} width={width} pictures={plan.map} />
              <MapLegend />
            </>
          )}
          {heading('Your build', build.freeSlots > 0 ? '' : 'full: a new upgrade replaces one')}
          <BuildPanel build={build} cursor={cursor} menu={menu} width={width} size={plan.slots} />
          {plan.map === 'line' ? (
            <MapLine planets={planets} marginTop={plan.gap} />
          ) : (
            heading('Doors', 'each has an upgrade, and leads to a battle')
          )}
          <Box flexDirection="column" rowGap={plan.doorGap}>
            {menu.major.map((choice) => (
              <DoorRow key={choice.answer} menu={menu} choice={choice} plan={plan} width={width} />
            ))}
          </Box>
          <OtherChoices menu={menu} marginTop={plan.gap && plan.doorGap} />
        </Box>
      </Backdrop>
    </>
  );
}

function OtherChoices({ menu, ...box }: BoxProps & { menu: Menu }): ReactNode {
  return (
    <Box flexWrap="wrap" {...box}>
      {menu.minor.map((choice) => (
        <ChoiceButton key={choice.answer} menu={menu} choice={choice}>
          <Option isSelected={choice === menu.selected} bold>
            {choice.label}
          </Option>
          {choice.description && <Text tone="faint">{` ${choice.description} `}</Text>}
        </ChoiceButton>
      ))}
    </Box>
  );
}
