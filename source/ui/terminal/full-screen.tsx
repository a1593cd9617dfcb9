import { Writable } from 'node:stream';
import { render } from 'ink';
import type { ReactNode } from 'react';
import type { Frontend } from '../../flow/frontend.ts';
import { printable, toAscii } from '../../flow/printable.ts';
import { App } from '../App.tsx';
import { Compositor } from '../compositor/compositor.ts';
import { Input } from '../input/input.ts';
import { ScreenStore } from '../store.ts';
import { type Capabilities, canShowPixels } from '../theme/theme.ts';
import { Display } from './display.ts';
import { KeyStream } from './key-stream.ts';
import { TerminalModes } from './modes.ts';
import { Replies } from './replies.ts';
import { TerminalImages } from './terminal-images.ts';
import { WheelBursts } from './wheel-bursts.ts';

const { stdin, stdout } = process;
const write = (codes: string): void => void stdout.write(codes);
/** Writes a block in the corner, asks where that has left the cursor, and wipes it. */
const MEASURE_BLOCK = '▄\x1b[6n\r\x1b[K';
const BLOCK_REPORTS = { narrow: '\x1b[1;2R', wide: '\x1b[1;3R' };
const FOCUS_GAINED = '\x1b[I';
/** While suspended, the game has no handler for the stop signal, or for those that end a stopped job. */
const LEFT_TO_THE_SYSTEM = ['SIGTSTP', 'SIGTERM', 'SIGHUP', 'SIGINT'] as const;

/** Runs the game on the alternate screen. However it ends, the terminal is given back as it was. */
export class FullScreen {
  private readonly store = new ScreenStore();
  private capabilities: Capabilities;
  private isMeasuring: boolean;
  /** While leaving, nothing is drawn, since each image needs a reply. Keys are ignored, as they would act unseen. */
  private isLeaving = false;
  private readonly modes = new TerminalModes();
  private readonly input = new Input(this.store);
  private ink: ReturnType<typeof render> | undefined;
  private readonly replies = new Replies(write);
  private readonly images = new TerminalImages(this.replies, () =>
    this.learn({ imageSupport: this.images.support, imagePainter: this.images.painter }),
  );
  private readonly display = new Display(write, this.replies);
  private readonly compositor = new Compositor((screenful) => {
    if (this.modes.isTaken && !this.isLeaving) this.display.show(screenful);
  });
  /** Ink renders to this stream in place of the terminal. It takes its width from `columns`. */
  private readonly frames = Object.assign(
    new Writable({
      decodeStrings: false,
      write: (frame: string, _, done) => {
        this.compositor.setText(frame);
        done();
      },
    }),
    { columns: 0 },
  );

  constructor(capabilities: Capabilities) {
    this.isMeasuring = !capabilities.isAscii;
    this.store.canUseMouse = capabilities.hasMouse !== false;
    this.store.sendsWheelAsKeys = capabilities.sendsWheelAsKeys === true;
    this.capabilities = capabilities;
    // In a locale where blocks are often wide, use ASCII until the terminal has reported their width.
    this.learn({ isAscii: capabilities.isAscii || capabilities.mayHaveWideBlocks === true });
  }

  async run(play: (frontend: Frontend) => Promise<void>): Promise<void> {
    process.on('exit', () => this.close());
    try {
      await new Promise<void>((resolve, reject) => {
        process.on('uncaughtException', reject);
        this.takeTerminal();
        // The flow goes before Ink, so that the first frame already shows something.
        play(this.store).then(resolve, reject);
        this.open(resolve).catch(reject);
      });
    } finally {
      await this.prepareToLeave();
      this.close();
    }
  }

  /** Stops drawing, and takes in the replies that are still on their way. */
  async prepareToLeave(): Promise<void> {
    this.isLeaving = true;
    this.display.forget();
    await this.replies.settle();
  }

  private takeTerminal(): void {
    this.modes.take();
    if (this.isMeasuring) write(MEASURE_BLOCK);
    if (!this.capabilities.mayHaveImages) return;
    const loadImages = (): Promise<void> => this.images.loadIfNeeded(this.store.view);
    this.store.imageSupport = this.images.probe();
    this.store.imageSupport.then(loadImages);
    this.store.subscribe(loadImages);
  }

  /** Rejects if a screen fails to render. */
  private open(leave: () => void): Promise<unknown> {
    const keys = new KeyStream({
      onMouse: (event) => this.input.mouse(event),
      onPaste: (text) => this.input.paste(text),
      isDeaf: () => this.isLeaving,
      onOther: (token) => this.replies.hear(token),
      controls: new Map([
        [BLOCK_REPORTS.narrow, () => this.finishMeasuring({ isAscii: false })],
        [BLOCK_REPORTS.wide, () => this.finishMeasuring({ isAscii: true })],
        [FOCUS_GAINED, () => this.redraw()],
        ['\x03', leave],
        ['\x0c', () => this.redraw()],
        ['\x1a', () => this.suspend()],
      ]),
    });
    const bursts = new WheelBursts((input) => keys.push(input));

    const followMouseOption = (): void => this.modes.setReports('mouse', this.store.view.hasMouse);
    followMouseOption();
    this.store.subscribe(followMouseOption);

    stdout.on('resize', () => this.redraw());
    // Node tells of a resize only if the rows or columns change, and a new font may keep both.
    process.on('SIGWINCH', () => this.isLeaving || this.images.measureAgain());
    if (process.platform !== 'win32') {
      process.on('SIGTSTP', this.suspend).on('SIGCONT', () => this.resume());
    }
    this.ink = render(this.tree(), {
      stdin: keys as unknown as NodeJS.ReadStream,
      stdout: this.frames as unknown as NodeJS.WriteStream,
      // In this mode Ink writes each frame whole and at once, with no cursor movement.
      debug: true,
      isScreenReaderEnabled: false,
      exitOnCtrlC: false,
      patchConsole: false,
    });
    stdin
      .setEncoding('utf8')
      .on('data', (input: string) => (this.store.view.hasMouse ? keys : bursts).push(input))
      .on('end', leave);
    return this.ink.waitUntilExit();
  }

  private close(): void {
    if (!this.modes.isTaken) return;
    this.ink?.unmount();
    this.giveTerminalBack();
    const words = [...this.store.view.warnings, ...this.store.exitLines]
      .map((line) => `${printable(line)}\n`)
      .join('');
    write(this.capabilities.isAscii ? toAscii(words) : words);
  }

  private giveTerminalBack(): void {
    this.display.clear();
    this.modes.restore();
  }

  /** Only the first report counts, since F3 with a modifier sends the same codes. */
  private finishMeasuring({ isAscii }: Pick<Capabilities, 'isAscii'>): void {
    const hasChanged = this.isMeasuring && isAscii !== this.capabilities.isAscii;
    this.isMeasuring = false;
    if (hasChanged) this.learn({ isAscii });
  }

  /** Takes in something new about the terminal. */
  private learn(news: Partial<Capabilities>): void {
    this.capabilities = { ...this.capabilities, ...news };
    this.store.canShowPixels = canShowPixels(this.capabilities);
    this.display.isAscii = this.capabilities.isAscii;
    this.display.images = this.images.protocol;
    this.modes.setReports('focus', this.images.protocol?.isForgetful === true);
    this.redraw();
  }

  private tree(): ReactNode {
    const { input, compositor, capabilities } = this;
    const screen = { width: stdout.columns || 80, height: stdout.rows || 24 };
    this.frames.columns = screen.width;
    return (
      <App input={input} compositor={compositor} capabilities={capabilities} screen={screen} />
    );
  }

  private redraw(): void {
    this.display.forget();
    this.ink?.rerender(this.tree());
  }

  /** Ctrl-Z. The whole process group stops, as `npm start` must for the shell to come back. */
  private readonly suspend = async (): Promise<void> => {
    if (process.platform === 'win32' || this.isLeaving) return;
    await this.prepareToLeave();
    this.giveTerminalBack();
    // The terminal is restored already. A handler that touched it from the background would stop the job again.
    const handlers = LEFT_TO_THE_SYSTEM.map(
      (signal) => [signal, process.listeners(signal)] as const,
    );
    for (const signal of LEFT_TO_THE_SYSTEM) process.removeAllListeners(signal);
    process.kill(0, 'SIGTSTP');
    for (const [signal, listeners] of handlers)
      for (const listener of listeners) process.on(signal, listener);
    this.isLeaving = false;
    this.resume();
  };

  private resume(): void {
    this.modes.restore();
    this.modes.take();
    // The window may have changed meanwhile, and Node looks again only on this signal.
    process.kill(process.pid, 'SIGWINCH');
    this.redraw();
  }
}
