import { Box } from 'ink';
import { type ReactNode, useCallback } from 'react';
import type { Card } from '../../flow/frontend.ts';
import { Picture } from '../components/Picture.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import { useTheme } from '../theme/theme.ts';
import { drawCard, indexOf } from './card-art.ts';

interface Props {
  readonly owner: string;
  /** It lies face down if this is missing. */
  readonly card: Card | undefined;
  readonly suit: number;
  readonly area: Area;
}

export function PlayingCard({ owner, card, suit, area }: Props): ReactNode {
  const draw = useCallback((box: Area) => drawCard(card, suit, box), [card, suit]);
  return (
    <Box flexDirection="column" alignItems="center">
      <Text bold>{owner}</Text>
      {useTheme().hasPixels ? (
        <Picture draw={draw} {...area} />
      ) : (
        <Box flexDirection="column" justifyContent="space-between" borderStyle="round" {...area}>
          {card ? <Face card={card} /> : <Back width={area.width - 2} height={area.height - 2} />}
        </Box>
      )}
    </Box>
  );
}

function Face({ card }: { card: Card }): ReactNode {
  const index = (
    <Text tone="bad" bold>
      {indexOf(card)}
    </Text>
  );
  return (
    <>
      <Box paddingX={1}>{index}</Box>
      <Box justifyContent="center">
        <Text bold>{card.name}</Text>
      </Box>
      <Box paddingX={1} justifyContent="flex-end">
        {index}
      </Box>
    </>
  );
}

function Back({ width, height }: Area): ReactNode {
  return Array.from({ length: height }, (_, y) => (
    <Text key={y} tone="special">
      {''.padEnd(width, y % 2 === 0 ? '/\\' : '\\/')}
    </Text>
  ));
}
