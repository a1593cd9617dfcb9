import type { ReactNode } from 'react';
import type { Card, CardScene } from '../../flow/frontend.ts';
import { FOOTER_HEIGHT, Footer } from '../components/Footer.tsx';
import { LogPane, useLog } from '../components/LogPane.tsx';
import { Pane } from '../components/Pane.tsx';
import type { Area } from '../geometry.ts';
import { centre, gap, type Line, type Style, span } from '../line.ts';
import type { ScreenState } from '../store.ts';

const FACE_WIDTH = 11;

interface Props {
  readonly table: CardScene;
  readonly view: ScreenState;
  readonly screen: Area;
}

export function CardsScreen({ table, view, screen }: Props): ReactNode {
  const { round, rounds, score, player, computer, isRight } = table;
  const { width } = screen;
  const room = screen.height - FOOTER_HEIGHT;
  const logArea = { width, height: room >= 20 ? Math.floor(room * 0.37) : 4 };
  const log = useLog(view.log, logArea);
  const height = room - logArea.height;
  const faceHeight = height >= 13 ? 7 : 3;

  const verdict =
    isRight === undefined
      ? span('     vs.     ', 'faint')
      : isRight
        ? span('   RIGHT!    ', 'green bold')
        : span('    WRONG    ', 'red bold');
  const theirs = cardLines('Computer', computer, faceHeight);
  const cards = cardLines('You', player, faceHeight).map((line, y, { length }) =>
    centre(
      [
        ...line,
        y === Math.floor(length / 2) ? verdict : gap(verdict.text.length),
        ...(theirs[y] ?? []),
      ],
      width - 2,
    ),
  );
  return (
    <>
      <Pane
        title="Card Guessing Game"
        corner="the Ace is high"
        footer={
          round > 0 ? [span(`Round ${round} / ${rounds}   Score ${score}`, 'amber bold')] : []
        }
        lines={[...Array<Line>(Math.floor((height - 2 - cards.length) / 2)).fill([]), ...cards]}
        width={width}
        height={height}
      />
      <LogPane {...logArea} scroll={log} />
      <Footer view={view} width={width} bindings={log.bindings} />
    </>
  );
}

function cardLines(owner: string, card: Card | undefined, height: number): Line[] {
  const centred = (text: string, width: number): string =>
    text.padStart((width + text.length) / 2).padEnd(width);
  const index =
    card && card.number >= 2 && card.number <= 10 ? String(card.number) : card?.name.charAt(0);
  const face = Array.from({ length: height }, (_, y) => {
    if (!card) return (y % 2 === 0 ? '/\\' : '\\/').repeat(FACE_WIDTH).slice(0, FACE_WIDTH);
    if (y === 0) return ` ${index}`.padEnd(FACE_WIDTH);
    if (y === height - 1) return `${index} `.padStart(FACE_WIDTH);
    return centred(y === (height - 1) / 2 ? card.name : '', FACE_WIDTH);
  });
  const style: Style = card ? 'red bold' : 'blue';
  const rule = '─'.repeat(FACE_WIDTH);
  return [
    [span(centred(owner, FACE_WIDTH + 2), 'plain bold')],
    [span(`╭${rule}╮`)],
    ...face.map((row) => [span('│'), span(row, style), span('│')]),
    [span(`╰${rule}╯`)],
  ];
}
