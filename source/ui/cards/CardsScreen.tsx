import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { CardScene } from '../../flow/card-scene.ts';
import { FOOTER_HEIGHT, Footer } from '../components/Footer.tsx';
import { HEADER_HEIGHT, Header } from '../components/Header.tsx';
import { LogPane, useLog } from '../components/LogPane.tsx';
import { Portrait } from '../components/Picture.tsx';
import { Text } from '../components/Text.tsx';
import { clamp } from '../geometry.ts';
import { Backdrop } from '../pages/Backdrop.tsx';
import type { ScreenProps } from '../screen-state.ts';
import { PlayingCard } from './PlayingCard.tsx';

const VERDICT_WIDTH = 13;
/** From this much room on, the cards and the players are drawn at twice the size. */
const LARGE = { width: 140, height: 30 };

export function CardsScreen({
  scene,
  view,
  screen,
}: ScreenProps & { scene: CardScene }): ReactNode {
  const { round, rounds, results, player, computer } = scene;
  const { width } = screen;
  const room = screen.height - FOOTER_HEIGHT - HEADER_HEIGHT;
  const log = useLog(view.log, { width, height: clamp(Math.floor(room * 0.3), 3, 7) });
  const height = room - log.area.height;
  const isLarge = height >= LARGE.height && width >= LARGE.width;
  const rows = isLarge ? clamp(height - 12, 20, 27) : clamp(height - 4, 5, 15);
  const players = width >= LARGE.width ? 22 : width >= 100 ? 11 : 0;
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
            <Portrait id="zib" size={players} alignSelf="flex-end" marginRight={6} />
            <PlayingCard owner="You" card={player} suit={round} area={area} />
            <Box width={VERDICT_WIDTH} justifyContent="center" marginTop={Math.ceil(rows / 2)}>
              {computer ? <Verdict isRight={results.at(-1)} /> : <Text tone="faint">vs.</Text>}
            </Box>
            <PlayingCard owner="Computer" card={computer} suit={round + 1} area={area} />
            <Portrait id="zombie" size={players} alignSelf="flex-end" marginLeft={6} />
          </Box>
          <Box columnGap={isLarge ? 6 : 2}>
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
