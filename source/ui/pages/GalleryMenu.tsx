import { Box } from 'ink';
import type { ReactNode } from 'react';
import { PLAIN_ALIEN } from '../../flow/controllers/controller.ts';
import { sizeOf } from '../../flow/queries.ts';
import type { Choice } from '../../flow/question.ts';
import { Button, Option } from '../components/Button.tsx';
import { ScrollList } from '../components/ScrollList.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import { BoardPreview } from './BoardPreview.tsx';
import { type ChoiceProps, labelOf, type Menu } from './menu.ts';

const LIST_WIDTH = 30;

/** Boards to choose from: a list with stars, beside the selected one's picture. */
export function GalleryMenu({ menu, width, height }: Area & { menu: Menu }): ReactNode {
  const { label, description = '', preview } = menu.selected ?? {};
  const area = { width: width - LIST_WIDTH, height: height - 1 };
  const entries = menu.choices.map((choice) => ({
    height: choice.heading ? 3 : 1,
    node: <Row key={choice.answer} menu={menu} choice={choice} />,
  }));
  const focus = menu.choices.indexOf(menu.selected as Choice);
  return (
    <Box width={width} height={height}>
      <Box flexDirection="column" width={LIST_WIDTH} paddingRight={1}>
        <ScrollList entries={entries} focus={focus} height={height} />
      </Box>
      <Box flexDirection="column" alignItems="center" width={area.width}>
        <Text tone="accent">
          {preview && <Text tone="plain" bold>{`${label}  `}</Text>}
          {description}
        </Text>
        {preview && sizeOf(preview.board).rows < area.height && (
          <BoardPreview
            board={{ position: preview, ground: 'puzzle', alien: PLAIN_ALIEN }}
            area={area}
          />
        )}
      </Box>
    </Box>
  );
}

function Row({ menu, choice }: ChoiceProps): ReactNode {
  const { stars = 0, preview, heading } = choice;
  return (
    <Box flexDirection="column" marginTop={heading ? 1 : 0}>
      {heading && (
        <Text tone="special" bold>
          {heading}
        </Text>
      )}
      <Button justifyContent="space-between" onClick={() => menu.choose(choice)}>
        <Option
          isSelected={choice === menu.selected}
          tone={stars ? 'faint' : 'plain'}
          bold={!stars}
        >
          {labelOf(choice)}
        </Option>
        {preview && (
          <Box flexShrink={0}>
            <Text tone="accent">{'★'.repeat(stars)}</Text>
            <Text tone="faint">{'·'.repeat(3 - stars)}</Text>
          </Box>
        )}
      </Button>
    </Box>
  );
}
