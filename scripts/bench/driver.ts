import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { OutputReader, WITHOUT_IMAGES } from './terminals.ts';

/** The game ends every frame with this code, which tells the terminal to show it. */
const FRAME_END = '\x1b[?2026l';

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
  /** How many frames have been painted. */
  frames = 0;
  bytes = 0;
  readonly screen: xterm.Terminal;
  private readonly folder = fs.mkdtempSync(path.join(os.tmpdir(), 'avz-bench-'));
  private readonly child: pty.IPty;
  private readonly exit: Promise<unknown>;
  private readonly reader: OutputReader;
  private lastOutputAt = 0;
  private onFrame: ((arrivedAt: number) => void) | undefined;

  constructor(args: string[], cols = 80, rows = 24, terminal = WITHOUT_IMAGES) {
    const env = {
      TERM: 'xterm-256color',
      COLORTERM: 'truecolor',
      LANG: 'C.UTF-8',
      HOME: this.folder,
      XDG_DATA_HOME: this.folder,
    };
    this.child = pty.spawn(process.execPath, args, { cols, rows, cwd: this.folder, env });
    this.screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.reader = new OutputReader(terminal);
    const { bytesPerSecond } = terminal;
    let link = Promise.resolve();
    let dueAt = 0;
    this.child.onData((data) => {
      if (!bytesPerSecond) return this.receive(data);
      dueAt =
        Math.max(dueAt, performance.now()) + (Buffer.byteLength(data) / bytesPerSecond) * 1000;
      link = Promise.all([link, sleep(dueAt - performance.now())]).then(() => this.receive(data));
    });
    this.exit = new Promise((resolve) => this.child.onExit(resolve));
  }

  /** Resolves with the moment at which the next frame with that text on it has arrived. */
  until(text = ''): Promise<number> {
    const since = performance.now();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`Waited in vain for "${text}" on:\n${this.text()}`)),
        TIMEOUT_MS,
      );
      this.onFrame = (arrivedAt) => {
        if (arrivedAt < since || !this.text().includes(text)) return;
        clearTimeout(timer);
        resolve(arrivedAt);
      };
    });
  }

  /** Resolves with the milliseconds from the keys to the next frame with that text on it. */
  async press(keys: string, text = ''): Promise<number> {
    const start = performance.now();
    const painted = this.until(text);
    this.child.write(keys);
    return (await painted) - start;
  }

  /** Resolves when nothing has been painted for a while. */
  async rest(): Promise<void> {
    while (performance.now() - this.lastOutputAt < REST_MS) await sleep(20);
  }

  /** Sends the keys of a move, and waits until its animation is over. Resolves with the milliseconds. */
  async playRound(keys: string): Promise<number> {
    const start = performance.now();
    await this.press(keys, 'any key');
    return (await this.until('Esc')) - start;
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

  private receive(data: string): void {
    const arrivedAt = performance.now();
    this.lastOutputAt = arrivedAt;
    this.bytes += Buffer.byteLength(data);
    const { text, replies } = this.reader.read(data);
    if (replies) this.child.write(replies);
    const frames = text.split(FRAME_END).length - 1;
    this.frames += frames;
    this.screen.write(text, () => frames > 0 && this.onFrame?.(arrivedAt));
  }

  private text(): string {
    const { active } = this.screen.buffer;
    return Array.from({ length: this.screen.rows }, (_, y) =>
      active.getLine(y)?.translateToString(),
    ).join('\n');
  }
}
