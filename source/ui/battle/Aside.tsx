import type { ReactNode } from 'react';
import type { BoardScene } from '../../flow/frontend.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { Button } from '../components/Button.tsx';
import { Text } from '../components/Text.tsx';
import { useStore } from '../input/input.ts';
import { firstFitting } from '../measure.ts';

const BAR_WIDTH = 30;

interface Props {
  readonly forecast: DescribedForecast;
  readonly width: number;
  /** Without it, the direction is no button. */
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

/** How far a replay has come. A click on the bar jumps there. */
export function ReplayProgress({
  done,
  total,
  speed,
}: NonNullable<BoardScene['progress']>): ReactNode {
  const store = useStore();
  const filled = total === 0 ? BAR_WIDTH : Math.round((done / total) * BAR_WIDTH);
  return (
    <>
      <Button onClick={(x) => store.command(`step ${Math.round((x / (BAR_WIDTH - 1)) * total)}`)}>
        <Text>
          <Text tone="accent">{'━'.repeat(filled)}</Text>
          <Text tone="rule">{'─'.repeat(BAR_WIDTH - filled)}</Text>
        </Text>
      </Button>
      <Text tone="faint">{` step ${done} of ${total}, speed ${speed}`}</Text>
    </>
  );
}
