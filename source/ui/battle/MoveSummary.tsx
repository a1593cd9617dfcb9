import type { ReactNode } from 'react';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { Button } from '../components/Button.tsx';
import { Text } from '../components/Text.tsx';
import { firstFitting } from '../measure.ts';

interface Props {
  readonly forecast: DescribedForecast;
  readonly width: number;
  /** Without it, the direction cannot be clicked. */
  readonly onGo: (() => void) | undefined;
}

/** The aimed move in one sentence, to stand beside the prompt. */
export function MoveSummary({
  forecast: { direction, sentence, results, cost },
  width,
  onGo,
}: Props): ReactNode {
  const name = onGo ? ` Go ${direction} ` : ` ${direction} `;
  const wordings = [
    sentence,
    ...results.map(({ text }) => `${text}${cost.text && `; your life: ${cost.text}`}`),
  ];
  return (
    <>
      <Button onClick={onGo} marginRight={1}>
        <Text tone="accent" isChip>
          {name}
        </Text>
      </Button>
      <Text tone="accent">{firstFitting(wordings, width - name.length - 1)}</Text>
    </>
  );
}
