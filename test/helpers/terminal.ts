import fs from 'node:fs';
import path from 'node:path';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from './environment.ts';
import { QUESTIONS } from './image-terminals.ts';
import { keysOf } from './keys.ts';

export const BIN = path.resolve('dist/launch.cjs');

/** Runs the built game, or another program, in a real pseudo-terminal with a folder of its own. */
export function openTerminal(
  args,
  {
    cols = 80,
    rows = 24,
    env = {},
    folder = scratchFolder(),
    program = undefined,
    answers = true,
    /** Gives the reply to a question in place of the emulator, if there is one. */
    reply = undefined,
  } = {},
) {
  const screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const child = pty.spawn(program ?? process.execPath, program ? args : [BIN, ...args], {
    cols,
    rows,
    cwd: folder,
    env: {
      PATH: process.env.PATH,
      TERM: 'xterm-256color',
      LANG: 'C.UTF-8',
      HOME: folder,
      XDG_DATA_HOME: path.join(folder, 'data'),
      ...env,
    },
  });
  // While this end is open, the last output is not lost to the hang-up when the program exits.
  const held = fs.openSync(child.ptsName, fs.constants.O_RDWR | fs.constants.O_NOCTTY);
  onTestFinished(() => fs.closeSync(held));
  let exit: unknown;
  const terminal = {
    child,
    screen,
    folder,
    /** Every byte that the program has written. */
    output: '',
    text() {
      const { active } = screen.buffer;
      return Array.from({ length: screen.rows }, (_, y) =>
        active.getLine(active.viewportY + y).translateToString(true, 0, screen.cols),
      ).join('\n');
    },
    /** All in one write, as from a fast typist over ssh. */
    press: (...keys) => child.write(keys.flatMap(keysOf).join('')),
    until: (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 }),
    sees: (text) =>
      terminal.until(() => {
        if (!terminal.text().includes(text)) {
          throw new Error(`"${text}" is not on the screen:\n${terminal.text()}`);
        }
      }),
    resize(width, height) {
      screen.resize(width, height);
      child.resize(width, height);
    },
    async exited() {
      await vi.waitUntil(() => exit, { timeout: 30_000, interval: 10 });
      await new Promise((resolve) => screen.write('', resolve));
      return exit;
    },
  };
  let heard = 0;
  child.onData((data) => {
    let end = heard;
    terminal.output += data;
    screen.write(data);
    if (!reply) return;
    for (const { 0: question, index } of terminal.output.slice(heard).matchAll(QUESTIONS)) {
      child.write(reply(question) ?? '');
      end = heard + index + question.length;
    }
    heard = end;
  });
  if (answers && !reply) screen.onData((reply) => child.write(reply));
  child.onExit((event) => {
    exit = event;
  });
  onTestFinished(() => exit || child.kill('SIGKILL'));
  return terminal;
}
