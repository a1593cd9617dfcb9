import { setImmediate as tick } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { launch } from '../../source/flow/launch.ts';
import { App } from '../../source/ui/App.tsx';
import { ScreenStore } from '../../source/ui/store.ts';
import { createEnvironment, launchTargetOf } from './environment.ts';
import { KEYS, keysOf } from './keys.ts';

async function settle() {
  for (let count = 0; count < 3; count++) await tick();
}

/** The Ink screens over the real flow. The testing library is 100 columns wide at most. */
export async function openScreen(
  start,
  { width = 80, height = 24, colours = 0, isAscii = false, ...options } = {},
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
      capabilities={{ colours, isAscii }}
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
