import { Box, type Key, useInput } from 'ink';
import { type ReactNode, useCallback, useLayoutEffect, useMemo, useSyncExternalStore } from 'react';
import { BattleScreen } from './battle/BattleScreen.tsx';
import { CardsScreen } from './cards/CardsScreen.tsx';
import { Paragraph } from './components/Paragraph.tsx';
import { type Compositor, CompositorContext } from './compositor/compositor.ts';
import { EditorScreen } from './editor/EditorScreen.tsx';
import { type Area, clamp } from './geometry.ts';
import { type Input, InputContext } from './input/input.ts';
import { readKey } from './input/keys.ts';
import { heightOf } from './measure.ts';
import { PageScreen } from './pages/PageScreen.tsx';
import { ReaderScreen } from './pages/ReaderScreen.tsx';
import type { ScreenProps } from './screen-state.ts';
import { type Capabilities, ThemeContext, themeFor } from './theme/theme.ts';

/** Just wide enough for the sidebar beside nine columns. */
const SMALLEST: Area = { width: 66, height: 15 };
const MAX_WARNING_LINES = 4;

interface Props {
  readonly input: Input;
  readonly compositor: Compositor;
  readonly capabilities: Capabilities;
  readonly screen: Area;
}

export function App({ input, compositor, capabilities, screen }: Props): ReactNode {
  const view = useSyncExternalStore(input.store.subscribe, input.store.snapshot);
  const theme = useMemo(() => themeFor(capabilities, view.graphics), [capabilities, view.graphics]);
  useLayoutEffect(() => compositor.setSurface(screen, theme), [compositor, screen, theme]);
  const isTooSmall = screen.width < SMALLEST.width || screen.height < SMALLEST.height;
  return (
    <CompositorContext value={compositor}>
      <ThemeContext value={theme}>
        <InputContext value={input}>
          <Keyboard input={input} />
          <Box flexDirection="column" {...screen}>
            {isTooSmall ? (
              <TooSmall {...screen} />
            ) : (
              <ScreenWithWarnings view={view} screen={screen} />
            )}
          </Box>
        </InputContext>
      </ThemeContext>
    </CompositorContext>
  );
}

/** It comes first in the tree and subscribes only once, so it hears each key before the text input does. */
function Keyboard({ input }: Pick<Props, 'input'>): ReactNode {
  useInput(useCallback((text: string, key: Key) => input.key(readKey(text, key)), [input]));
  // React may put off a change of a component's own state, and the next key would then act on the
  // old screen. A change in an outside store is rendered at once, and takes the others along.
  useSyncExternalStore(input.onEachKey, () => input.keyCount);
  return null;
}

function ScreenWithWarnings({ view, screen: { width, height } }: ScreenProps): ReactNode {
  const warning = view.warnings.join(' ');
  const room = clamp(height - SMALLEST.height, 1, MAX_WARNING_LINES);
  const lines = warning ? Math.min(heightOf(warning, width - 2), room) : 0;
  return (
    <>
      <Screen view={view} screen={{ width, height: height - lines }} />
      {lines > 0 && (
        <Box height={lines} flexShrink={0} paddingX={1} overflowY="hidden">
          <Paragraph tone="bad" bold>
            {warning}
          </Paragraph>
        </Box>
      )}
    </>
  );
}

function Screen({ view, screen }: ScreenProps): ReactNode {
  const { scene, reading } = view;
  // A page stays mounted under what is being read, so that its menu keeps its place.
  if (scene?.type === 'page')
    return <PageScreen key={scene.title} page={scene} view={view} screen={screen} />;
  if (reading) return <ReaderScreen page={reading} view={view} screen={screen} />;
  switch (scene?.type) {
    case 'battle':
      return scene.activity === 'editing' ? (
        <EditorScreen draft={scene} view={view} screen={screen} />
      ) : (
        <BattleScreen battle={scene} view={view} screen={screen} />
      );
    case 'cards':
      return <CardsScreen scene={scene} view={view} screen={screen} />;
    case undefined:
      return null;
  }
}

function TooSmall({ width, height }: Area): ReactNode {
  return (
    <Box paddingX={1}>
      <Paragraph tone="accent">
        {`The game needs ${SMALLEST.width}x${SMALLEST.height}, and this window is ${width}x${height}. Enlarge it, or leave with Ctrl-C.`}
      </Paragraph>
    </Box>
  );
}
