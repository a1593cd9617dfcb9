import fs from 'node:fs';
import path from 'node:path';
import { applyAll } from '../modes/apply.ts';
import type { History } from '../modes/history.ts';
import { type Match, modeOf } from '../modes/modes.ts';
import { BoardFileError, NewerFormatError } from './board-file/lines.ts';
import { writeBoardFile } from './board-file/write.ts';
import {
  causeOf,
  filesIn,
  MAX_FILE_BYTES,
  makeFolder,
  setAside,
  tryOrUndefined,
  writeAtomically,
} from './files.ts';
import type { ReplayText } from './replay-file/write.ts';
import { replayTextOf, withLastLine } from './replay-file/write.ts';
import { loadMatch, loadReplay } from './saves.ts';
import type { StorageWarnings } from './warnings.ts';

const RETRY = { tries: 5, pauseMs: 1000 };

/** An unfinished game on disk. */
export interface Autosave {
  readonly file: string;
  readonly modified: Date;
  /** Missing if this version of the game cannot open it. It is left for one that can. */
  readonly match: Match | undefined;
  /** Why the file could not be read at all, which may pass. */
  readonly failure?: string;
}

/** What is still to be done to a file: to write the match, or without one, to remove it. */
interface Task {
  readonly match?: Match;
  readonly history?: History;
  readonly replaces?: Autosave;
  /** Only what it replaces is left to remove. */
  isWritten?: boolean;
}

/** Unfinished games, one file each. A file goes only when its game ends or the player discards it. */
export class Autosaves {
  private readonly folder: string | undefined;
  private readonly warnings: StorageWarnings;
  /** The game in play, and its own file once it has one. */
  private match: Match | undefined;
  private history: History | undefined;
  private file: string | undefined;
  /** What it was resumed from. Another terminal may be playing on from there too. */
  private resumed: Autosave | undefined;
  /** By file. A task outlasts its game. */
  private readonly pending = new Map<string, Task>();
  /** The history as it was last written. */
  private replay: ReplayText | undefined;
  private serial = 0;
  private retries = 0;
  private timer: NodeJS.Timeout | undefined;

  /** Without a folder, nothing is read or written. */
  constructor(folder: string | undefined, warnings: StorageWarnings) {
    this.folder = folder;
    this.warnings = warnings;
  }

  /** Newest first, and read only as they are asked for. */
  *list(mode = ''): Generator<Autosave> {
    this.flush();
    for (const { file, modified } of this.files()) {
      const autosave = path.basename(file).startsWith(mode) ? this.load(file, modified) : undefined;
      if (autosave) yield autosave;
    }
  }

  count(): number {
    return this.files().length;
  }

  /** An attempt at the same board that is under way, in a mode where there is such a thing. */
  attemptAt(match: Match): Autosave | undefined {
    const keyOf = (each: Match): string | undefined => modeOf(each).boardKey?.(each);
    if (!keyOf(match)) return undefined;
    for (const autosave of this.list(match.mode)) {
      if (autosave.match && keyOf(autosave.match) === keyOf(match)) return autosave;
    }
    return undefined;
  }

  /** From now on `keep` is about another game, perhaps one from `list`. */
  begin(resumed?: Autosave): void {
    this.flush();
    this.match = resumed?.match;
    this.history = undefined;
    this.file = undefined;
    this.resumed = resumed;
  }

  /** Writes as soon as the screen has been painted, so that a key never waits for the disk. */
  keep(match: Match, history?: History): void {
    if (this.folder === undefined) return;
    this.match = match;
    this.history = history;
    this.pending.set(this.fileFor(match), { match, history, replaces: this.resumed });
    this.retries = 0;
    setImmediate(() => this.flush());
  }

  /** The game in play is over. */
  finish(): void {
    if (this.match) this.pending.set(this.fileFor(this.match), { replaces: this.resumed });
    this.begin();
  }

  discard({ file }: Autosave): void {
    if (file === this.file || file === this.resumed?.file) this.begin();
    this.warnings.guard(file, () => fs.rmSync(file, { force: true }));
  }

  /** Does what is pending, and returns whether that was all of it. What fails is tried again. */
  flush(): boolean {
    for (const [file, task] of this.pending) {
      this.warnings.guard(path.dirname(file), () => {
        makeFolder(path.dirname(file));
        if (task.match) {
          if (!task.isWritten) writeAtomically(file, this.textOf(task.match, task.history));
          task.isWritten = true;
        } else fs.rmSync(file, { force: true });
        if (task.replaces) removeIfUnchanged(task.replaces);
        this.pending.delete(file);
      });
    }
    clearTimeout(this.timer);
    if (this.pending.size > 0 && this.retries++ < RETRY.tries)
      this.timer = setTimeout(() => this.flush(), RETRY.pauseMs).unref();
    return this.pending.size === 0;
  }

  /** The last try, as the program ends. Says what has become of the game in play. */
  close(): 'kept' | 'lost' | 'none' {
    const file = this.file ?? this.resumed?.file;
    // Another terminal may have taken the file over.
    if (this.match && file && !fs.existsSync(file)) this.keep(this.match, this.history);
    this.flush();
    // On Windows, a file that another program holds open cannot be replaced, but a new one can be made.
    for (const [heldFile, match] of this.unwritten()) {
      tryOrUndefined(() => {
        writeAtomically(
          this.newFile(match),
          this.textOf(match, this.pending.get(heldFile)?.history),
        );
        this.pending.delete(heldFile);
      });
    }
    if (this.unwritten().length > 0) return 'lost';
    return this.match ? 'kept' : 'none';
  }

  /** The history comes after the snapshot, and gives way where the two would be too large to read. */
  private textOf(match: Match, history: History | undefined): string {
    this.replay = history && replayTextOf(history, this.replay);
    const snapshot = writeBoardFile(match);
    const whole = snapshot + (this.replay ? withLastLine(this.replay) : '');
    return Buffer.byteLength(whole) <= MAX_FILE_BYTES ? whole : snapshot;
  }

  private unwritten(): [file: string, match: Match][] {
    return [...this.pending].flatMap(([file, { match, isWritten }]) =>
      match && !isWritten ? [[file, match]] : [],
    );
  }

  private fileFor(match: Match): string {
    this.file ??= this.newFile(match);
    return this.file;
  }

  private newFile({ mode }: Match): string {
    return path.join(
      this.folder ?? '',
      `${mode}-${Date.now()}-${process.pid}-${this.serial++}.avz`,
    );
  }

  private files(): { file: string; modified: Date }[] {
    return this.folder === undefined ? [] : filesIn(this.folder, (name) => name.endsWith('.avz'));
  }

  private load(file: string, modified: Date): Autosave | undefined {
    try {
      return { file, modified, match: loadMatch(file, { seed: '', isTrusted: true }) };
    } catch (error) {
      const { cause } = error as Error;
      if (cause instanceof NewerFormatError) return { file, modified, match: undefined };
      if (!(cause instanceof BoardFileError))
        return { file, modified, match: undefined, failure: causeOf(cause ?? error) };
      this.warnings.guard(file, () => this.warnings.reportDamage(setAside(file)));
      return undefined;
    }
  }
}

/** What led to an unfinished game, unless that is missing or no longer gives the very same game. */
export function historyOf({ file, match }: Autosave): History | undefined {
  const history = tryOrUndefined(() => loadReplay(file));
  const end =
    history &&
    applyAll(
      history.start,
      history.entries.map(({ action }) => action),
    );
  return end && match && writeBoardFile(end) === writeBoardFile(match) ? history : undefined;
}

/** A file that another terminal has written since holds moves that this one never saw. */
function removeIfUnchanged({ file, modified }: Autosave): void {
  if (fs.statSync(file, { throwIfNoEntry: false })?.mtime.getTime() === modified.getTime())
    fs.rmSync(file);
}
