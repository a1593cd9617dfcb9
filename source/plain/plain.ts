import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import {
  type Advice,
  type BoardScene,
  type Frontend,
  type Message,
  type NarratedSnapshot,
  type Page,
  QuitRequested,
  type Scene,
} from '../flow/frontend.ts';
import type { Help } from '../flow/help/topics.ts';
import { printable, toAscii } from '../flow/printable.ts';
import type { Question } from '../flow/question.ts';
import { describeBoard, numberedGrid } from '../flow/text/board.ts';
import { blockLines } from '../flow/text/pages.ts';
import { helpLines } from './help.ts';
import { withLineLimit } from './line-limit.ts';
import { menuLines, pageLines } from './lines.ts';

/** A longer line is not repeated in full. */
const MAX_ECHO = 2000;

export interface Streams {
  readonly input: Readable & { isTTY?: boolean };
  readonly output: Writable & { isTTY?: boolean };
}

/** The game as lines of text: no cursor movement, no delays, no escape codes. */
export class PlainFrontend implements Frontend {
  readonly canShowPixels = false;
  readonly imageSupport = Promise.resolve('none' as const);
  readonly showsThreatsByDefault = false;
  readonly isSkipping = false;
  private readonly output: Streams['output'];
  private readonly lines: AsyncIterator<string>;
  private readonly isAscii: boolean;
  /** A terminal shows what is typed by itself; a transcript needs it repeated. */
  private readonly isEchoed: boolean;
  private scene: Scene | undefined;
  private printed: BoardScene | undefined;
  private lastMenu = '';

  constructor({ input, output }: Streams, isAscii: boolean) {
    this.output = output;
    this.isAscii = isAscii;
    this.isEchoed = Boolean(input.isTTY && output.isTTY);
    this.lines = createInterface({
      input: withLineLimit(input),
      terminal: false,
      crlfDelay: Infinity,
    })[Symbol.asyncIterator]();
  }

  show(scene: Scene): void {
    this.scene = scene;
    if (scene.type !== 'page') return;
    this.printed = undefined;
    this.lastMenu = '';
    this.print(pageLines(scene));
  }

  say({ text }: Message): void {
    this.print([text]);
  }

  advise({ typed = [] }: Advice): void {
    for (const message of typed) this.say(message);
  }

  describe(board: BoardScene): void {
    this.announce(describeBoard(board));
  }

  announce(page: Page): void {
    this.print(pageLines(page));
  }

  warn(text: string): void {
    this.print([text]);
  }

  sayLast(text: string): void {
    this.print([text]);
  }

  async ask(question: Question): Promise<string> {
    if (question.expects === 'command') this.printBoard();
    this.printQuestion(question);
    if (this.isEchoed) this.output.write('> ');
    // Waiting here keeps memory flat when a script is faster than whatever reads the output.
    if (this.output.writableNeedDrain) {
      await new Promise((resolve) => this.output.once('drain', resolve));
    }
    const { value, done } = await this.lines.next();
    if (done) throw new QuitRequested();
    const line = value.replace(/^\uFEFF/, '');
    if (!this.isEchoed)
      this.print([`> ${line.length > MAX_ECHO ? `${line.slice(0, 100)}...` : line}`]);
    return line;
  }

  async play(steps: readonly NarratedSnapshot[]): Promise<void> {
    for (const [index, { event, position, message }] of steps.entries()) {
      if (message) this.print([message.text]);
      // The trail is about to grow back, so print the grid now or the player never sees the route.
      if (event.type === 'stop' && steps[index + 1]?.event.type === 'refill')
        this.print(numberedGrid(position));
    }
  }

  async read(page: Page | Help): Promise<void> {
    this.print(page.type === 'help' ? helpLines(page) : pageLines(page));
  }

  async showEnding({ blocks }: Page): Promise<undefined> {
    this.print(blocks.flatMap(blockLines));
  }

  // Printed text needs no pauses, highlights or settings, and stays after the game exits.
  async pause(): Promise<void> {}
  async linger(): Promise<void> {}
  aim(): void {}
  clearLog(): void {}
  printOnExit(): void {}
  configure(): void {}

  /** Prints the board only if it has changed, because a screen reader would read it all again. */
  private printBoard(): void {
    const { scene, printed } = this;
    if (scene?.type !== 'battle') return;
    if (scene.position === printed?.position && scene.showsThreats === printed.showsThreats) return;
    this.printed = scene;
    this.describe(scene);
  }

  private printQuestion(question: Question): void {
    const { text, defaultAnswer } = question;
    const menu = menuLines(question);
    if (menu.join() !== this.lastMenu) this.print(menu);
    this.lastMenu = menu.join();
    if (text) this.print([defaultAnswer ? `${text} [${defaultAnswer}]` : text]);
  }

  private print(lines: readonly string[]): void {
    const text = lines.map((line) => `${printable(line).trimEnd()}\n`).join('');
    if (text) this.output.write(this.isAscii ? toAscii(text) : text);
  }
}
