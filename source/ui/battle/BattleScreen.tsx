import { Box } from 'ink';
import { type ReactNode, useContext } from 'react';
import type { BoardScene } from '../../flow/frontend.ts';
import { sizeOf } from '../../flow/queries.ts';
import { type DescribedForecast, forecastsOf } from '../../flow/text/forecast.ts';
import { BoardPane } from '../board/BoardPane.tsx';
import { Footer } from '../components/Footer.tsx';
import { Header } from '../components/Header.tsx';
import { LogPane, useLog } from '../components/LogPane.tsx';
import type { Area } from '../geometry.ts';
import { InputContext } from '../input/Keyboard.tsx';
import { type Line, span } from '../line.ts';
import type { ScreenState } from '../store.ts';
import { Controls } from './controls.ts';
import { layOut } from './layout.ts';
import { usePlanning } from './planning.ts';
import { Sidebar } from './Sidebar.tsx';

interface Props {
  readonly battle: BoardScene;
  readonly view: ScreenState;
  readonly screen: Area;
}

export function BattleScreen({ battle, view, screen }: Props): ReactNode {
  const { store } = useContext(InputContext);
  const { step, question, isBusy } = view;
  const { hint } = battle;
  const isCommanding = question?.expects === 'command';
  const layout = layOut(screen, sizeOf(battle.position.board));
  const log = useLog(view.log, layout.log);
  const plan = usePlanning(battle.position, !isBusy && !hint);
  const controls = new Controls(battle, plan, (line) => isCommanding && store.answer(line));

  // A hint is shown as if it had been followed.
  const planned = hint?.preview ?? battle.position;
  const position = step?.position ?? planned;
  const forecast = hint?.direction ? forecastsOf(planned)[hint.direction] : plan.forecast;
  const cursors = hint?.switches.map(({ cell }) => cell) ?? (plan.arrow ? [plan.arrow] : []);
  const mode = hint
    ? 'HINT'
    : plan.forecast && (plan.arrow ? 'PLAN: turn this arrow' : 'PLAN: aim');

  return (
    <>
      <Header width={screen.width} title={battle.title} status={battle.status} />
      <Box>
        <Box flexDirection="column" flexShrink={0}>
          <BoardPane
            {...layout.board}
            presentation={battle}
            position={position}
            event={step?.event}
            forecast={forecast}
            cursors={cursors}
            showsThreats={battle.showsThreats}
            mode={mode}
            onClick={(cell, action) => controls.click(cell, action)}
          />
          <LogPane {...layout.log} scroll={log} />
        </Box>
        <Sidebar
          {...layout.sidebar}
          presentation={battle}
          position={position}
          event={step?.event}
          isDeciding={!isBusy}
          aim={forecast?.direction}
          onAim={(direction) => controls.aimOrGo(direction)}
          onInspect={({ cell }) => controls.look(cell)}
        />
      </Box>
      <Footer
        view={view}
        width={screen.width}
        bindings={[...(isCommanding ? controls.bindings : []), ...log.bindings]}
        aside={forecast && isCommanding ? asideOf(forecast, screen.width) : []}
      />
    </>
  );
}

/** The forecast as a sentence, or in short where that would not fit beside the prompt. */
function asideOf({ direction, sentence, outcomes, cost }: DescribedForecast, width: number): Line {
  const short = `${outcomes[0]?.text}${cost.text && `; you: ${cost.text}`}`;
  const fits = sentence.length + 14 <= width;
  return [span(` ${direction} `, 'amber inverse'), span(` ${fits ? sentence : short}`, 'amber')];
}
