import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

const SIZE = { cols: 80, rows: 24 };
const TIMEOUT_MS = 30_000;

export function hasWine() {
  return spawnSync('wine', ['--version']).status === 0;
}

/** Waits until `look` returns a value. On a timeout, `describe` supplies the error's text. */
export async function until(look, describe) {
  for (const end = Date.now() + TIMEOUT_MS; Date.now() < end; await sleep(50)) {
    const found = look();
    if (found) return found;
  }
  throw new Error(describe());
}

/** A Windows 10 of its own in a folder, in which Windows' Node can be run. */
export class Wine {
  #folder;
  #env;
  #terminals = [];

  constructor(folder) {
    this.#folder = folder;
    this.#env = {
      PATH: process.env.PATH,
      HOME: folder,
      // Wine takes the encoding of the terminal and of file names from this variable.
      LC_ALL: 'C.UTF-8',
      WINEPREFIX: path.join(folder, 'prefix'),
      WINEDEBUG: '-all',
      // No offer to download .NET or a browser engine, and no entries in the desktop's menu.
      WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    };
    fs.mkdirSync(folder);
    execFileSync('wine', ['winecfg', '-v', 'win10'], { env: this.#env, stdio: 'ignore' });
  }

  /** Where a `C:\` path is on this machine. */
  hostPath(windowsPath) {
    return path.join(this.#env.WINEPREFIX, 'drive_c', ...windowsPath.split('\\').slice(1));
  }

  /** Input and output are files, since Node cannot open Wine's pipes. */
  runRedirected(command, input = '') {
    const [inFile, outFile] = ['in', 'out'].map((name) => path.join(this.#folder, name));
    fs.writeFileSync(inFile, input);
    const [stdin, stdout] = [fs.openSync(inFile), fs.openSync(outFile, 'w')];
    const { status } = spawnSync('wine', command, {
      cwd: this.hostPath('C:'),
      env: this.#env,
      stdio: [stdin, stdout, stdout],
      timeout: TIMEOUT_MS,
    });
    for (const descriptor of [stdin, stdout]) fs.closeSync(descriptor);
    return { status, output: fs.readFileSync(outFile, 'utf8') };
  }

  /** Runs Node in Wine's console. */
  openTerminal([node, ...args]) {
    const copy = path.join(this.#folder, `output-${this.#terminals.length}`);
    fs.writeFileSync(copy, '');
    const preload = ['--require', 'C:\\tools\\copy-output.cjs'];
    const child = pty.spawn('wine', [node, ...preload, ...args], {
      ...SIZE,
      cwd: this.hostPath('C:'),
      env: { ...this.#env, OUTPUT_COPY: `Z:${copy}` },
    });
    this.#terminals.push(new Terminal(child, copy));
    return this.#terminals.at(-1);
  }

  /** Ends every program in this Wine folder, and leaves other instances of Wine alone. */
  async shutDown() {
    // Programs go first: Wine's Explorer can hang for good if its server is killed under it.
    spawnSync('wine', ['wineboot', '--kill'], { env: this.#env, stdio: 'ignore' });
    spawnSync('wineserver', ['--kill'], { env: this.#env });
    for (const terminal of this.#terminals) await terminal.exited();
  }
}

class Terminal {
  screen = new xterm.Terminal({ ...SIZE, allowProposedApi: true, convertEol: true });
  #child;
  #copy;
  #shown = 0;
  #exit;

  constructor(child, copy) {
    this.#child = child;
    this.#copy = copy;
    child.onExit((exit) => {
      this.#exit = exit;
    });
  }

  /** All that the program has written. */
  get output() {
    return fs.readFileSync(this.#copy, 'utf8');
  }

  text() {
    const { active } = this.screen.buffer;
    return Array.from({ length: SIZE.rows }, (_, row) =>
      active.getLine(active.viewportY + row).translateToString(true),
    ).join('\n');
  }

  type(keys) {
    this.#child.write(keys);
  }

  sees(text) {
    return until(
      () => {
        void this.#catchUp();
        return this.text().includes(text);
      },
      () => `"${text}" is not on the screen:\n${this.text()}`,
    );
  }

  /** Resolves with the exit status. */
  async exited() {
    const { exitCode } = await until(
      () => this.#exit,
      () => `It has not ended:\n${this.text()}`,
    );
    await this.#catchUp();
    return exitCode;
  }

  #catchUp() {
    const fresh = fs.readFileSync(this.#copy).subarray(this.#shown);
    this.#shown += fresh.length;
    return new Promise((resolve) => this.screen.write(fresh, resolve));
  }
}
