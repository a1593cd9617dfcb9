import { Box } from 'ink';
import { type ReactNode, useCallback, useMemo } from 'react';
import type { Card } from '../../flow/card-scene.ts';
import { enlarged } from '../art/collage.ts';
import { lettering } from '../art/font.ts';
import { Collage } from '../components/Collage.tsx';
import { Picture } from '../components/Picture.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import { useTheme } from '../theme/theme.ts';
import { drawCard, faceOf, indexOf, scaleOf } from './card-art.ts';

interface Props {
  readonly owner: string;
  /** It lies face down if this is missing. */
  readonly card: Card | undefined;
  readonly suit: number;
  readonly area: Area;
}

export function PlayingCard({ owner, card, suit, area }: Props): ReactNode {
  const { hasPixels, images } = useTheme();
  const draw = useCallback(
    (box: Area) => images?.card(box, card && faceOf(card, suit)) ?? drawCard(card, suit, box),
    [card, suit, images],
  );
  return (
    <Box flexDirection="column" alignItems="center">
      <Text bold>{owner}</Text>
      {hasPixels ? (
        <Picture draw={draw} {...area} />
      ) : (
        <Box
          flexDirection="column"
          justifyContent="space-between"
          borderStyle="round"
          paddingX={1}
          {...area}
        >
          {card ? (
            <Face card={card} isLarge={scaleOf(area) > 1} />
          ) : (
            <Back width={area.width - 4} height={area.height - 2} />
          )}
        </Box>
      )}
    </Box>
  );
}

function Face({ card, isLarge }: { card: Card; isLarge: boolean }): ReactNode {
  const large = useMemo(() => enlarged(lettering(indexOf(card), ['red']), 2, false), [card]);
  const index = (
    <Text tone="bad" bold>
      {indexOf(card)}
    </Text>
  );
  return (
    <>
      {index}
      <Box flexDirection="column" alignItems="center">
        {isLarge && <Collage sprite={large} marginBottom={1} />}
        <Text bold>{card.name}</Text>
      </Box>
      <Box justifyContent="flex-end">{index}</Box>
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
