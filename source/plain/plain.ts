import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import {
  type Battle,
  type Beat,
  Leaving,
  listOf,
  type Note,
  type Page,
  type Port,
  type Question,
  type Scene,
} from '../flow/port.ts';
import { printable, toAscii } from '../flow/printable.ts';
import { boardInWords } from '../flow/words/board.ts';
import { choiceLines, pageLines } from './lines.ts';

export interface Streams {
  readonly input: Readable & { isTTY?: boolean };
  readonly output: Writable & { isTTY?: boolean };
}

/** The game as lines of text: no cursor movement, no delays, no escape codes. */
export class PlainPort implements Port {
  readonly isPlain = true;
  private readonly output: Streams['output'];
  private readonly lines: AsyncIterator<string>;
  private readonly isAscii: boolean;
  /** A terminal shows what is typed by itself; a transcript needs it repeated. */
  private readonly isEchoed: boolean;
  private scene: Scene | undefined;
  private printed: Battle | undefined;
  private lastMenu = '';

  constructor({ input, output }: Streams, isAscii: boolean) {
    this.output = output;
    this.isAscii = isAscii;
    this.isEchoed = Boolean(input.isTTY && output.isTTY);
    this.lines = createInterface({ input, terminal: false, crlfDelay: Infinity })[
      Symbol.asyncIterator
    ]();
  }

  show(scene: Scene): void {
    this.scene = scene;
    if (scene.is !== 'page') return;
    this.printed = undefined;
    this.lastMenu = '';
    this.print(pageLines(scene));
  }

  say({ text }: Note): void {
    this.print([text]);
  }

  async ask(question: Question): Promise<string> {
    if (question.wants === 'command') this.printBoard();
    this.printQuestion(question);
    if (this.isEchoed) this.output.write('> ');
    // Waiting here keeps memory flat when a script is faster than whatever reads the output.
    if (this.output.writableNeedDrain) {
      await new Promise((resolve) => this.output.once('drain', resolve));
    }
    const { value, done } = await this.lines.next();
    if (done) throw new Leaving();
    const line = value.replace(/^\uFEFF/, '');
    if (!this.isEchoed) this.print([`> ${line}`]);
    return line;
  }

  async play(beats: readonly Beat[]): Promise<void> {
    this.print(beats.flatMap(({ note }) => (note ? [note.text] : [])));
  }

  async read(page: Page): Promise<void> {
    this.print(pageLines(page));
  }

  // Text stays where it was printed, and has no speed.
  async pause(): Promise<void> {}
  clearLog(): void {}
  leaveBehind(): void {}
  configure(): void {}

  /** Only when there is something new on it: a screen reader would read it all again. */
  private printBoard(): void {
    const { scene, printed } = this;
    if (scene?.is !== 'battle') return;
    if (scene.position === printed?.position && scene.showsThreats === printed.showsThreats) return;
    this.printed = scene;
    this.print(pageLines(boardInWords(scene)));
  }

  private printQuestion(question: Question): void {
    const { text, usual } = question;
    const menu = choiceLines(listOf(question));
    if (menu.join() !== this.lastMenu) this.print(menu);
    this.lastMenu = menu.join();
    if (text) this.print([usual ? `${text} [${usual}]` : text]);
  }

  private print(lines: readonly string[]): void {
    const text = lines.map((line) => `${printable(line).trimEnd()}\n`).join('');
    if (text) this.output.write(this.isAscii ? toAscii(text) : text);
  }
}
