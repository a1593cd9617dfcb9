import { Box, useInput, usePaste } from 'ink';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { BattleScreen } from './battle/BattleScreen.tsx';
import { CardsScreen } from './cards/CardsScreen.tsx';
import { Rows } from './components/Rows.tsx';
import { EditorScreen } from './editor/EditorScreen.tsx';
import { type Area, clamp } from './geometry.ts';
import { type Input, InputContext } from './input/input.ts';
import { readKey } from './input/keys.ts';
import { wrap } from './line.ts';
import { PageScreen } from './pages/PageScreen.tsx';
import { ReaderScreen } from './pages/ReaderScreen.tsx';
import type { ScreenState } from './store.ts';
import { type Capabilities, ThemeContext, themeFor } from './theme/theme.ts';

/** Just wide enough for the sidebar beside nine columns. */
const SMALLEST: Area = { width: 66, height: 15 };

interface Props {
  readonly input: Input;
  readonly capabilities: Capabilities;
  readonly screen: Area;
}

export function App({ input, capabilities, screen }: Props): ReactNode {
  const view = useSyncExternalStore(input.store.subscribe, input.store.snapshot);
  const theme = useMemo(() => themeFor(capabilities, view.graphics), [capabilities, view.graphics]);
  const isTooSmall = screen.width < SMALLEST.width || screen.height < SMALLEST.height;
  const warnings = view.warnings
    .flatMap((text) => wrap(text, screen.width - 2, 'bad bold'))
    .slice(0, clamp(screen.height - SMALLEST.height, 1, 4));
  const room = { ...screen, height: screen.height - warnings.length };
  return (
    <ThemeContext value={theme}>
      <InputContext value={input}>
        <Keyboard input={input} />
        <Box flexDirection="column" width={screen.width} height={screen.height}>
          {isTooSmall ? <TooSmall {...screen} /> : <Screen view={view} screen={room} />}
          {!isTooSmall && <Rows lines={warnings} indent={1} width={screen.width} />}
        </Box>
      </InputContext>
    </ThemeContext>
  );
}

/** It comes first in the tree, and so hears each key before the text input does. */
function Keyboard({ input }: Pick<Props, 'input'>): ReactNode {
  useInput((text, key) => input.key(readKey(text, key)));
  usePaste((text) => input.paste(text));
  return null;
}

function Screen({
  view,
  screen,
}: {
  readonly view: ScreenState;
  readonly screen: Area;
}): ReactNode {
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
  const note = `The game needs ${SMALLEST.width}x${SMALLEST.height}, and this window is ${width}x${height}. Enlarge it, or leave with Ctrl-C.`;
  return <Rows lines={wrap(note, width, 'accent')} width={width} height={height} />;
}
