import { Box } from 'ink';
import { type ReactNode, useContext } from 'react';
import type { Battle } from '../../flow/port.ts';
import { sizeOf } from '../../flow/sight.ts';
import { type Outlook, outlooksOf } from '../../flow/words/outlook.ts';
import { BoardPane } from '../board/BoardPane.tsx';
import type { Area } from '../geometry.ts';
import { DeskContext } from '../input/Keyboard.tsx';
import { type Line, span } from '../line.ts';
import { Footer } from '../parts/Footer.tsx';
import { Header } from '../parts/Header.tsx';
import { LogPane, useLog } from '../parts/LogPane.tsx';
import type { View } from '../stage.ts';
import { Controls } from './controls.ts';
import { layOut } from './layout.ts';
import { usePlanning } from './planning.ts';
import { Sidebar } from './Sidebar.tsx';

interface Props {
  readonly battle: Battle;
  readonly view: View;
  readonly screen: Area;
}

export function BattleScreen({ battle, view, screen }: Props): ReactNode {
  const { stage } = useContext(DeskContext);
  const { beat, question, isBusy } = view;
  const { proposal } = battle;
  const isCommanding = question?.wants === 'command';
  const layout = layOut(screen, sizeOf(battle.position.board));
  const log = useLog(view.log, layout.log);
  const plan = usePlanning(battle.position, !isBusy && !proposal);
  const controls = new Controls(battle, plan, (line) => isCommanding && stage.answer(line));

  // A hint is shown as if it had been followed.
  const planned = proposal?.preview ?? battle.position;
  const position = beat?.position ?? planned;
  const outlook = proposal?.direction ? outlooksOf(planned)[proposal.direction] : plan.outlook;
  const cursors = proposal?.switches.map(({ cell }) => cell) ?? (plan.arrow ? [plan.arrow] : []);
  const mode = proposal
    ? 'HINT'
    : plan.outlook && (plan.arrow ? 'PLAN: turn this arrow' : 'PLAN: aim');

  return (
    <>
      <Header width={screen.width} title={battle.title} status={battle.status} />
      <Box>
        <Box flexDirection="column" flexShrink={0}>
          <BoardPane
            {...layout.board}
            dressing={battle}
            position={position}
            event={beat?.event}
            outlook={outlook}
            cursors={cursors}
            showsThreats={battle.showsThreats}
            mode={mode}
            onClick={(cell, action) => controls.click(cell, action)}
          />
          <LogPane {...layout.log} scroll={log} />
        </Box>
        <Sidebar
          {...layout.sidebar}
          dressing={battle}
          position={position}
          event={beat?.event}
          isDeciding={!isBusy}
          aim={outlook?.direction}
          onAim={(direction) => controls.aimOrGo(direction)}
          onInspect={({ cell }) => controls.look(cell)}
        />
      </Box>
      <Footer
        view={view}
        width={screen.width}
        bindings={[...(isCommanding ? controls.bindings : []), ...log.bindings]}
        aside={outlook && isCommanding ? asideOf(outlook, screen.width) : []}
      />
    </>
  );
}

/** The forecast as a sentence, or in short where that would not fit beside the prompt. */
function asideOf({ direction, sentence, deeds, cost }: Outlook, width: number): Line {
  const short = `${deeds[0]?.text}${cost.text && `; you: ${cost.text}`}`;
  const fits = sentence.length + 14 <= width;
  return [span(` ${direction} `, 'amber inverse'), span(` ${fits ? sentence : short}`, 'amber')];
}
