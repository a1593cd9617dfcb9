// An autosave's replay lies in a file beside it, its journal. Each action adds to the journal's end,
// so keeping a game costs no more in its thousandth turn than in its first.

import fs from 'node:fs';
import path from 'node:path';
import { isRunning, readSmallFile, tryOrUndefined } from './files.ts';
import { REPLAY_END, REPLAY_HEADER, type ReplayWriter } from './replay-file/write.ts';

/** A replay that would grow larger starts afresh. A turn of Classic takes 1 to 2 kB. */
export const MAX_JOURNAL_BYTES = 24 * 1024 * 1024;
/** One turn on the largest board may carry a replay well past that. */
const MAX_REPLAY_BYTES = 64 * 1024 * 1024;

const REFERENCE = new RegExp(`^${REPLAY_HEADER} journal (\\d+)\\s*$`, 'm');

export class MissingJournalError extends Error {}

export function journalOf(autosave: string): string {
  return autosave.replace(/(\.avz)?$/, '.journal');
}

/** The autosave's last line. A game that was killed may have written more of the journal than this counts. */
export function referenceTo(replay: ReplayWriter): string {
  return `${REPLAY_HEADER} journal ${replay.bytes}\n`;
}

/** The replay that a file holds, or for an autosave the one that its journal does. */
export function replayBytesIn(file: string): Buffer {
  const bytes = readSmallFile(file, MAX_REPLAY_BYTES);
  const length = REFERENCE.exec(bytes.subarray(-100).toString())?.[1];
  if (!length) return bytes;
  if (!fs.existsSync(journalOf(file))) throw new MissingJournalError('its journal is gone');
  const journal = readSmallFile(journalOf(file), MAX_REPLAY_BYTES);
  if (journal.length < Number(length)) throw new Error('its journal is cut short');
  return Buffer.concat([journal.subarray(0, Number(length)), Buffer.from(REPLAY_END)]);
}

/** Removes the journals whose autosave is gone. A game that still runs may be about to write its own. */
export function removeOrphanJournals(folder: string): void {
  for (const name of tryOrUndefined(() => fs.readdirSync(folder)) ?? []) {
    const [, stem, pid] = /^(\w+-\d+-(\d+)-\d+)\.journal$/.exec(name) ?? [];
    if (!stem || fs.existsSync(path.join(folder, `${stem}.avz`)) || isRunning(Number(pid)))
      continue;
    tryOrUndefined(() => {
      // The folder is read afresh, as that game may have just left. An autosave that is set aside counts too.
      const hasAutosave = fs.readdirSync(folder).some((each) => each.startsWith(`${stem}.avz`));
      if (!hasAutosave) fs.rmSync(path.join(folder, name));
    });
  }
}

/** Brings one journal up to date with a replay. */
export class Journal {
  private readonly file: string;
  private written: { replay?: ReplayWriter; pieces: number; bytes: number } = NOTHING;

  constructor(autosave: string) {
    this.file = journalOf(autosave);
  }

  write(replay: ReplayWriter): void {
    const descriptor = fs.openSync(this.file, 'a');
    try {
      // Another terminal may have taken the game over, and removed the file.
      const isIntact =
        this.written.replay === replay && fs.fstatSync(descriptor).size >= this.written.bytes;
      const { pieces, bytes } = isIntact ? this.written : NOTHING;
      fs.truncateSync(this.file, bytes);
      this.written = { replay, pieces, bytes };
      fs.writeFileSync(descriptor, Buffer.concat(replay.pieces.slice(pieces)));
      fs.fsyncSync(descriptor);
      this.written = { replay, pieces: replay.pieces.length, bytes: replay.bytes };
    } catch (error) {
      // Half a write is of no use, and the next board may need its room.
      tryOrUndefined(() => fs.truncateSync(this.file, this.written.bytes));
      throw error;
    } finally {
      fs.closeSync(descriptor);
    }
  }
}

const NOTHING = { pieces: 0, bytes: 0 };
