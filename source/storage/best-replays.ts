import fs from 'node:fs';
import path from 'node:path';
import { makeFolder, tryOrUndefined, writeAtomically } from './files.ts';
import type { RecordedRun } from './records.ts';
import { exists } from './saves.ts';
import type { StorageWarnings } from './warnings.ts';

/** The replays of the runs in the records, one file each. */
export class BestReplays {
  private readonly folder: string | undefined;
  private readonly warnings: StorageWarnings;
  /** The text for each file that is yet to be written. */
  private readonly unwritten = new Map<string, string>();

  /** Without a folder, nothing is read or written. */
  constructor(folder: string | undefined, warnings: StorageWarnings) {
    this.folder = folder;
    this.warnings = warnings;
  }

  /** The file of a run's replay, if it has one. */
  fileOf(run: RecordedRun): string | undefined {
    const file = this.pathOf(run);
    return file && exists(file) ? file : undefined;
  }

  /** Gives a run its replay, unless it has one. */
  add(run: RecordedRun, text: string): void {
    const file = this.pathOf(run);
    if (file && !exists(file)) this.unwritten.set(file, text);
    this.flush();
  }

  remove(run: RecordedRun): void {
    const file = this.pathOf(run);
    if (file && !this.unwritten.delete(file)) tryOrUndefined(() => fs.rmSync(file));
  }

  /** Writes what is not on disk yet, and returns whether that leaves nothing. */
  flush(): boolean {
    for (const [file, text] of this.unwritten) {
      this.warnings.guard(file, () => {
        makeFolder(path.dirname(file));
        writeAtomically(file, text);
        this.unwritten.delete(file);
      });
    }
    return this.unwritten.size === 0;
  }

  private pathOf({ replay }: RecordedRun): string | undefined {
    return this.folder && replay && /^[\w-]+$/.test(replay)
      ? path.join(this.folder, `${replay}.avz`)
      : undefined;
  }
}
