import fs from 'node:fs';
import path from 'node:path';
import type { History } from '../modes/history.ts';
import { makeFolder, tryOrUndefined, writeAtomically } from './files.ts';
import type { RecordedRun, Records } from './records.ts';
import { recordedRuns } from './records.ts';
import { writeReplayFile } from './replay-file/write.ts';
import { exists } from './saves.ts';
import type { StorageWarnings } from './warnings.ts';

/** The replays of the runs in the records, one file each. */
export class BestReplays {
  private readonly folder: string | undefined;
  private readonly warnings: StorageWarnings;

  /** Without a folder, nothing is read or written. */
  constructor(folder: string | undefined, warnings: StorageWarnings) {
    this.folder = folder;
    this.warnings = warnings;
  }

  /** The file of a run's replay, if it has one. */
  fileOf({ replay }: RecordedRun): string | undefined {
    const file = this.pathOf(replay);
    return file && exists(file) ? file : undefined;
  }

  /** Follows a change of the records: a run that has entered them has that history, and one that has left loses its own. */
  update(before: Records, after: Records, id: string, history: History): void {
    const kept = recordedRuns(after).map(({ replay }) => replay);
    const file = kept.includes(id) ? this.pathOf(id) : undefined;
    if (file)
      this.warnings.guard(file, () => {
        makeFolder(path.dirname(file));
        writeAtomically(file, writeReplayFile(history));
      });
    for (const { replay } of recordedRuns(before)) {
      const stale = kept.includes(replay) ? undefined : this.pathOf(replay);
      if (stale) tryOrUndefined(() => fs.rmSync(stale));
    }
  }

  private pathOf(id: string | undefined): string | undefined {
    return this.folder && id && /^[\w-]+$/.test(id)
      ? path.join(this.folder, `${id}.avz`)
      : undefined;
  }
}
