import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../helpers/environment.ts';
import { pasted } from '../helpers/keys.ts';
import { BIN, openTerminal } from '../helpers/terminal.ts';

const THRUST = ['--load', path.resolve('fixtures/boards/one-thrust.avz')];
const SHELL = { program: 'bash', env: { PS1: 'shell$ ' } };
const GAME = `"${process.execPath}" "${BIN}"`;

const escapeCodes = (output) => output.split('\x1b').slice(1);
const clears = (output) => escapeCodes(output).filter((code) => /^(\[[0-3]?J|c)/.test(code));

function expectGivenBack({ screen, output }) {
  expect(screen.buffer.active.type).toBe('normal');
  expect(screen.modes).toMatchObject({ mouseTrackingMode: 'none', bracketedPasteMode: false });
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
}

async function openGame(args = THRUST, options = {}) {
  const terminal = openTerminal(args, options);
  await terminal.sees('Esc menu');
  return terminal;
}

describe.skipIf(process.platform === 'win32')('in a real terminal', () => {
  test('a shared line is left in the terminal', async () => {
    const terminal = await openGame(['puzzle', '41']);
    terminal.press('share', 'Enter');
    await terminal.sees('alien-vs-zombie puzzle');
    terminal.press('CtrlC');
    await terminal.exited();
    expectGivenBack(terminal);
    expect(terminal.text()).toMatch(/^alien-vs-zombie puzzle z\w+$/m);
  });

  test('an Enter in the same read as a Down takes the choice that Down has selected', async () => {
    const terminal = openTerminal([]);
    await terminal.sees('Tutorial');
    terminal.press('Down');
    await terminal.sees('> Classic');
    terminal.press('Down', 'Enter');
    await terminal.sees('Which alien?');
  });

  test('a whole game, from the title to victory and out, even with CI set', async () => {
    const terminal = openTerminal([], { env: { CI: 'true' } });
    await terminal.sees('Tutorial');
    terminal.press('Down', 'Enter', 'difficulty easy', 'Enter', 'start', 'Enter');
    for (let turn = 1; !terminal.text().includes('Play again?'); turn++) {
      await terminal.sees(`turn ${turn},`);
      terminal.press('*', 'Enter', ' ');
      await terminal.until(() =>
        expect(terminal.text()).toMatch(new RegExp(`turn ${turn + 1},|Play again`)),
      );
    }
    expect(terminal.text()).toContain('Every zombie is defeated');
    terminal.press('no', 'Enter', 'quit', 'Enter');
    expect(await terminal.exited()).toMatchObject({ exitCode: 0 });
    expectGivenBack(terminal);
    expect(terminal.text().trim()).toBe('');
  });

  test.each(['CtrlC', 'SIGTERM', 'SIGHUP', 'SIGXCPU', 'SIGKILL'])(
    'after %s in the middle of a move, the game can be continued',
    async (how) => {
      const terminal = await openGame([...THRUST, '--speed', 'slow']);
      terminal.press('Right');
      await terminal.sees('any key skips');
      await terminal.until(() =>
        expect(
          fs.readdirSync(path.join(terminal.folder, 'data/alien-vs-zombie/autosaves')).join(),
        ).toContain('.avz'),
      );
      if (how === 'CtrlC') terminal.press(how);
      else terminal.child.kill(how);
      await terminal.exited();
      if (how !== 'SIGKILL') expectGivenBack(terminal);
      expect(terminal.text().includes('Your game is kept')).toBe(how !== 'SIGKILL');

      const next = openTerminal([], { folder: terminal.folder });
      await next.sees('> Continue');
      next.press('Enter');
      await next.sees('turn 2, seed');
      await next.until(() => expect(next.text()).toMatch(/1 Zombie +50 /));
    },
  );

  test('a thrown error is readable afterwards', async () => {
    const sabotage = "data:text/javascript,process.on('SIGUSR2',()=>{throw(Error('boom'))})";
    const terminal = await openGame(THRUST, { env: { NODE_OPTIONS: `--import=${sabotage}` } });
    terminal.child.kill('SIGUSR2');
    expect(await terminal.exited()).toMatchObject({ exitCode: 70 });
    expectGivenBack(terminal);
    expect(terminal.text()).toContain('Error: boom');
    expect(terminal.text()).toContain('stopped on a bug');
  });

  test('Ctrl-Z gives a usable shell, fg a full redraw, and leaving the earlier screen', async () => {
    const terminal = openTerminal(['--norc'], SHELL);
    terminal.press(`stty -g > before; ${GAME} --seed z`, 'Enter');
    await terminal.sees('Esc menu');
    terminal.press('CtrlZ');
    await terminal.sees('Stopped');
    expect([terminal.screen.buffer.active.type, terminal.screen.modes.mouseTrackingMode]).toEqual([
      'normal',
      'none',
    ]);
    terminal.press('echo $((6 * 7))', 'Enter');
    await terminal.sees('\n42');
    terminal.resize(100, 30);
    terminal.press('fg; stty -g | cmp - before && echo same-$((1 + 1))', 'Enter');
    await terminal.until(() => expect(terminal.text().split('\n').at(-1)).toContain('Esc menu'));
    terminal.press('Tab');
    await terminal.sees('STEER');
    terminal.press('CtrlC');
    await terminal.sees('same-2');
    expect(terminal.text()).toContain('\n42');
  });

  test('a game that is suspended can be killed', async () => {
    const terminal = openTerminal(['--norc'], SHELL);
    terminal.press(`${GAME} --seed z`, 'Enter');
    await terminal.sees('Esc menu');
    terminal.press('CtrlZ');
    await terminal.sees('Stopped');
    terminal.press(
      'kill %1; while kill -0 %1 2>/dev/null; do sleep 0.1; jobs >/dev/null; done; echo gone-$((1 + 1))',
      'Enter',
    );
    await terminal.sees('gone-2');
  });

  test('a relative XDG_DATA_HOME is ignored', async () => {
    const terminal = await openGame([...THRUST, '--speed', 'instant'], {
      env: { XDG_DATA_HOME: 'here' },
    });
    terminal.press('Up');
    await terminal.sees('turn 2');
    await terminal.until(() =>
      expect(fs.readdirSync(terminal.folder)).toEqual([
        process.platform === 'darwin' ? 'Library' : '.local',
      ]),
    );
  });

  test('resizing during a move gives a clean frame at each size', async () => {
    const terminal = await openGame([...THRUST, '--speed', 'slow'], { cols: 120, rows: 30 });
    terminal.press('Right');
    await terminal.sees('any key skips');
    terminal.resize(40, 30);
    await terminal.until(() =>
      expect(terminal.text().trim().replaceAll(/\s+/g, ' ')).toMatch(
        /^The game needs 66x15.*Ctrl-C\.$/,
      ),
    );
    terminal.resize(120, 30);
    await terminal.sees('ALIEN');
    terminal.press(' ');
    await terminal.sees('turn 2');
    await terminal.until(() => {
      const rows = terminal.text().split('\n');
      expect([
        rows[0].includes('ALIEN'),
        rows.filter((row) => row.includes('Ctrl-C')),
        rows.at(-1).includes('Esc menu'),
      ]).toEqual([true, [], true]);
    });
  });

  test.each([
    [THRUST, 24],
    [['--rows', '99', '--columns', '99', '--zombies', '9', '--seed', 'a'], 15],
  ])('a move never clears the screen or touches the scrollback', async (args, rows) => {
    const terminal = await openGame([...args, '--speed', 'fast'], { rows });
    terminal.press('Right');
    await terminal.sees('turn 2');
    await terminal.sees('Esc menu');
    expect([clears(terminal.output), terminal.screen.buffer.normal.length]).toEqual([[], rows]);
  });

  test.each([
    [{ NO_COLOR: '1' }, /^\[[\d;]*\b([349]\d|10\d)\b[\d;]*m/],
    [{ FORCE_COLOR: '0' }, /^\[38;/],
    [{ TERM: 'xterm' }, /^\[38;/],
    [{ TERM: 'linux', LANG: 'C' }, /^\[(38;|9\dm)/],
  ])(
    'with %j it sends no codes beyond that, and the route and cursor stay distinct',
    async (env, beyond) => {
      const terminal = await openGame(THRUST, { env });
      terminal.press('!', 'Tab', 'Right');
      await terminal.sees('[>]');
      expect(escapeCodes(terminal.output).filter((code) => beyond.test(code))).toEqual([]);
      expect(terminal.text()).toMatch(/[━-] v /);
      terminal.press('x');
      await terminal.until(() =>
        expect(terminal.screen.buffer.active).toMatchObject({ cursorX: 4, cursorY: 22 }),
      );
      expect(/^\p{ASCII}*$/u.test(terminal.output)).toBe(env.LANG === 'C');
    },
  );

  test.each([
    [{ TERM: 'tmux-256color' }, '48;5;'],
    [{ TERM: 'alacritty' }, '48;5;'],
    [{ COLORTERM: 'truecolor', TMUX: 'yes' }, '48;2;'],
    [{ LANG: 'ja_JP.UTF-8' }, '48;5;'],
  ])('with %j it has pixels', async (env, code) => {
    const terminal = await openGame(THRUST, { env });
    await terminal.until(() => expect(terminal.output).toContain(code));
  });

  test.each([{ TERM: 'dumb' }, { INK_SCREEN_READER: 'true' }])(
    '%j gets plain mode',
    async (env) => {
      const terminal = openTerminal(THRUST, { env });
      await terminal.sees('If you go right');
      terminal.press('\x04');
      expect(await terminal.exited()).toMatchObject({ exitCode: 0 });
      expect(escapeCodes(terminal.output)).toEqual([]);
    },
  );

  test('hasty typing is the same as careful typing', async () => {
    const terminal = await openGame();
    terminal.press(
      'junk',
      'CtrlU',
      'ARROW 5 7 LEFTxy',
      '\x7f',
      '\x08',
      'Enter',
      'save ',
      pasted('é 游戏.avz\n'),
      'Enter',
      'right',
      'Enter',
      ' ',
    );
    await terminal.sees('Every zombie is defeated');
    expect(fs.readdirSync(terminal.folder)).toContain('é 游戏.avz');
  });

  test('a click turns an arrow, and --no-mouse leaves the mouse alone', async () => {
    const terminal = await openGame();
    terminal.press('\x1b[<0;42;16M', '\x1b[<0;42;16m');
    await terminal.sees('•▼]');
    expect(terminal.screen.modes.mouseTrackingMode).toBe('any');
    const { output } = await openGame([...THRUST, '--no-mouse']);
    expect([output.includes('?1000h'), output.includes('?1007l')]).toEqual([false, true]);
  });

  test('a click ends an animation, and does nothing else', async () => {
    const terminal = await openGame([...THRUST, '--speed', 'slow']);
    terminal.press('Up', '\x1b[<0;42;16M');
    await terminal.sees('turn 2');
    expect([terminal.output.includes("Zombies'"), terminal.text().includes('Bksp')]).toEqual([
      false,
      false,
    ]);
  });

  test('a save that runs out of room leaves the older file whole', async () => {
    const folder = scratchFolder();
    fs.writeFileSync(path.join(folder, 'old.avz'), 'older');
    const terminal = openTerminal(['-c', `ulimit -f 1; exec ${GAME} --rows 99`], {
      program: 'bash',
      folder,
    });
    await terminal.sees('Esc menu');
    terminal.press('save old.avz', 'Enter', 'y', 'Enter');
    await terminal.sees('Cannot save old.avz');
    expect(fs.readFileSync(path.join(folder, 'old.avz'), 'utf8')).toBe('older');
  });

  test('with an unusable home the game warns and plays on', async () => {
    const terminal = await openGame([...THRUST, '--speed', 'instant'], {
      rows: 60,
      env: { XDG_DATA_HOME: '/dev/null/nowhere' },
    });
    await terminal.sees('Progress may not be kept');
    terminal.press('Up');
    await terminal.sees('turn 2');
    expect(terminal.text().match(/Progress may not/g)).toHaveLength(1);
  });

  test('without any home the game warns and starts', async () => {
    const homeless =
      "data:text/javascript,(await(import('node:os'))).default.homedir=()=>{throw(Error())}";
    const terminal = await openGame(THRUST, { env: { NODE_OPTIONS: `--import=${homeless}` } });
    expect(terminal.text()).toContain('Progress may not be kept');
  });

  test("the card game's closing words stay in the terminal, as text", async () => {
    const terminal = openTerminal(['cards']);
    await terminal.sees('your name?');
    terminal.press(pasted('Zoë\x1b[5m'), 'Enter', 'q', 'Enter');
    await terminal.exited();
    expect(terminal.text().trim()).toBe('Goodbye Zoë?[5m!');
  });
});
