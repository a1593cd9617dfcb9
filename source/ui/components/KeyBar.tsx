import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { KeyPreset } from '../../storage/preferences.ts';
import type { Binding } from '../input/keymap.ts';
import { labelOfKeys } from '../input/presets.ts';
import { widthOf } from '../measure.ts';
import { Button } from './Button.tsx';
import { Text } from './Text.tsx';

interface Props {
  readonly bindings: readonly Binding[];
  readonly preset: KeyPreset;
  readonly width: number;
}

/** The bottom line: as many of the keys as fit, each a button. The last one, the way out, always stays. */
export function KeyBar({ bindings, preset, width }: Props): ReactNode {
  const keys = captioned(bindings).map((binding) => ({
    ...binding,
    label: labelOfKeys(binding, preset),
  }));
  while (keys.length > 1 && columnsFor(keys) > width) keys.splice(-2, 1);
  return (
    <Box height={1} flexShrink={0}>
      {keys.map(({ keys: [name = '', other], label, caption, run }) => (
        <Button
          key={label + caption}
          paddingX={1}
          // A group of direction keys cannot be clicked, since a click could mean any of them.
          onClick={
            other && (name.endsWith('up') || name === '{')
              ? undefined
              : () => run({ name, text: '' })
          }
        >
          <Text>
            {label && <Text bold>{`${label} `}</Text>}
            <Text tone={label ? 'faint' : 'energy'}>{caption}</Text>
          </Text>
        </Button>
      ))}
    </Box>
  );
}

function columnsFor(keys: readonly Binding[]): number {
  return widthOf(keys.map(({ label, caption }) => ` ${label && `${label} `}${caption} `).join(''));
}

/** The bindings that have a caption, and whose key no earlier one takes. */
function captioned(bindings: readonly Binding[]): Binding[] {
  return bindings.filter(
    ({ keys: [name = ''], caption }, index) =>
      caption && !bindings.slice(0, index).some(({ keys }) => keys.includes(name)),
  );
}
