// One unfinished game on disk: a board file, and a journal beside it.

import fs from 'node:fs';
import type { Match } from '../modes/modes.ts';
import { BoardFileError, NewerFormatError } from './board-file/lines.ts';
import { writeBoardFile } from './board-file/write.ts';
import { causeOf, setAside, writeAtomically } from './files.ts';
import { journalOf, referenceTo, replayBytesIn } from './journal.ts';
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

/** Reads a game's recorded turns, or gives the reason why not. A damaged journal is set aside. */
export function historyOf({ file }: Autosave, warnings: StorageWarnings): EarlierText | string {
  try {
    const bytes = inTodaysFormat(replayBytesIn(file));
    const { missing } = readReplayFile(bytes);
    return { text: Buffer.from(bytes).toString().slice(0, -REPLAY_END.length), missing };
  } catch (error) {
    if (error instanceof NoReplayError) return 'its autosave does not hold them';
    const journal = journalOf(file);
    if (fs.existsSync(journal))
      warnings.guard(journal, () => warnings.reportDamage(setAside(journal)));
    return `they could not be read (${causeOf(error).replace(/\.$/, '')})`;
  }
}

export function writeAutosave(file: string, match: Match, replay: ReplayWriter | undefined): void {
  writeAtomically(file, writeBoardFile(match) + (replay ? referenceTo(replay) : ''));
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
