import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';

/** Ink ends every frame with this code, which tells the terminal to show it. */
export const FRAME_END = '\x1b[?2026l';

const TIMEOUT_MS = 60_000;
const REST_MS = 500;

export interface Probe {
  readonly frames: number[];
  readonly cpuMs: number;
  readonly rssMb: number;
  readonly peakMb: number;
}

/** Node in a real pseudo-terminal, with a data folder of its own. */
export class Driver {
  readonly startedAt = performance.now();
  /** All that was written since the last key. */
  output = '';
  private readonly folder = fs.mkdtempSync(path.join(os.tmpdir(), 'avz-bench-'));
  private readonly child: pty.IPty;
  private readonly exit: Promise<unknown>;
  private lastOutputAt = 0;
  private onOutput: ((data: string) => void) | undefined;

  constructor(args: string[], cols = 80, rows = 24) {
    const env = {
      TERM: 'xterm-256color',
      COLORTERM: 'truecolor',
      LANG: 'C.UTF-8',
      HOME: this.folder,
      XDG_DATA_HOME: this.folder,
    };
    this.child = pty.spawn(process.execPath, args, { cols, rows, cwd: this.folder, env });
    this.child.onData((data) => {
      this.output += data;
      this.lastOutputAt = performance.now();
      this.onOutput?.(data);
    });
    this.exit = new Promise((resolve) => this.child.onExit(resolve));
  }

  /** Resolves with the moment at which the text arrives. */
  until(text: string): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () =>
          reject(
            new Error(
              `Waited in vain for ${JSON.stringify(text)} in ${JSON.stringify(this.output.slice(-600))}`,
            ),
          ),
        TIMEOUT_MS,
      );
      // Searching all the output each time would read so slowly that the game had to wait.
      let latest = '';
      this.onOutput = (data) => {
        latest = latest.slice(-text.length) + data;
        if (!latest.includes(text)) return;
        clearTimeout(timer);
        resolve(performance.now());
      };
      this.onOutput(this.output);
    });
  }

  /** Resolves with the milliseconds from the keys to the text, or else to the next frame. */
  async press(keys: string, text = FRAME_END): Promise<number> {
    this.output = '';
    const start = performance.now();
    this.child.write(keys);
    return (await this.until(text)) - start;
  }

  /** Resolves with the milliseconds from the keys to the first frame, and to the last before a rest. */
  async pressAndSettle(keys: string): Promise<{ first: number; last: number }> {
    const start = performance.now();
    const first = await this.press(keys);
    while (performance.now() - this.lastOutputAt < REST_MS) await sleep(20);
    return { first, last: this.lastOutputAt - start };
  }

  /** Sends the keys of a move, and waits until its animation is over. */
  async playRound(keys: string): Promise<void> {
    await this.press(keys, 'any key');
    this.output = '';
    await this.until('Esc');
  }

  /** Reads nothing for a while, as a slow terminal would. */
  async stall(milliseconds: number): Promise<void> {
    this.child.pause();
    await sleep(milliseconds);
    this.child.resume();
  }

  /** For a game that was started with the probe. */
  async probe(): Promise<Probe> {
    const file = path.join(this.folder, 'probe.json');
    fs.rmSync(file, { force: true });
    this.child.kill('SIGUSR2');
    while (!fs.existsSync(file)) await sleep(5);
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  }

  /** Resolves with the moment at which the program has ended by itself. */
  async ended(): Promise<number> {
    await this.exit;
    const at = performance.now();
    fs.rmSync(this.folder, { recursive: true, force: true });
    return at;
  }

  async close(): Promise<void> {
    // Not killed outright, since Node writes its cache of compiled code as it exits.
    this.child.kill('SIGTERM');
    await this.ended();
  }
}
