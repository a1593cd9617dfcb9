import { Box } from 'ink';
import { type ReactNode, useCallback } from 'react';
import type { Page } from '../../flow/frontend.ts';
import type { Canvas } from '../canvas.ts';
import { useBorderColor } from '../components/Heading.tsx';
import { Picture } from '../components/Picture.tsx';
import { Text } from '../components/Text.tsx';
import { wordsOf } from './banners.ts';

export const LETTER_BANNER_HEIGHT = 3;

export function PixelBanner({ canvas }: { canvas: Canvas }): ReactNode {
  const draw = useCallback(() => canvas, [canvas]);
  return <Picture draw={draw} width={canvas.width} height={canvas.height} marginBottom={1} />;
}

export function LetterBanner({ page: { banner, title } }: { page: Page }): ReactNode {
  return (
    <Box
      paddingX={4}
      marginBottom={1}
      borderStyle="double"
      {...useBorderColor('rule')}
      borderLeft={false}
      borderRight={false}
    >
      {banner === 'title' ? (
        <Text>
          <Text tone="good" bold>
            A L I E N
          </Text>
          <Text tone="faint">{'   vs.   '}</Text>
          <Text tone="special" bold>
            Z O M B I E
          </Text>
        </Text>
      ) : (
        <Text tone={banner === 'defeat' ? 'bad' : 'good'} bold>
          {[...wordsOf(title)].join(' ')}
        </Text>
      )}
    </Box>
  );
}
