import { Box } from 'ink';
import type { ReactNode } from 'react';
import { groundOf } from '../art/grounds.ts';
import { widthOf } from '../measure.ts';
import { useTheme } from '../theme/theme.ts';
import { Text } from './Text.tsx';

export const HEADER_HEIGHT = 1;

interface Props {
  readonly width: number;
  readonly title: string;
  /** A page's title is bold, and a board's is not. */
  readonly isBold?: boolean;
  /** Before the title, in the colour of its ground. */
  readonly place?: { readonly name: string; readonly ground: string };
  /** After the title. */
  readonly remark?: string;
  /** At the right end: a figure, a faint note, and a word for the mode. */
  readonly status?: string;
  readonly note?: string;
  readonly mode?: string;
}

export function Header({
  width,
  title,
  isBold,
  place,
  remark,
  status,
  note,
  mode,
}: Props): ReactNode {
  const left = ['ALIEN vs. ZOMBIE', place?.name, title, remark].filter(Boolean).join('  ');
  const right = [status, note, mode].filter(Boolean).map((text) => ` ${text} `);
  // The game's name gives way to a long title.
  const hasName = widthOf(` ${left} ${right.join('')}`) <= width;
  return (
    <Box flexShrink={0} paddingLeft={1} backgroundColor={useTheme().backgroundOf('panel')}>
      <Box flexGrow={1} marginRight={1}>
        <Text>
          {hasName && <GameName />}
          {place && <Text tone={groundOf(place.ground).highlight} bold>{`${place.name}  `}</Text>}
          <Text bold={isBold}>{title}</Text>
          {remark && <Text tone="faint">{`  ${remark}`}</Text>}
        </Text>
      </Box>
      <Box flexShrink={0}>
        {status && <Text tone="accent" bold>{` ${status} `}</Text>}
        {note && <Text tone="faint">{`${note} `}</Text>}
        {mode && <Text tone="accent" isChip>{` ${mode} `}</Text>}
      </Box>
    </Box>
  );
}

function GameName(): ReactNode {
  return (
    <>
      <Text tone="good" bold>
        ALIEN
      </Text>
      <Text tone="faint">{' vs. '}</Text>
      <Text tone="special" bold>
        {'ZOMBIE  '}
      </Text>
    </>
  );
}
