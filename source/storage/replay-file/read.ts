import { SIDE_LIMITS, type Size, sizeOf } from '../../engine/board.ts';
import type { EventSnapshot, GameEvent } from '../../engine/events.ts';
import { type FileLine, quote } from '../board-file/lines.ts';
import { ACTION_LINE } from './actions.ts';
import { withChange } from './changes.ts';
import { type RecordedDefinition, readDefinition } from './definitions.ts';
import { EVENT_LINE } from './events.ts';
import { optional, type Reading, TEXT } from './fields.ts';
import { blankPosition, positionAfter } from './positions.ts';
import type { RecordedAction, RecordedTurn, Recording, Situation } from './recording.ts';
import { BLANK_CAPTIONS, CAPTIONS, OpeningReader } from './turns.ts';
import { checkAfter } from './words.ts';

/** Reads the lines after the header of a replay of today's format. Throws a `BoardFileError`. */
export function readRecording(header: FileLine, lines: Iterable<FileLine>): Recording {
  const reader = new RecordingReader();
  let [check, last] = ['', header];
  let block: FileLine[] = [];
  for (const line of lines) {
    if (last.keyword === 'finish') line.fail('nothing may follow the "finish" line.');
    last = line;
    if (line.keyword === 'check') {
      // Verify the checksum first, so that damage is reported as such and not as a syntax error.
      check = checkAfter(check, block.map(wordsOf));
      if (wordsOf(line) !== `check ${check}`)
        reader.fail(line, 'it is damaged, or has been edited');
      reader.readBlock(block, line);
      block = [];
    } else if (line.keyword !== 'finish') {
      block.push(line);
    }
  }
  if (last.keyword !== 'finish' || block.length > 0 || reader.turns.length === 0)
    reader.fail(last, 'it is cut short');
  return { turns: reader.turns, missing: reader.missing };
}

function wordsOf({ words }: FileLine): string {
  return words.join(' ');
}

class RecordingReader implements Reading {
  readonly turns: (RecordedTurn & { readonly actions: RecordedAction[] })[] = [];
  readonly definitions = new Map<string, RecordedDefinition>();
  missing: string | undefined;
  private position = blankPosition({ rows: SIDE_LIMITS.min, columns: SIDE_LIMITS.min });
  private captions = BLANK_CAPTIONS;

  get size(): Size {
    return sizeOf(this.position.board);
  }

  fail(line: FileLine, cause: string): never {
    const last = this.turns.at(-1);
    const place = last ? `at battle ${last.battle}, turn ${last.turn}` : 'before its first turn';
    return line.fail(`${place}, ${cause}.`);
  }

  /** A block is a start or an action, and all that came of it. */
  readBlock([first, ...lines]: readonly FileLine[], end: FileLine): void {
    const head = first ?? end;
    const turn = this.turns.at(-1);
    if (head.keyword === 'start') {
      this.missing ??= optional('missing', TEXT).read(head, this);
      const { opening } = this.readOutcome(lines, []);
      // A game that was continued starts its turn again, with what had been switched by then.
      this.turns.pop();
      this.beginTurn(opening ?? end.fail('a start needs a "turn" line.'), turn);
      return;
    }
    const action = ACTION_LINE.read(head, this);
    if (!action || !turn) this.fail(head, `${quote(head.keyword)} cannot stand here`);
    const { steps, opening } = this.readOutcome(lines, turn.save);
    turn.actions.push({ action, steps, after: this.situation });
    if (opening) this.beginTurn(opening);
  }

  private get situation(): Situation {
    return { position: this.position, captions: this.captions };
  }

  private readOutcome(
    lines: readonly FileLine[],
    lastSave: readonly string[],
  ): { steps: EventSnapshot[]; opening: OpeningReader | undefined } {
    const steps: EventSnapshot[] = [];
    let event: GameEvent | undefined;
    let opening: OpeningReader | undefined;
    for (const line of lines) {
      const next = EVENT_LINE.read(line, this);
      if (next || line.keyword === 'then') {
        // The lines after an event hold the changes that it makes.
        if (event) steps.push({ event, position: this.position });
        event = next;
      } else if (line.keyword === 'turn') {
        opening = new OpeningReader(line, lastSave, this);
      } else if (!opening?.take(line, this)) {
        this.readChange(line);
      }
    }
    return { steps, opening };
  }

  private readChange(line: FileLine): void {
    if (line.keyword === 'define') this.definitions.set(...readDefinition(line, this));
    else if (line.keyword === 'show')
      this.captions = withChange(this.captions, CAPTIONS, line, this);
    else
      this.position =
        positionAfter(this.position, line, this) ??
        this.fail(line, `${quote(line.keyword)} is not a keyword`);
  }

  private beginTurn({ opening }: OpeningReader, replaced?: RecordedTurn): void {
    const last = this.turns.at(-1);
    this.turns.push({
      ...opening,
      notes: replaced?.notes ?? opening.notes,
      start: this.situation,
      turn: last?.battle === opening.battle ? last.turn + 1 : this.position.turnNumber,
      actions: [],
    });
  }
}
