import fs from 'node:fs';
import path from 'node:path';
import type { Match } from '../modes/modes.ts';
import { BoardFileError, NewerFormatError } from './board-file/lines.ts';
import { writeBoardFile } from './board-file/write.ts';
import { filesIn, makeFolder, setAside, writeAtomically } from './files.ts';
import { loadMatch } from './saves.ts';
import type { StorageWarnings } from './warnings.ts';

const KEPT_PER_MODE = 5;

export interface Autosave {
  readonly file: string;
  readonly modified: Date;
  readonly match: Match;
}

/** Unfinished games, one file each, so that neither a new game nor a second terminal replaces one. */
export class Autosaves {
  private readonly folder: string | undefined;
  private readonly warnings: StorageWarnings;
  /** The file of the game in play, once it has one. */
  private file: string | undefined;
  /** The file that it was resumed from. Another terminal may have resumed it too. */
  private resumed: string | undefined;
  private serial = 0;
  private unwritten: Match | undefined;

  /** Without a folder, nothing is read or written. */
  constructor(folder: string | undefined, warnings: StorageWarnings) {
    this.folder = folder;
    this.warnings = warnings;
  }

  /** Newest first, and read only as they are asked for. */
  *list(): Generator<Autosave> {
    this.flush();
    for (const { file, modified } of this.files()) {
      const match = this.warnings.guard(file, () => this.load(file));
      if (match) yield { file, modified, match };
    }
  }

  count(): number {
    return this.files().length;
  }

  /** Whether the game in play is on disk, to be continued. */
  get hasSavedGame(): boolean {
    this.flush();
    return (this.file ?? this.resumed) !== undefined;
  }

  /** From now on `keep` is about another game, perhaps one from `list`. */
  begin(resumed?: Autosave): void {
    this.flush();
    this.file = undefined;
    this.resumed = resumed?.file;
  }

  /** Writes as soon as the screen has been painted, so that a key never waits for the disk. */
  keep(match: Match): void {
    if (this.folder === undefined) return;
    if (!this.unwritten) setImmediate(() => this.flush());
    this.unwritten = match;
  }

  flush(): void {
    const { folder, unwritten: match } = this;
    if (folder === undefined || !match) return;
    this.unwritten = undefined;
    this.warnings.guard(folder, () => {
      const file =
        this.file ??
        path.join(folder, `${match.mode}-${Date.now()}-${process.pid}-${this.serial++}.avz`);
      makeFolder(folder);
      writeAtomically(file, writeBoardFile(match));
      if (this.file) return;
      this.file = file;
      remove(this.resumed);
      const ofMode = this.files().filter((other) =>
        path.basename(other.file).startsWith(match.mode),
      );
      for (const old of ofMode.slice(KEPT_PER_MODE)) remove(old.file);
    });
  }

  /** The game in play is over. */
  finish(): void {
    this.unwritten = undefined;
    for (const file of [this.file, this.resumed]) {
      if (file) this.warnings.guard(file, () => remove(file));
    }
    this.begin();
  }

  private files(): { file: string; modified: Date }[] {
    return this.folder === undefined
      ? []
      : filesIn(this.folder).filter(({ file }) => file.endsWith('.avz'));
  }

  private load(file: string): Match | undefined {
    try {
      return loadMatch(file, { seed: '', isTrusted: true });
    } catch (error) {
      const { cause } = error as Error;
      if (!(cause instanceof BoardFileError) || cause instanceof NewerFormatError) throw error;
      this.warnings.reportDamage(setAside(file));
      return undefined;
    }
  }
}

function remove(file: string | undefined): void {
  if (file) fs.rmSync(file, { force: true });
}
