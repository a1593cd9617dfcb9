import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { type Binding, bind } from '../input/keymap.ts';
import { Button } from './Button.tsx';
import { Text } from './Text.tsx';

/** Pages that are one key apart. */
export interface Tabbing {
  readonly names: readonly string[];
  /** The place of the page that is shown. */
  readonly current: number;
  onOpen(index: number): void;
}

/** The row of page names. Brackets mark the current one without the help of colour. */
export function Tabs({ names, current, onOpen, ...box }: Tabbing & BoxProps): ReactNode {
  return (
    <Box justifyContent="center" flexShrink={0} {...box}>
      {names.map((name, index) => (
        <Button key={name} onClick={() => onOpen(index)}>
          {index === current ? (
            <Text tone="good" isChip>{`[${name}]`}</Text>
          ) : (
            <Text tone="faint">{` ${name} `}</Text>
          )}
        </Button>
      ))}
    </Box>
  );
}

export function tabKeys({ names, current, onOpen }: Tabbing): Binding[] {
  const turn = (by: number): void => onOpen((current + by + names.length) % names.length);
  return [
    bind('stepPage', ({ name }) => turn(name === 'left' ? -1 : 1)),
    bind('nextPage', ({ name }) => turn(name === 'tab' ? 1 : -1)),
  ];
}
