import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Choice } from '../../flow/question.ts';
import { Button, Option, StepButton } from '../components/Button.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { type Entry, ScrollList, totalHeight } from '../components/ScrollList.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import { heightOf, widthOf } from '../measure.ts';
import { ChoiceRow } from './ChoiceRow.tsx';
import { type ChoiceProps, labelOf, type Menu } from './menu.ts';

const WIDEST_LABEL = 44;
/** The mark and the spaces around a label. */
const LABEL_MARGINS = 3;

/** Choices one under another, in at most `height` rows. The lesser ones share the last. */
export function ListMenu({
  menu,
  width,
  height,
  gap,
}: Area & { menu: Menu; gap: number }): ReactNode {
  const { major, minor, selected } = menu;
  const labelWidth = widestLabel(major);
  const entries = major.map((choice, index): Entry => {
    const above = index > 0 ? gap : 0;
    return {
      height:
        above +
        (choice.heading ? 1 : 0) +
        heightOf(choice.description ?? '', width - labelWidth - LABEL_MARGINS - 1),
      node: (
        <Box key={choice.answer} flexDirection="column" marginTop={above}>
          {choice.heading && (
            <Text tone="special" bold>
              {choice.heading}
            </Text>
          )}
          <ListRow menu={menu} choice={choice} labelWidth={labelWidth} />
        </Box>
      ),
    };
  });
  if (minor.length > 0) {
    const columns = minor.reduce((sum, { label }) => sum + widthOf(label) + LABEL_MARGINS, 0);
    const rows = Math.ceil(columns / width);
    const spacing = totalHeight(entries) + rows < height ? 1 : 0;
    const node = (
      <ChoiceRow
        key="minor"
        menu={menu}
        choices={minor}
        marginTop={spacing}
        width={Math.min(columns, width)}
      />
    );
    entries.push({ height: rows + spacing, node });
  }
  const focus = selected?.isMinor ? major.length : major.indexOf(selected as Choice);
  return <ScrollList entries={entries} focus={focus} height={height} />;
}

export function widestLabel(choices: readonly Choice[]): number {
  return Math.min(WIDEST_LABEL, Math.max(0, ...choices.map((each) => widthOf(labelOf(each)))));
}

export function ListRow({
  menu,
  choice,
  labelWidth,
}: ChoiceProps & { labelWidth: number }): ReactNode {
  const isSelected = choice === menu.selected;
  const { less, more, isLocked, description = '' } = choice;
  const label = labelOf(choice);
  const choose = (): void => menu.choose(choice);
  const name = (
    <Box width={labelWidth + LABEL_MARGINS} flexShrink={0} marginRight={1}>
      <Option isSelected={isSelected} tone={isLocked ? 'faint' : 'plain'} bold={!isLocked}>
        {label + ' '.repeat(Math.max(0, labelWidth - widthOf(label)))}
      </Option>
    </Box>
  );
  if (!less || !more)
    return (
      <Button onClick={choose}>
        {name}
        <Paragraph tone={isSelected ? 'plain' : 'faint'}>{description}</Paragraph>
      </Button>
    );
  return (
    <Box>
      <Button onClick={choose}>{name}</Button>
      <StepButton onClick={() => menu.choose(choice, less)}>{'<'}</StepButton>
      <Button onClick={choose}>
        <Text>{description.padEnd(7)}</Text>
      </Button>
      <StepButton onClick={choose}>{'>'}</StepButton>
    </Box>
  );
}
