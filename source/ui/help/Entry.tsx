import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { GalleryEntry } from '../../flow/help/topics.ts';
import { letterColorOf } from '../art/index.ts';
import { Button } from '../components/Button.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { Portrait } from '../components/Picture.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import { heightOf } from '../measure.ts';
import type { Color } from '../theme/palette.ts';
import type { CellShape } from './grid.ts';

/** In pixels, from the largest to the smallest. */
const PORTRAIT_SIZES = [11, 7, 5];
const CARD_MARGIN = 2;

interface CellProps {
  readonly entry: GalleryEntry;
  readonly shape: CellShape;
  /** The colour of the marks around the entry that is being explained. */
  readonly mark: Color | undefined;
  onClick(): void;
}

/** An entry in the grid. Marks show the chosen one without the help of colour. */
export function EntryCell({ entry, shape, mark, onClick }: CellProps): ReactNode {
  const { name, glyph, picture = '' } = entry;
  if (shape.picture === 0) {
    return (
      <Button width={shape.width} onClick={onClick}>
        <Text>
          <Text tone={mark} bold>
            {mark ? '> ' : '  '}
          </Text>
          {glyph && <Text tone={letterColorOf(picture)} bold>{`${glyph} `}</Text>}
          <Text tone={mark === 'good' ? mark : 'plain'} isChip={mark === 'good'}>
            {name}
          </Text>
        </Text>
      </Button>
    );
  }
  const bar = (
    <Box flexDirection="column" width={1}>
      {Array.from({ length: mark ? Math.ceil(shape.picture / 2) : 0 }, (_, row) => (
        <Text key={row} tone={mark}>
          ┃
        </Text>
      ))}
    </Box>
  );
  return (
    <Button flexDirection="column" alignItems="center" width={shape.width} onClick={onClick}>
      <Box>
        {bar}
        <Portrait id={picture} size={shape.picture} />
        {bar}
      </Box>
      {shape.hasName && <Text tone={mark === 'good' ? mark : 'plain'}>{name}</Text>}
    </Button>
  );
}

/** The chosen entry in full, under the largest picture that leaves room for its words. */
export function EntryCard({ entry, width, height }: Area & { entry: GalleryEntry }): ReactNode {
  const { name, glyph, text, picture } = entry;
  const spare = height - 2 - heightOf(text, width - CARD_MARGIN);
  const size = PORTRAIT_SIZES.find((side) => Math.ceil(side / 2) <= spare) ?? 0;
  return (
    <Box flexDirection="column" width={width} paddingLeft={CARD_MARGIN}>
      {picture && <Portrait id={picture} size={size} marginBottom={1} />}
      <Text tone="accent" bold>
        {glyph ? `${name} (${glyph})` : name}
      </Text>
      <Paragraph>{text}</Paragraph>
    </Box>
  );
}
