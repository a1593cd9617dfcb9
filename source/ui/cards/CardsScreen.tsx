import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { CardScene } from '../../flow/frontend.ts';
import { FOOTER_HEIGHT, Footer } from '../components/Footer.tsx';
import { HEADER_HEIGHT, Header } from '../components/Header.tsx';
import { LogPane, useLog } from '../components/LogPane.tsx';
import { Text } from '../components/Text.tsx';
import { clamp } from '../geometry.ts';
import { Backdrop } from '../pages/Backdrop.tsx';
import type { ScreenProps } from '../screen-state.ts';
import { PlayingCard } from './PlayingCard.tsx';

const VERDICT_WIDTH = 13;

export function CardsScreen({
  scene,
  view,
  screen,
}: ScreenProps & { scene: CardScene }): ReactNode {
  const { round, rounds, results, player, computer } = scene;
  const { width } = screen;
  const room = screen.height - FOOTER_HEIGHT - HEADER_HEIGHT;
  const log = useLog(view.log, { width, height: clamp(Math.floor(room * 0.3), 3, 9) });
  const height = room - log.area.height;
  const rows = clamp(height - 4, 5, 13);
  const area = { width: Math.round(rows * 0.7) * 2 + 1, height: rows };
  const status = `Round ${round} / ${rounds}   Score ${results.filter(Boolean).length}`;
  return (
    <>
      <Header
        width={width}
        title="Card Guessing Game"
        isBold
        remark="the Ace is high"
        status={round > 0 ? status : undefined}
      />
      <Backdrop width={width} height={height}>
        <Box flexDirection="column" alignItems="center" rowGap={1}>
          <Box>
            <PlayingCard owner="You" card={player} suit={round} area={area} />
            <Box width={VERDICT_WIDTH} justifyContent="center" marginTop={Math.ceil(rows / 2)}>
              {computer ? <Verdict isRight={results.at(-1)} /> : <Text tone="faint">vs.</Text>}
            </Box>
            <PlayingCard owner="Computer" card={computer} suit={round + 1} area={area} />
          </Box>
          <Box columnGap={2}>
            {Array.from({ length: rounds }, (_, index) => (
              <Mark key={index} isRight={results[index]} />
            ))}
          </Box>
        </Box>
      </Backdrop>
      <LogPane log={log} />
      <Footer view={view} width={width} bindings={log.bindings} />
    </>
  );
}

function Verdict({ isRight }: { isRight: boolean | undefined }): ReactNode {
  return (
    <Text tone={isRight ? 'good' : 'bad'} isChip>
      {isRight ? ' RIGHT! ' : ' WRONG '}
    </Text>
  );
}

/** One round's result, or a dot for a round still to come. */
function Mark({ isRight }: { isRight: boolean | undefined }): ReactNode {
  if (isRight === undefined) return <Text tone="faint">·</Text>;
  return isRight ? <Text tone="accent">★</Text> : <Text tone="bad">×</Text>;
}
