import { Box } from 'ink';
import { type ReactNode, useMemo, useRef, useSyncExternalStore } from 'react';
import { BattleScreen } from './battle/BattleScreen.tsx';
import { CardsScreen } from './cards/CardsScreen.tsx';
import { Rows } from './components/Rows.tsx';
import type { Area } from './geometry.ts';
import { DraftContext, useDraft } from './input/draft.ts';
import { InputContext, type InputState, Keyboard } from './input/Keyboard.tsx';
import { type MouseListener, MouseListeners } from './input/mouse.ts';
import { wrap } from './line.ts';
import { PageScreen } from './pages/PageScreen.tsx';
import { ReaderScreen } from './pages/ReaderScreen.tsx';
import type { ScreenState, ScreenStore } from './store.ts';
import { type Capabilities, ThemeContext, themeFor } from './theme/theme.ts';

/** Just wide enough for the sidebar beside nine columns. */
const SMALLEST: Area = { width: 66, height: 15 };

interface Props {
  readonly store: ScreenStore;
  readonly capabilities: Capabilities;
  readonly screen: Area;
  readonly mouse: Set<MouseListener>;
}

export function App({ store, capabilities, screen, mouse }: Props): ReactNode {
  const view = useSyncExternalStore(store.subscribe, store.snapshot);
  const theme = useMemo(() => themeFor(capabilities, view.graphics), [capabilities, view.graphics]);
  const draft = useDraft();
  const { current: inputState } = useRef<InputState>({
    store,
    draft,
    bindings: [],
    isEditing: false,
    letterAnsweredAt: -Infinity,
  });
  inputState.draft = draft;
  const isTooSmall = screen.width < SMALLEST.width || screen.height < SMALLEST.height;
  if (isTooSmall) inputState.bindings = [];
  // The same element is not rendered again, so typing repaints the prompt alone.
  const shown = useMemo(
    () => (isTooSmall ? <TooSmall {...screen} /> : <Screen view={view} screen={screen} />),
    [isTooSmall, view, screen],
  );

  return (
    <ThemeContext value={theme}>
      <MouseListeners value={mouse}>
        <InputContext value={inputState}>
          <Keyboard inputState={inputState} />
          <Box flexDirection="column" width={screen.width} height={screen.height}>
            <DraftContext value={draft}>{shown}</DraftContext>
          </Box>
        </InputContext>
      </MouseListeners>
    </ThemeContext>
  );
}

function Screen({
  view,
  screen,
}: {
  readonly view: ScreenState;
  readonly screen: Area;
}): ReactNode {
  const { scene, reading } = view;
  if (reading) return <ReaderScreen page={reading} view={view} screen={screen} />;
  switch (scene?.type) {
    case 'battle':
      return <BattleScreen battle={scene} view={view} screen={screen} />;
    case 'cards':
      return <CardsScreen scene={scene} view={view} screen={screen} />;
    case 'page':
      return <PageScreen key={scene.title} page={scene} view={view} screen={screen} />;
    case undefined:
      return null;
  }
}

function TooSmall({ width, height }: Area): ReactNode {
  const message = `The game needs ${SMALLEST.width}x${SMALLEST.height}, and this window is ${width}x${height}. Enlarge it, or leave with Ctrl-C.`;
  return <Rows lines={wrap(message, width, 'accent')} width={width} height={height} />;
}
