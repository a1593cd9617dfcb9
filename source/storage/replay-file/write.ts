import type { Position } from '../../engine/position.ts';
import { SIGNATURE } from '../board-file/document.ts';
import { ACTION_LINE } from './actions.ts';
import { changeLines } from './changes.ts';
import { Glossary } from './definitions.ts';
import { EVENT_LINE } from './events.ts';
import { positionLines } from './positions.ts';
import type { Captions, RecordedAction, Situation, TurnOpening } from './recording.ts';
import { CAPTIONS, openingLines } from './turns.ts';
import { checkAfter, quoteText } from './words.ts';

export const REPLAY_VERSION = 2;
export const REPLAY_HEADER = `${SIGNATURE} replay ${REPLAY_VERSION}`;
export const REPLAY_END = 'finish\n';

/** An earlier recording for a replay to continue. */
export interface EarlierText {
  /** A replay without its last line. */
  readonly text: string;
  readonly missing: string | undefined;
}

/** Writes a game down as it is played. Its text only ever grows at the end. */
export class ReplayWriter {
  /**
   * The text so far, a piece for each action. It lacks only `REPLAY_END`. It is kept as bytes,
   * because V8 lets its heap grow to about four times the strings that it holds.
   */
  readonly pieces: Buffer[] = [];
  bytes = 0;
  readonly missing: string | undefined;

  private lines: string[] = [];
  private readonly glossary = new Glossary((line) => this.lines.push(line));
  private check: string;
  private position: Position | undefined;
  private captions: Captions | undefined;
  private save: readonly string[] = [];

  /** The starting situation is written in full, so the earlier text never has to be parsed. */
  constructor(start: Situation, opening: TurnOpening, earlier: Partial<EarlierText> = {}) {
    const { text, missing } = earlier;
    this.missing = missing;
    this.check = text?.trimEnd().split(' ').at(-1) ?? '';
    this.append(text ?? `${REPLAY_HEADER}\n`);
    this.lines.push(missing && !text ? `start missing ${quoteText(missing)}` : 'start');
    this.closeBlock(start, opening);
  }

  get text(): string {
    return Buffer.concat(this.pieces).toString() + REPLAY_END;
  }

  /** Records an action. If it ended the turn, `opening` describes the next one. */
  add({ action, steps, after }: RecordedAction, opening: TurnOpening | undefined): void {
    this.write([ACTION_LINE.write(action, this.glossary)]);
    for (const { event, position } of steps) {
      this.write([EVENT_LINE.write(event, this.glossary)]);
      this.writePosition(position);
    }
    if (steps.length > 0) this.write(['then']);
    this.closeBlock(after, opening);
  }

  private closeBlock({ position, captions }: Situation, opening: TurnOpening | undefined): void {
    this.writePosition(position);
    this.write(changeLines('show', CAPTIONS, [this.captions, captions], this.glossary));
    this.captions = captions;
    if (opening) this.write(openingLines(opening, this.save, this.glossary));
    this.save = opening?.save ?? this.save;
    this.check = checkAfter(this.check, this.lines);
    this.append(`${this.lines.join('\n')}\ncheck ${this.check}\n`);
    this.lines = [];
  }

  private writePosition(position: Position): void {
    this.write(positionLines(this.position, position, this.glossary));
    this.position = position;
  }

  /** Making the lines has already written the definitions that they name, so those come first. */
  private write(lines: readonly string[]): void {
    for (const line of lines) this.lines.push(line);
  }

  private append(text: string): void {
    const piece = Buffer.from(text);
    this.pieces.push(piece);
    this.bytes += piece.length;
  }
}
