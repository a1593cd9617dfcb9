import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Position } from '../../engine/position.ts';
import { StepButton } from '../components/Button.tsx';
import { Heading } from '../components/Heading.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import type { EditorControls } from './controls.ts';
import { Palette } from './Palette.tsx';
import { settingsOf } from './settings.ts';
import { useVerdict } from './use-verdict.ts';

/** From this many rows on, the parts are spaced out and the piece is described in full. */
const TALL = 32;
/** The verdict has one row less in a panel that is this wide, or shorter than this. */
const WIDE = 38;
const SHORT = 15;

interface Props {
  readonly controls: EditorControls;
  readonly position: Position;
  readonly area: Area;
}

/** The editor's sidebar: the verdict, the board's settings, and the pieces. */
export function EditorPanel({ controls, position, area }: Props): ReactNode {
  const verdict = useVerdict(position);
  const { name, summary, description } = controls.piece;
  const isTall = area.height >= TALL;
  const spacing = isTall ? 1 : 0;
  const verdictHeight = area.width >= WIDE || area.height < SHORT ? 2 : 3;
  const settings = Object.values(settingsOf(position));
  // The heading, the words about the piece, and the spacing between the parts.
  const around = 1 + (isTall ? 8 : 1);
  const room = {
    width: area.width - 2,
    height: area.height - verdictHeight - settings.length - around,
  };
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
        <Palette controls={controls} area={room} />
      </Box>
      {isTall ? (
        <Box flexDirection="column" flexShrink={0}>
          <Text tone="accent" bold>
            {name}
          </Text>
          <Paragraph tone="faint">{description}</Paragraph>
        </Box>
      ) : (
        <Text tone="faint">
          <Text tone="accent" bold>{`${name} `}</Text>
          {summary}
        </Text>
      )}
    </Box>
  );
}
