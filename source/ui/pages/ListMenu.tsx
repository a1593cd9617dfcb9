import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Choice } from '../../flow/frontend.ts';
import { Button, Option } from '../components/Button.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { type Entry, ScrollList, totalHeight } from '../components/ScrollList.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import { heightOf, widthOf } from '../measure.ts';
import { isSelected, labelOf, type Menu } from './menu.ts';

const WIDEST_LABEL = 44;
/** The mark and the spaces around a label. */
const LABEL_MARGINS = 3;

/** Choices one under another, in at most `height` rows. The lesser ones share the last. */
export function ListMenu({ menu, width, height }: Area & { menu: Menu }): ReactNode {
  const major = menu.choices.filter(({ isMinor }) => !isMinor);
  const labelWidth = Math.min(
    WIDEST_LABEL,
    Math.max(0, ...major.map((each) => widthOf(labelOf(each)))),
  );
  const entries = major.map(
    (choice): Entry => ({
      height: heightOf(descriptionOf(choice), width - labelWidth - LABEL_MARGINS - 1),
      node: <Row key={choice.answer} menu={menu} choice={choice} labelWidth={labelWidth} />,
    }),
  );
  if (major.length < menu.choices.length) {
    const spacing = totalHeight(entries) + 2 <= height ? 1 : 0;
    const node = (
      <Box key="minor" marginTop={spacing}>
        {menu.choices
          .filter(({ isMinor }) => isMinor)
          .map((choice) => (
            <Button key={choice.answer} onClick={() => menu.choose(choice)}>
              <Option isSelected={isSelected(menu, choice)} tone="faint">
                {choice.label}
              </Option>
            </Button>
          ))}
      </Box>
    );
    entries.push({ height: 1 + spacing, node });
  }
  return (
    <ScrollList
      entries={entries}
      focus={Math.min(menu.selected, entries.length - 1)}
      height={height}
    />
  );
}

function Row({
  menu,
  choice,
  labelWidth,
}: {
  menu: Menu;
  choice: Choice;
  labelWidth: number;
}): ReactNode {
  const { less, more, isLocked } = choice;
  const [label, description] = [labelOf(choice), descriptionOf(choice)];
  const choose = (): void => menu.choose(choice);
  const name = (
    <Box width={labelWidth + LABEL_MARGINS} flexShrink={0} marginRight={1}>
      <Option
        isSelected={isSelected(menu, choice)}
        tone={isLocked ? 'faint' : 'plain'}
        bold={!isLocked}
      >
        {label + ' '.repeat(Math.max(0, labelWidth - widthOf(label)))}
      </Option>
    </Box>
  );
  if (!less || !more)
    return (
      <Button onClick={choose}>
        {name}
        <Paragraph tone={isSelected(menu, choice) ? 'plain' : 'faint'}>{description}</Paragraph>
      </Button>
    );
  return (
    <Box>
      <Button onClick={choose}>{name}</Button>
      <Button paddingX={1} onClick={() => menu.choose(choice, less)}>
        <Text tone="attack" bold>
          {'<'}
        </Text>
      </Button>
      <Button paddingRight={1} onClick={choose}>
        <Text>{`${description.padEnd(7)} `}</Text>
        <Text tone="attack" bold>
          {'>'}
        </Text>
      </Button>
    </Box>
  );
}

function descriptionOf({ description, footnote }: Choice): string {
  return [description, footnote].filter(Boolean).join(' ');
}
