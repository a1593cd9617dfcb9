import { Box } from 'ink';
import { type ReactNode, useMemo, useRef, useSyncExternalStore } from 'react';
import { BattleScreen } from './battle/BattleScreen.tsx';
import { CardsScreen } from './cards/CardsScreen.tsx';
import type { Area } from './geometry.ts';
import { DraftContext, useDraft } from './input/draft.ts';
import { type Desk, DeskContext, Keyboard } from './input/Keyboard.tsx';
import { type MouseListener, MouseListeners } from './input/mouse.ts';
import { wrap } from './line.ts';
import { PageScreen } from './pages/PageScreen.tsx';
import { ReadingScreen } from './pages/ReadingScreen.tsx';
import { Rows } from './parts/Rows.tsx';
import type { Stage, View } from './stage.ts';
import { type Look, Painter, painterFor } from './theme.ts';

/** Just wide enough for the sidebar beside nine columns. */
const SMALLEST: Area = { width: 66, height: 15 };

interface Props {
  readonly stage: Stage;
  readonly look: Look;
  readonly screen: Area;
  readonly mouse: Set<MouseListener>;
}

export function App({ stage, look, screen, mouse }: Props): ReactNode {
  const view = useSyncExternalStore(stage.subscribe, stage.snapshot);
  const paint = useMemo(() => painterFor(look), [look]);
  const draft = useDraft();
  const { current: desk } = useRef<Desk>({
    stage,
    draft,
    bindings: [],
    isEditing: false,
    letterAnsweredAt: -Infinity,
  });
  desk.draft = draft;
  const isTooSmall = screen.width < SMALLEST.width || screen.height < SMALLEST.height;
  if (isTooSmall) desk.bindings = [];
  // The same element is not rendered again, so typing repaints the prompt alone.
  const shown = useMemo(
    () => (isTooSmall ? <TooSmall {...screen} /> : <Screen view={view} screen={screen} />),
    [isTooSmall, view, screen],
  );

  return (
    <Painter value={paint}>
      <MouseListeners value={mouse}>
        <DeskContext value={desk}>
          <Keyboard desk={desk} />
          <Box flexDirection="column" width={screen.width} height={screen.height}>
            <DraftContext value={draft}>{shown}</DraftContext>
          </Box>
        </DeskContext>
      </MouseListeners>
    </Painter>
  );
}

function Screen({ view, screen }: { readonly view: View; readonly screen: Area }): ReactNode {
  const { scene, reading } = view;
  if (reading) return <ReadingScreen page={reading} view={view} screen={screen} />;
  switch (scene?.is) {
    case 'battle':
      return <BattleScreen battle={scene} view={view} screen={screen} />;
    case 'cards':
      return <CardsScreen table={scene} view={view} screen={screen} />;
    case 'page':
      return <PageScreen key={scene.title} page={scene} view={view} screen={screen} />;
    case undefined:
      return null;
  }
}

function TooSmall({ width, height }: Area): ReactNode {
  const note = `The game needs ${SMALLEST.width}x${SMALLEST.height}, and this window is ${width}x${height}. Enlarge it, or leave with Ctrl-C.`;
  return <Rows lines={wrap(note, width, 'amber')} width={width} height={height} />;
}
