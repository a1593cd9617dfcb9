// The words around a board, and what is recorded as a turn begins.

import { type FileLine, MAX_LINES } from '../board-file/lines.ts';
import type { Properties } from './changes.ts';
import { DEFINITION, OBJECT } from './definitions.ts';
import {
  after,
  inOrder,
  listOf,
  NUMBER,
  optional,
  orNone,
  type Reading,
  TEXT,
  WORD,
  type Writing,
} from './fields.ts';
import type { Captions, Note, TurnOpening } from './recording.ts';
import { quoteText } from './words.ts';

export const CAPTIONS: Properties<Captions> = {
  title: ['title', TEXT],
  place: ['place', orNone(TEXT)],
  status: ['status', orNone(TEXT)],
  lesson: ['lesson', orNone(TEXT)],
  ground: ['ground', WORD],
  alien: ['alien', inOrder({ id: WORD, name: TEXT })],
  power: ['power', orNone(DEFINITION)],
  legend: ['legend', listOf(OBJECT)],
  traits: ['traits', orNone(listOf(DEFINITION))],
  upgrades: ['upgrades', orNone(listOf(DEFINITION))],
};

export const BLANK_CAPTIONS: Captions = {
  title: '',
  ground: '',
  alien: { id: '', name: '' },
  legend: [],
};

const TURN = inOrder<Pick<TurnOpening, 'battle' | 'edition'>>({
  battle: after('battle', NUMBER),
  edition: after('edition', NUMBER),
});

const NOTE = inOrder<Note>({ text: TEXT, brief: optional('brief', TEXT) });

export function openingLines(
  opening: TurnOpening,
  lastSave: readonly string[],
  writing: Writing,
): string[] {
  const { notes, result, save } = opening;
  return [
    `turn ${TURN.write(opening, writing)}`,
    ...notes.map((note) => `say ${NOTE.write(note, writing)}`),
    ...(result ? [result.title, ...result.lines] : []).map((text) => `result ${quoteText(text)}`),
    ...saveLines(lastSave, save),
  ];
}

/** Most of a save is unchanged from the last turn, so such lines are referred to by number. */
function saveLines(last: readonly string[], save: readonly string[]): string[] {
  const places = new Map(last.map((text, index) => [text, index]));
  const lines: string[] = [];
  for (let at = 0, count = 1; at < save.length; at += count) {
    const from = places.get(save[at] as string);
    count = 1;
    if (from === undefined) {
      lines.push(`save ${quoteText(save[at] as string)}`);
    } else {
      while (at + count < save.length && save[at + count] === last[from + count]) count += 1;
      lines.push(`same ${from + 1} to ${from + count}`);
    }
  }
  return lines;
}

/** Gathers the lines that `openingLines` has written. */
export class OpeningReader {
  private readonly turn: Pick<TurnOpening, 'battle' | 'edition'>;
  private readonly lastSave: readonly string[];
  private readonly notes: Note[] = [];
  private readonly result: string[] = [];
  private readonly save: string[] = [];

  constructor(turnLine: FileLine, lastSave: readonly string[], reading: Reading) {
    this.turn = TURN.read(turnLine, reading);
    this.lastSave = lastSave;
  }

  get opening(): TurnOpening {
    const [title, ...lines] = this.result;
    const result = title === undefined ? undefined : { title, lines };
    return { ...this.turn, notes: this.notes, result, save: this.save };
  }

  /** Returns false for a line that is about something else. */
  take(line: FileLine, reading: Reading): boolean {
    if (line.keyword === 'say') this.notes.push(NOTE.read(line, reading));
    else if (line.keyword === 'result') this.result.push(TEXT.read(line, reading));
    else if (line.keyword === 'save') this.save.push(TEXT.read(line, reading));
    else if (line.keyword === 'same') this.repeatLines(line);
    else return false;
    return true;
  }

  private repeatLines(line: FileLine): void {
    const first = line.integer('the first line', 1, this.lastSave.length);
    line.skip('to');
    const last = line.integer('the last line', first, this.lastSave.length);
    if (this.save.push(...this.lastSave.slice(first - 1, last)) > MAX_LINES)
      line.fail(`the save has more than ${MAX_LINES} lines.`);
  }
}
