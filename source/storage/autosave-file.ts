// One unfinished game on disk: a board file, and a journal beside it.

import fs from 'node:fs';
import type { Match } from '../modes/modes.ts';
import { BoardFileError, NewerFormatError } from './board-file/lines.ts';
import { writeBoardFile } from './board-file/write.ts';
import { causeOf, setAside, writeAtomically } from './files.ts';
import {
  type Journal,
  journalOf,
  MissingJournalError,
  referenceTo,
  replayBytesIn,
} from './journal.ts';
import { inTodaysFormat, NoReplayError, readReplayFile } from './replay-file/index.ts';
import { type EarlierText, REPLAY_END, type ReplayWriter } from './replay-file/write.ts';
import { loadMatch } from './saves.ts';
import type { StorageWarnings } from './warnings.ts';

export interface Autosave {
  readonly file: string;
  readonly modified: Date;
  /** Missing if this version of the game cannot open it. It is left for one that can. */
  readonly match: Match | undefined;
  /** Why the file could not be read at all. The cause may be temporary. */
  readonly failure?: string;
}

/** Reads an autosave. A damaged file is set aside, and gives nothing. */
export function readAutosave(
  { file, modified }: Pick<Autosave, 'file' | 'modified'>,
  warnings: StorageWarnings,
): Autosave | undefined {
  try {
    return { file, modified, match: loadMatch(file, { seed: '', isTrusted: true }) };
  } catch (error) {
    const { cause } = error as Error;
    if (cause instanceof NewerFormatError) return { file, modified, match: undefined };
    if (!(cause instanceof BoardFileError))
      return { file, modified, match: undefined, failure: causeOf(cause ?? error) };
    warnings.guard(file, () => warnings.reportDamage(setAside(file)));
    return undefined;
  }
}

/** What led to an unfinished game. */
export interface History {
  readonly replay?: EarlierText;
  /** Why there is no replay, in words that can follow "The turns before are missing:". */
  readonly whyMissing?: string;
}

/** Reads a game's recorded turns. A damaged journal is set aside. */
export function historyOf({ file }: Autosave, warnings: StorageWarnings): History {
  try {
    const bytes = inTodaysFormat(replayBytesIn(file));
    const { missing } = readReplayFile(bytes);
    const text = Buffer.from(bytes).toString().slice(0, -REPLAY_END.length);
    return { replay: { text, missing } };
  } catch (error) {
    if (error instanceof NoReplayError) return { whyMissing: 'its autosave does not hold them' };
    if (error instanceof MissingJournalError)
      return { whyMissing: 'the file that held them is gone' };
    const journal = journalOf(file);
    if (fs.existsSync(journal))
      warnings.guard(journal, () => warnings.reportDamage(setAside(journal)));
    return { whyMissing: `they could not be read (${causeOf(error).replace(/\.$/, '')})` };
  }
}

/**
 * The board matters more than its replay, so it takes its room on the disk first, and is written even
 * if the journal cannot be. It takes its place last, so that a crash leaves no board ahead of its journal.
 * Returns why the journal could not be written, if so.
 */
export function writeAutosave(
  file: string,
  match: Match,
  replay: ReplayWriter | undefined,
  journal: Journal,
): { journalError?: unknown } {
  let journalError: unknown;
  writeAtomically(file, writeBoardFile(match) + (replay ? referenceTo(replay) : ''), () => {
    try {
      if (replay) journal.write(replay);
    } catch (error) {
      journalError = error;
    }
  });
  return { journalError };
}

export function removeAutosave(file: string): void {
  fs.rmSync(file, { force: true });
  fs.rmSync(journalOf(file), { force: true });
}

/** Keeps the file if another terminal has written it since, because it then holds newer moves. */
export function removeIfUnchanged({ file, modified }: Autosave): void {
  if (fs.statSync(file, { throwIfNoEntry: false })?.mtime.getTime() === modified.getTime())
    removeAutosave(file);
}
