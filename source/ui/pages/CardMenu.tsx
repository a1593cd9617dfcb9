import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Option } from '../components/Button.tsx';
import { useBorderColor } from '../components/Heading.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { Portrait } from '../components/Picture.tsx';
import { Text } from '../components/Text.tsx';
import { heightOf } from '../measure.ts';
import type { PageLayout } from './Blocks.tsx';
import { ChoiceButton } from './ChoiceButton.tsx';
import { ChoiceRow } from './ChoiceRow.tsx';
import { type ChoiceProps, labelOf, type Menu } from './menu.ts';

const WIDEST_CARD = 40;
/** The frame, and a space inside it on either side. */
const CARD_MARGINS = 4;

/** Choices as cards side by side, each with its picture. */
export function CardMenu({ menu, width, pictures }: PageLayout & { menu: Menu }): ReactNode {
  const cards = menu.major;
  const cardWidth = Math.min(WIDEST_CARD, Math.floor(width / cards.length));
  const textWidth = cardWidth - CARD_MARGINS;
  const noteHeight = Math.max(
    ...cards.map(({ footnote }) => (footnote ? heightOf(footnote, textWidth) : 0)),
  );
  const shape = { cardWidth, textWidth, noteHeight, pictures };
  return (
    <Box flexDirection="column" alignItems="center" width={width}>
      <Box>
        {cards.map((choice) => (
          <Card key={choice.answer} menu={menu} choice={choice} shape={shape} />
        ))}
      </Box>
      {menu.layout === 'tiles' ? (
        <ChoiceRow menu={menu} choices={menu.minor} marginTop={1} columnGap={2} />
      ) : (
        <Box>
          {menu.minor.map((choice) => (
            <ChoiceButton key={choice.answer} menu={menu} choice={choice}>
              <Option isSelected={choice === menu.selected} bold>
                {choice.label}
              </Option>
              {choice.description && <Text tone="faint">{` ${choice.description} `}</Text>}
            </ChoiceButton>
          ))}
        </Box>
      )}
    </Box>
  );
}

/** It is the same for all cards, so that their footnotes line up. */
interface CardShape {
  readonly cardWidth: number;
  readonly textWidth: number;
  readonly noteHeight: number;
  readonly pictures: number;
}

function Card({ menu, choice, shape }: ChoiceProps & { shape: CardShape }): ReactNode {
  const { cardWidth, textWidth, noteHeight, pictures } = shape;
  const { picture, tag, remark, footnote = '', description = '', isLocked } = choice;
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
      width={cardWidth}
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
            {tag && (
              <Paragraph tone="special" centeredIn={textWidth}>
                {tag}
              </Paragraph>
            )}
          </>
        )}
        <Paragraph tone={isOn ? 'plain' : 'faint'} centeredIn={textWidth}>
          {description}
        </Paragraph>
        {remark && pictures > 7 && (
          <Paragraph tone="special" centeredIn={textWidth}>
            {remark}
          </Paragraph>
        )}
      </Box>
      {noteHeight > 0 && (
        <Box flexDirection="column" alignItems="center" height={noteHeight + 1} marginX={-1}>
          <Text tone={isOn ? 'good' : 'rule'}>
            {isOn ? `╟${'─'.repeat(cardWidth - 2)}╢` : `├${'─'.repeat(cardWidth - 2)}┤`}
          </Text>
          <Paragraph tone="accent" centeredIn={textWidth}>
            {footnote}
          </Paragraph>
        </Box>
      )}
    </ChoiceButton>
  );
}
