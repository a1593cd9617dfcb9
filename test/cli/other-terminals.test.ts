import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { KEYS } from '../helpers/keys.ts';
import { openTerminal } from '../helpers/terminal.ts';

const THRUST = ['--load', path.resolve('fixtures/boards/one-thrust.avz'), '--speed', 'instant'];
const ASCII = /^\p{ASCII}*$/u;

async function openGame(flags, options) {
  const terminal = openTerminal([...THRUST, ...flags], options);
  await terminal.sees('Esc menu');
  return terminal;
}

describe.skipIf(process.platform === 'win32')('in terminals of other kinds', () => {
  test.each(['ja_JP.UTF-8', 'en_US.UTF-8'])('with %s, wide blocks give ASCII', async (LANG) => {
    const terminal = await openGame([], { env: { LANG }, answers: false });
    expect(terminal.output).toContain('▄\x1b[6n');
    terminal.press('\x1b[1;3R', 'Tab');
    await terminal.sees('STEER');
    await terminal.until(() => expect(terminal.text()).toMatch(ASCII));
  });

  test('Alt-F3 is not taken for the report of a wide block', async () => {
    const terminal = await openGame([]);
    terminal.press('\x1b[1;3R', 'Tab');
    await terminal.sees('STEER');
    expect(terminal.text()).toContain('▄');
  });

  test('with --no-mouse, a burst moves through a menu as the wheel does', async () => {
    const terminal = openTerminal(['--no-mouse']);
    await terminal.sees('> Tutorial');
    terminal.press('Down');
    await terminal.sees('> Classic');
    // As keys, these would go round to the last row. The wheel stops at the top.
    terminal.press(KEYS.Up.repeat(3));
    await terminal.sees('> Tutorial');
  });

  test.each([{ TERM: 'xterm-kitty' }, { TERM_PROGRAM: 'vscode' }])(
    'with --no-mouse and %o, a lone Up only aims, and Enter goes',
    async (env) => {
      const terminal = await openGame(['--no-mouse', '--graphics', 'letters'], { env });
      terminal.press('Up');
      await terminal.sees('Enter go');
      expect(terminal.text()).toContain('turn 1');
      terminal.press('Enter');
      await terminal.sees('turn 2');
    },
  );

  test('there, a lone Up plays no round of cards', async () => {
    const terminal = openTerminal(['cards', '--no-mouse'], { env: { TERM_PROGRAM: 'vscode' } });
    await terminal.sees('your name?');
    terminal.press('J', 'o', 'Enter');
    await terminal.sees('Play game');
    terminal.press('p', 'Enter');
    await terminal.sees('Round 1 /');
    terminal.press('Up', 'z', 'Enter');
    await terminal.sees('"z"');
    expect(terminal.text()).toContain('Round 1 /');
  });

  test('the data folder and the folders above it are made for the user alone', async () => {
    const terminal = await openGame([]);
    terminal.press('Up');
    await terminal.sees('turn 2');
    terminal.press('CtrlC');
    await terminal.exited();
    const modes = ['data', 'data/alien-vs-zombie'].map(
      (name) => fs.statSync(path.join(terminal.folder, name)).mode & 0o777,
    );
    expect(modes).toEqual([0o700, 0o700]);
  });
});
