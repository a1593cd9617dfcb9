import type { ReactNode } from 'react';
import type { BoardScene } from '../../flow/frontend.ts';
import { Button } from '../components/Button.tsx';
import { Text } from '../components/Text.tsx';
import { useStore } from '../input/input.ts';

const BAR_WIDTH = 30;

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
