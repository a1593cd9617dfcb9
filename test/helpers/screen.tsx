import { setImmediate as tick } from 'node:timers/promises';
import { render } from 'ink-testing-library';
import { unstable_IdlePriority, unstable_scheduleCallback } from 'scheduler';
import { onTestFinished } from 'vitest';
import { sizeOf } from '../../source/engine/board.ts';
import { launch } from '../../source/flow/launch.ts';
import { App } from '../../source/ui/App.tsx';
import { layOut } from '../../source/ui/battle/layout.ts';
import { cameraFor, middleOf } from '../../source/ui/board/camera.ts';
import { changesBetween } from '../../source/ui/compositor/changes.ts';
import { Compositor } from '../../source/ui/compositor/compositor.ts';
import { Input } from '../../source/ui/input/input.ts';
import { ScreenStore } from '../../source/ui/store.ts';
import { keyOf, pastedIn } from '../../source/ui/terminal/tokens.ts';
import { createEnvironment, launchTargetOf } from './environment.ts';
import { keysOf } from './keys.ts';

async function settle() {
  for (let count = 0; count < 3; count++) await tick();
  // A frame that lags takes as many ticks as the machine needs. React runs this when it has no more to do.
  await new Promise((resolve) => unstable_scheduleCallback(unstable_IdlePriority, () => resolve()));
}

function textOf({ rows }) {
  return rows.map((row) => row.map(({ text }) => text).join('')).join('\n');
}

/** The Ink screens over the real flow. */
export async function openScreen(
  start,
  {
    width = 80,
    height = 24,
    colors = 0,
    isAscii = false,
    hasMouse = true,
    imagePainter = undefined,
    imageSupport = 'none',
    ...options
  } = {},
) {
  const store = new ScreenStore();
  store.canUseMouse = hasMouse;
  store.imageSupport = Promise.resolve(imageSupport);
  // Each key comes a while after the last, unless a test says otherwise.
  const clock = { now: 0, gap: 5000 };
  const input = new Input(store, () => clock.now);
  const state = { hasEnded: false, error: undefined };
  launch(store, createEnvironment(options), launchTargetOf(start)).then(
    () => Object.assign(state, { hasEnded: true }),
    (error) => Object.assign(state, { error }),
  );
  const painted = [];
  const compositor = new Compositor((screenful) => painted.push(screenful));
  const app = render(null);
  // The testing library's own terminal is 100 columns wide.
  Object.defineProperty(app.stdout, 'columns', { value: width });
  app.stdout.write = (frame) => compositor.setText(frame);
  app.rerender(
    <App
      input={input}
      compositor={compositor}
      capabilities={{ colors, isAscii, imagePainter, imageSupport }}
      screen={{ width, height }}
    />,
  );
  onTestFinished(app.unmount);
  await settle();

  const screen = {
    store,
    state,
    clock,
    close: app.unmount,
    /** The text of each screenful that has been painted. */
    frames: () => painted.map(textOf),
    /** Where a cell is drawn, by its row and column from 1. */
    cell(row, column) {
      const size = sizeOf(store.view.scene.position.board);
      const { tile, board } = layOut(
        { width, height },
        size,
        imagePainter ? 'images' : colors ? 'pixels' : 'letters',
      );
      const camera = cameraFor(size, tile, board, { row: 0, column: 0 });
      const { x, y } = middleOf(camera, { row: row - 1, column: column - 1 });
      return [x, y + 1];
    },
    /** The codes that would paint the screen afresh. */
    raw: () => changesBetween([], painted.at(-1).rows),
    screenfuls: () => painted,
    rows: () => painted.at(-1).rows,
    caret: () => painted.at(-1).caret,
    text: () => textOf(painted.at(-1)),
    position: () => store.view.scene.position,
    /** Names of keys, or text to type. */
    async press(...keys) {
      for (const key of keys.flatMap(keysOf)) {
        clock.now += clock.gap;
        if (pastedIn(key) === undefined) app.stdin.write(keyOf(key) ?? '');
        else input.paste(pastedIn(key));
        await settle();
      }
      if (state.error) throw state.error;
    },
    async mouse(action, x, y) {
      clock.now += clock.gap;
      input.mouse({ action, x, y });
      await settle();
      if (action === 'click') input.mouse({ action: 'release', x, y });
      await settle();
    },
    /** Presses on the first cell, and lets go on the last. */
    async drag(...cells) {
      for (const [index, cell] of [...cells, cells.at(-1)].entries()) {
        const [x, y] = screen.cell(...cell);
        clock.now += clock.gap;
        input.mouse({
          action: index === 0 ? 'click' : index < cells.length ? 'drag' : 'release',
          x,
          y,
        });
        await settle();
      }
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
