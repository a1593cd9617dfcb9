import { setImmediate as tick } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { sizeOf } from '../../source/engine/board.ts';
import { launch } from '../../source/flow/launch.ts';
import { App } from '../../source/ui/App.tsx';
import { layOut } from '../../source/ui/battle/layout.ts';
import { cameraFor, middleOf } from '../../source/ui/board/camera.ts';
import { ScreenStore } from '../../source/ui/store.ts';
import { createEnvironment, launchTargetOf } from './environment.ts';
import { KEYS, keysOf } from './keys.ts';

async function settle() {
  for (let count = 0; count < 3; count++) await tick();
}

/** The Ink screens over the real flow. The testing library is 100 columns wide at most. */
export async function openScreen(
  start,
  { width = 80, height = 24, colors = 0, isAscii = false, ...options } = {},
) {
  const store = new ScreenStore();
  const mouse = new Set();
  const state = { hasEnded: false, error: undefined };
  launch(store, createEnvironment(options), launchTargetOf(start)).then(
    () => Object.assign(state, { hasEnded: true }),
    (error) => Object.assign(state, { error }),
  );
  const app = render(
    <App
      store={store}
      capabilities={{ colors, isAscii }}
      screen={{ width, height }}
      mouse={mouse}
    />,
  );
  onTestFinished(app.unmount);
  await settle();

  const screen = {
    store,
    state,
    close: app.unmount,
    frames: app.frames,
    /** Where a cell is drawn, by its row and column from 1. */
    cell(row, column) {
      const size = sizeOf(store.view.scene.position.board);
      const { tile, board } = layOut({ width, height }, size, Boolean(colors));
      const camera = cameraFor(size, tile, board, { row: 0, column: 0 });
      const { x, y } = middleOf(camera, { row: row - 1, column: column - 1 });
      return [x, y + 1];
    },
    raw: () => app.lastFrame(),
    text: () => stripVTControlCharacters(app.lastFrame()),
    position: () => store.view.scene.position,
    /** Names of keys, or text to type. */
    async press(...keys) {
      for (const key of keys.flatMap(keysOf)) {
        // The game's own key feed says Esc in this form, which Ink need not wait on.
        app.stdin.write(key === KEYS.Esc ? '\x1b[27u' : key);
        await settle();
      }
      if (state.error) throw state.error;
    },
    async mouse(action, x, y) {
      for (const listener of [...mouse]) listener({ action, x, y });
      await settle();
    },
    /** Clicks the first place where the text stands. */
    async click(text, action = 'click') {
      const rows = screen.text().split('\n');
      const y = rows.findIndex((row) => row.includes(text));
      if (y === -1) throw new Error(`"${text}" is not on the screen:\n${screen.text()}`);
      await screen.mouse(action, rows[y].indexOf(text) + Math.floor(text.length / 2), y);
    },
  };
  return screen;
}
