import { type ReactNode, useContext } from 'react';
import type { Card, CardScene } from '../../flow/frontend.ts';
import { FOOTER_HEIGHT, Footer } from '../components/Footer.tsx';
import { HEADER_HEIGHT, Header } from '../components/Header.tsx';
import { LogPane, useLog } from '../components/LogPane.tsx';
import { type Area, clamp } from '../geometry.ts';
import { beside, center, type Line, span } from '../line.ts';
import { Backdrop } from '../pages/Backdrop.tsx';
import type { ScreenState } from '../store.ts';
import { ThemeContext } from '../theme/theme.ts';
import { letterCard, pixelCard } from './playing-card.ts';

const VERDICT_WIDTH = 13;

interface Props {
  readonly scene: CardScene;
  readonly view: ScreenState;
  readonly screen: Area;
}

export function CardsScreen({ scene, view, screen }: Props): ReactNode {
  const { round, rounds, results, player, computer } = scene;
  const { hasPixels } = useContext(ThemeContext);
  const { width } = screen;
  const room = screen.height - FOOTER_HEIGHT - HEADER_HEIGHT;
  const log = useLog(view.log, { width, height: clamp(Math.floor(room * 0.3), 3, 9) });
  const height = room - log.height;
  const rows = clamp(height - 4, 5, 13);
  const size = { width: Math.round(rows * 0.7) * 2 + 1, height: rows };

  const cardOf = (owner: string, card: Card | undefined, suit: number): [Line[], number] => [
    [
      center([span(owner, 'plain bold')], size.width),
      ...(hasPixels ? pixelCard(card, suit, size) : letterCard(card, size)),
    ],
    size.width,
  ];
  const verdict = computer
    ? results.at(-1)
      ? span(' RIGHT! ', 'good inverse')
      : span(' WRONG ', 'bad inverse')
    : span('vs.', 'faint');
  const table = beside(
    cardOf('You', player, round),
    [
      [...Array<Line>(Math.ceil(rows / 2)).fill([]), center([verdict], VERDICT_WIDTH)],
      VERDICT_WIDTH,
    ],
    cardOf('Computer', computer, round + 1),
  );
  const tableWidth = 2 * size.width + VERDICT_WIDTH;
  const marks = Array.from({ length: rounds }, (_, index) =>
    results[index] === undefined
      ? span(' · ', 'faint')
      : results[index]
        ? span(' ★ ', 'accent')
        : span(' × ', 'bad'),
  );
  return (
    <>
      <Header
        width={width}
        title={[span('Card Guessing Game', 'plain bold'), span('  the Ace is high', 'faint')]}
        status={
          round > 0
            ? [
                span(
                  `Round ${round} / ${rounds}   Score ${results.filter(Boolean).length} `,
                  'accent bold',
                ),
              ]
            : []
        }
      />
      <Backdrop
        lines={[...table, [], center(marks, tableWidth)]}
        linesWidth={tableWidth}
        width={width}
        height={height}
      />
      <LogPane {...log} />
      <Footer view={view} screen={screen} bindings={log.bindings} />
    </>
  );
}
