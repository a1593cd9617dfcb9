import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Position } from '../../engine/position.ts';
import { PALETTE_PIECES } from '../../flow/text/pieces.ts';
import { Button, Option, StepButton } from '../components/Button.tsx';
import { Heading } from '../components/Heading.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { Portrait } from '../components/Picture.tsx';
import { type Entry, ScrollList } from '../components/ScrollList.tsx';
import { Text } from '../components/Text.tsx';
import { type Area, chunked } from '../geometry.ts';
import type { EditorControls } from './controls.ts';
import { settingsOf } from './settings.ts';
import { useVerdict } from './use-verdict.ts';

const PALETTE_COLUMN = 11;

interface Props {
  readonly controls: EditorControls;
  readonly position: Position;
  readonly area: Area;
}

/** The editor's sidebar: the verdict, the board's settings, and the pieces. */
export function EditorPanel({ controls, position, area }: Props): ReactNode {
  const verdict = useVerdict(position);
  const { name, summary, description, picture } = controls.piece;
  const isWide = area.width >= 38;
  const [verdictHeight, pictureSize] = isWide ? [2, 11] : [3, 5];
  const settings = Object.values(settingsOf(position));
  const across = Math.floor((area.width - 2) / PALETTE_COLUMN);
  const palette = paletteRows(controls, across);
  const room = area.height - verdictHeight - settings.length - 1;
  const spacing = palette.length + Math.ceil(pictureSize / 2) + 4 <= room ? 1 : 0;
  const sending = (command: string | undefined): (() => void) | undefined =>
    command ? () => controls.command(command) : undefined;
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      paddingX={1}
      paddingTop={spacing}
      rowGap={spacing}
      overflowY="hidden"
      {...area}
    >
      {/* It keeps its height, so that nothing jumps under the mouse. */}
      <Box height={verdictHeight} flexShrink={0} overflowY="hidden">
        <Paragraph tone={verdict?.tone ?? 'faint'} bold>
          {verdict?.text ?? 'Searching...'}
        </Paragraph>
      </Box>
      <Box flexDirection="column" flexShrink={0}>
        {settings.map(({ name, value, less, more }) => (
          <Box key={name}>
            <Text tone="faint">{name.padEnd(9)}</Text>
            <StepButton onClick={sending(less)}>{'<'}</StepButton>
            <Text>{String(value).padStart(3)}</Text>
            <StepButton onClick={sending(more)}>{'>'}</StepButton>
          </Box>
        ))}
      </Box>
      <Box flexDirection="column" flexShrink={0}>
        <Heading title="Pieces" />
        <ScrollList
          entries={palette}
          focus={Math.floor(PALETTE_PIECES.indexOf(controls.piece) / across)}
          height={room}
        />
      </Box>
      <Box flexShrink={0}>
        <Portrait id={picture} size={pictureSize} marginRight={1} />
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Text bold>{name}</Text>
          <Paragraph tone="faint">{isWide ? description : summary}</Paragraph>
        </Box>
      </Box>
    </Box>
  );
}

function paletteRows(controls: EditorControls, across: number): Entry[] {
  return chunked(PALETTE_PIECES, across).map((row) => ({
    height: 1,
    node: (
      <Box key={row[0]?.name}>
        {row.map((piece) => (
          <Button key={piece.name} width={PALETTE_COLUMN} onClick={() => controls.pick(piece)}>
            <Option isSelected={piece === controls.piece}>{piece.name}</Option>
          </Button>
        ))}
      </Box>
    ),
  }));
}
