import { Box } from 'ink';
import { type ReactNode, useMemo, useRef } from 'react';
import { type Cell, directionTo, sameCell } from '../../engine/grid.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import { sizeOf } from '../../flow/queries.ts';
import { layOut } from '../battle/layout.ts';
import { BoardPane } from '../board/BoardPane.tsx';
import { useCamera } from '../board/use-camera.ts';
import { Footer } from '../components/Footer.tsx';
import { Header } from '../components/Header.tsx';
import { LogPane, useLog } from '../components/LogPane.tsx';
import { useStore } from '../input/input.ts';
import { isWheel, type MouseEvent, wheelStep } from '../input/mouse.ts';
import type { ScreenProps } from '../screen-state.ts';
import { useTheme } from '../theme/theme.ts';
import { EditorControls } from './controls.ts';
import { EditorPanel } from './EditorPanel.tsx';

export function EditorScreen({
  draft,
  view,
  screen,
}: ScreenProps & { draft: BoardScene }): ReactNode {
  const { position, ground, alien, title, lookedAt } = draft;
  const size = sizeOf(position.board);
  // The palette needs the room more than the log does.
  const layout = layOut(screen, size, useTheme().look, 0);
  const log = useLog(view.log, layout.log);
  const controls = new EditorControls(draft, view.brush, useStore());
  const { cursor } = controls;
  const [camera] = useCamera(size, layout.tile, layout.board, lookedAt ?? cursor);
  const board = useMemo(
    () => ({ position, ground, alien: alien.id, showsThreats: position.rules.zombiesAct }),
    [position, ground, alien],
  );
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

  return (
    <>
      <Header width={screen.width} title={title} mode="EDIT" />
      <Box>
        <Box flexDirection="column" flexShrink={0}>
          <BoardPane view={board} cursor={cursor} camera={camera} onMouse={onMouse} />
          <LogPane log={log} />
        </Box>
        <EditorPanel controls={controls} position={position} area={layout.sidebar} />
      </Box>
      <Footer
        view={view}
        width={screen.width}
        bindings={[...log.bindings, ...(isCommanding ? controls.bindings : [])]}
      />
    </>
  );
}
