// An autosave's replay lies in a file beside it, its journal. Each action adds to the journal's end,
// so keeping a game costs no more in its thousandth turn than in its first.

import fs from 'node:fs';
import { readSmallFile } from './files.ts';
import { REPLAY_END, REPLAY_HEADER, type ReplayWriter } from './replay-file/write.ts';

/** A replay that would grow larger starts afresh. That takes about 15,000 turns of Classic. */
export const MAX_JOURNAL_BYTES = 24 * 1024 * 1024;
/** One turn on the largest board may carry a replay well past that. */
export const MAX_REPLAY_BYTES = 64 * 1024 * 1024;

const REFERENCE = new RegExp(`^${REPLAY_HEADER} journal (\\d+)\\s*$`, 'm');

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
  const journal = readSmallFile(journalOf(file), MAX_REPLAY_BYTES);
  if (journal.length < Number(length)) throw new Error('its journal is cut short');
  return Buffer.concat([journal.subarray(0, Number(length)), Buffer.from(REPLAY_END)]);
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
      // This also drops what a write that failed has left behind.
      fs.truncateSync(this.file, bytes);
      this.written = { replay, pieces, bytes };
      fs.writeFileSync(descriptor, replay.pieces.slice(pieces).join(''));
      fs.fsyncSync(descriptor);
      this.written = { replay, pieces: replay.pieces.length, bytes: replay.bytes };
    } finally {
      fs.closeSync(descriptor);
    }
  }
}

const NOTHING = { pieces: 0, bytes: 0 };
