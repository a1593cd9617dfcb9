import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useContext, useRef } from 'react';
import type { Cell } from '../../engine/grid.ts';
import { directionTo, sameCell } from '../../engine/grid.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import { sizeOf } from '../../flow/queries.ts';
import { layOut } from '../battle/layout.ts';
import { BoardPane } from '../board/BoardPane.tsx';
import { useCamera } from '../board/use-camera.ts';
import { Footer } from '../components/Footer.tsx';
import { Header } from '../components/Header.tsx';
import { LogPane, useLog } from '../components/LogPane.tsx';
import { Rows } from '../components/Rows.tsx';
import type { Area } from '../geometry.ts';
import { useStore } from '../input/input.ts';
import type { MouseEvent } from '../input/mouse.ts';
import { isWheel, wheelStep } from '../input/mouse.ts';
import { span } from '../line.ts';
import type { ScreenState } from '../store.ts';
import { ThemeContext } from '../theme/theme.ts';
import { EditorControls } from './controls.ts';
import { panelLines } from './panel.ts';
import { useVerdict } from './use-verdict.ts';

interface Props {
  readonly draft: BoardScene;
  readonly view: ScreenState;
  readonly screen: Area;
}

export function EditorScreen({ draft, view, screen }: Props): ReactNode {
  const { hasPixels } = useContext(ThemeContext);
  const { position, ground, alien, title, lookedAt } = draft;
  const size = sizeOf(position.board);
  const layout = layOut(screen, size, hasPixels);
  const log = useLog(view.log, layout.log);
  const controls = new EditorControls(draft, view.brush, useStore());
  const { cursor } = controls;
  const [camera] = useCamera(size, layout.tile, layout.board, lookedAt ?? cursor);
  const verdict = useVerdict(position);
  const pressed = useRef<Cell>(undefined);
  const isCommanding = view.question?.expects === 'command';

  const onMouse = (event: MouseEvent, cell: Cell | undefined): void => {
    const from = pressed.current;
    if (event.action === 'click' || event.action === 'release')
      pressed.current = event.action === 'click' ? cell : undefined;
    if (!cell) return;
    if (event.action === 'right-click') controls.erase(cell);
    else if (isWheel(event)) controls.addLife(cell, -wheelStep(event).y);
    else if (event.action === 'release' && from && sameCell(from, cell)) controls.place(cell);
    else if (event.action === 'release' && from) controls.placeArrow(from, directionTo(from, cell));
  };
  const panelArea = { ...layout.sidebar, width: layout.sidebar.width - 2 };

  return (
    <>
      <Header
        width={screen.width}
        title={[span(title)]}
        status={[span(' EDIT ', 'accent inverse')]}
      />
      <Box>
        <Box flexDirection="column" flexShrink={0}>
          <BoardPane
            area={layout.board}
            camera={camera}
            picture={{
              position,
              ground,
              alien: alien.id,
              showsThreats: position.rules.zombiesAct,
            }}
            cursor={cursor}
            onMouse={onMouse}
          />
          <LogPane {...log} />
        </Box>
        <Rows
          lines={panelLines(controls, position, verdict, panelArea, hasPixels)}
          indent={1}
          {...layout.sidebar}
        />
      </Box>
      <Footer
        view={view}
        screen={screen}
        bindings={[...(isCommanding ? controls.bindings : []), ...log.bindings]}
      />
    </>
  );
}
