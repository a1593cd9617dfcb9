import { Box } from 'ink';
import type { ReactNode } from 'react';
import { chunked } from '../chunked.ts';
import { useBorderColor } from '../components/Heading.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { Portrait } from '../components/Picture.tsx';
import { Text } from '../components/Text.tsx';
import type { PageLayout } from './Blocks.tsx';
import { ChoiceButton } from './ChoiceButton.tsx';
import { ChoiceRow } from './ChoiceRow.tsx';
import { ListRow, widestLabel } from './ListMenu.tsx';
import { type ChoiceProps, labelOf, type Menu } from './menu.ts';

const WIDEST_CARD = 40;
/** Cards that would be narrower stand in two rows. */
const NARROWEST_CARD = 17;
/** The frame, and a space inside it on either side. */
const CARD_MARGINS = 4;

/** Choices as cards side by side, each with its picture. The lesser ones stand below them. */
export function CardMenu({ menu, width, pictures }: PageLayout & { menu: Menu }): ReactNode {
  const cards = menu.major;
  const perRow =
    width / cards.length >= NARROWEST_CARD ? cards.length : Math.ceil(cards.length / 2);
  const cardWidth = Math.min(WIDEST_CARD, Math.floor(width / perRow));
  return (
    <Box flexDirection="column" alignItems="center" width={width}>
      {chunked(cards, perRow).map((row, index) => (
        <Box key={index}>
          {row.map((choice) => (
            <Card
              key={choice.answer}
              menu={menu}
              choice={choice}
              width={cardWidth}
              pictures={pictures}
            />
          ))}
        </Box>
      ))}
      {menu.minor.length > 0 && <MinorChoices menu={menu} />}
    </Box>
  );
}

/** Under tiles they share a line, as they do when the tiles are a list. */
function MinorChoices({ menu }: { menu: Menu }): ReactNode {
  const { minor } = menu;
  if (menu.layout === 'tiles')
    return <ChoiceRow menu={menu} choices={minor} marginTop={1} columnGap={2} />;
  return (
    <Box flexDirection="column" marginTop={1}>
      {minor.map((choice) => (
        <ListRow key={choice.answer} menu={menu} choice={choice} labelWidth={widestLabel(minor)} />
      ))}
    </Box>
  );
}

function Card({ menu, choice, width, pictures }: ChoiceProps & PageLayout): ReactNode {
  const textWidth = width - CARD_MARGINS;
  const { picture, tag, remark, description = '', isLocked } = choice;
  const showsRemark = remark && pictures > 7;
  const isOn = choice === menu.selected;
  const color = useBorderColor(isOn ? 'good' : 'rule');
  const portrait = picture && (
    <Portrait id={picture} size={pictures} tint={isLocked ? 'rule' : undefined} />
  );
  const name = (
    <Text
      tone={isOn ? 'good' : isLocked ? 'faint' : 'plain'}
      isChip={isOn}
      bold={!isOn && !isLocked}
    >{` ${labelOf(choice).trim()} `}</Text>
  );
  return (
    // A doubled frame shows the selection without the help of colour.
    <ChoiceButton
      menu={menu}
      choice={choice}
      flexDirection="column"
      width={width}
      borderStyle={isOn ? 'double' : 'round'}
      {...color}
    >
      <Box flexDirection="column" flexGrow={1} alignItems="center">
        {tag && pictures === 5 ? (
          // The name ends in a space of its own, so it may reach the frame.
          <Box width={textWidth + 1} marginRight={-1} columnGap={1}>
            {portrait}
            <Box flexDirection="column">
              {name}
              <Box paddingRight={1}>
                <Paragraph tone="special">{tag}</Paragraph>
              </Box>
            </Box>
          </Box>
        ) : (
          <>
            {portrait}
            {name}
            {tag && !showsRemark && (
              <Paragraph tone="special" centeredIn={textWidth}>
                {tag}
              </Paragraph>
            )}
          </>
        )}
        <Paragraph tone={isOn ? 'plain' : 'faint'} centeredIn={textWidth}>
          {description}
        </Paragraph>
        {showsRemark && (
          <Paragraph tone="special" centeredIn={textWidth}>
            {remark}
          </Paragraph>
        )}
      </Box>
    </ChoiceButton>
  );
}
