import fs from 'node:fs';
import path from 'node:path';
import { type Match, modeOf } from '../modes/modes.ts';
import {
  type Autosave,
  readAutosave,
  removeAutosave,
  removeIfUnchanged,
  writeAutosave,
} from './autosave-file.ts';
import { writeBoardFile } from './board-file/write.ts';
import { filesIn, makeFolder, tryOrUndefined } from './files.ts';
import type { Furthest } from './furthest.ts';
import { Journal } from './journal.ts';
import type { ReplayWriter } from './replay-file/write.ts';
import type { StorageWarnings } from './warnings.ts';

const RETRY = { tries: 5, pauseMs: 1000 };

/** What autosaves need of the rest of a profile. */
export interface Neighbors {
  readonly warnings: StorageWarnings;
  readonly furthest: Furthest;
  /** Writes the results of the games that have ended, and returns whether all are on disk. */
  flushResults(): boolean;
}

/** A game, and where it is kept. */
interface KeptGame {
  readonly file: string;
  readonly journal: Journal;
  /** What it was resumed from. Another terminal may be playing on from there too. */
  readonly resumed: Autosave | undefined;
  match: Match;
  replay: ReplayWriter | undefined;
  /** On disk is an older state, or this board without all of its replay, or both whole. An unwanted file is to be removed. */
  state: 'stale' | 'board-only' | 'whole' | 'unwanted';
  /** It is kept like any other until its result is on disk. */
  hasEnded: boolean;
}

/** Unfinished games. One goes only when it has ended and its result is on disk, or when the player discards it. */
export class Autosaves {
  private readonly folder: string | undefined;
  private readonly neighbors: Neighbors;
  /** The game in play, once it has a file of its own. */
  private game: KeptGame | undefined;
  private resumed: Autosave | undefined;
  /** Games whose files are not yet as they should be. The player may have left some of them already. */
  private readonly pending = new Set<KeptGame>();
  private serial = 0;
  private retries = 0;
  private timer: NodeJS.Timeout | undefined;

  /** Without a folder, nothing is read or written. */
  constructor(folder: string | undefined, neighbors: Neighbors) {
    this.folder = folder;
    this.neighbors = neighbors;
  }

  /** Newest first, and read only as they are asked for. */
  *list(mode = ''): Generator<Autosave> {
    this.flush();
    for (const found of this.files()) {
      const isWanted = path.basename(found.file).startsWith(mode);
      const autosave = isWanted && readAutosave(found, this.neighbors.warnings);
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

  /** The autosave that holds just what a save does. */
  copyOf(match: Match): Autosave | undefined {
    for (const autosave of this.list(match.mode)) if (holds(autosave, match)) return autosave;
    return undefined;
  }

  /** From now on `keep` is about another game, perhaps one from `list`. */
  begin(resumed?: Autosave): void {
    this.flush();
    this.game = undefined;
    this.resumed = resumed;
  }

  /** Leaves the game in play under Unfinished, and returns it as `list` would. */
  leave(): Autosave | undefined {
    const file = (this.game ?? this.resumed)?.file;
    this.begin();
    const found = this.files().find((each) => each.file === file);
    return found && readAutosave(found, this.neighbors.warnings);
  }

  /** Writes as soon as the screen has been painted, so that a key never waits for the disk. */
  keep(match: Match, replay?: ReplayWriter): void {
    if (this.folder === undefined) return;
    // Another terminal may have played on, and a game in which nothing has happened would hide that.
    if (!this.game && this.resumed && holds(this.resumed, match)) return;
    this.game ??= this.newGame(match, this.resumed);
    this.pending.add(Object.assign(this.game, { match, replay, state: 'stale' }));
    this.retries = 0;
    setImmediate(() => this.flush());
  }

  /** Makes the game in play the newest in `list`, even if nothing has happened in it yet. */
  putFirst(match: Match, replay?: ReplayWriter): void {
    const { resumed } = this;
    // It may be first already, or be gone because another terminal has played on.
    if (resumed && this.files().findIndex(({ file }) => file === resumed.file) <= 0) return;
    if (this.folder !== undefined) this.game ??= this.newGame(match, resumed);
    this.keep(match, replay);
  }

  /** The game in play is over. */
  finish(): void {
    // If its result cannot be written, the game can at least be continued from its last move.
    this.flush();
    const { resumed } = this;
    // A game that was not written here has all of its last state in the file that it was resumed from.
    const game: KeptGame | undefined =
      this.game ?? (resumed?.match && { ...this.newGame(resumed.match, resumed), state: 'whole' });
    if (game) this.pending.add(Object.assign(game, { hasEnded: true }));
    this.retries = 0;
    this.begin();
  }

  discard({ file }: Autosave): void {
    if (file === this.game?.file || file === this.resumed?.file) this.begin();
    this.neighbors.warnings.guard(file, () => removeAutosave(file));
  }

  /** Does what is pending, and returns whether that was all of it. What fails is tried again. */
  flush(): boolean {
    for (const game of this.pending) {
      if (game.hasEnded && this.neighbors.flushResults()) game.state = 'unwanted';
      this.neighbors.warnings.guard(path.dirname(game.file), () => {
        if (game.state === 'unwanted') this.remove(game);
        else if (game.state !== 'whole') this.write(game);
        if (game.hasEnded && game.state !== 'unwanted') return;
        if (game.resumed) removeIfUnchanged(game.resumed);
        this.pending.delete(game);
      });
    }
    clearTimeout(this.timer);
    if (this.pending.size > 0 && this.retries++ < RETRY.tries)
      this.timer = setTimeout(() => this.flush(), RETRY.pauseMs).unref();
    return this.pending.size === 0;
  }

  /** The last try, as the program ends. Says what has become of the game in play. */
  close(): 'kept' | 'kept without its replay' | 'lost' | 'none' {
    const { game } = this;
    // Another terminal may have taken the file over. If it has played on, this copy would be a step back.
    if (game && !fs.existsSync(game.file) && !this.neighbors.furthest.isOvertaken(game.match))
      this.keep(game.match, game.replay);
    this.flush();
    // On Windows, a file that another program holds open cannot be replaced, but a new one can be made.
    for (const held of [...this.pending].filter(({ state }) => state === 'stale')) {
      const copy = { ...this.newGame(held.match, undefined), replay: held.replay };
      tryOrUndefined(() => this.write(copy));
      if (copy.state !== 'stale') this.pending.delete(held);
    }
    const states = [...this.pending].map(({ state }) => state);
    if (states.includes('stale')) return 'lost';
    if (states.includes('board-only')) return 'kept without its replay';
    const isThere = this.resumed && fs.existsSync(this.resumed.file);
    return game || isThere ? 'kept' : 'none';
  }

  private write(game: KeptGame): void {
    const { file, journal, match, replay } = game;
    makeFolder(path.dirname(file));
    const { journalError } = writeAutosave(file, match, replay, journal);
    game.state = journalError ? 'board-only' : 'whole';
    this.neighbors.furthest.recordProgress(match);
    if (journalError) throw journalError;
  }

  private remove({ file, match }: KeptGame): void {
    removeAutosave(file);
    this.neighbors.furthest.forget(match);
  }

  private newGame(match: Match, resumed: Autosave | undefined): KeptGame {
    const name = `${match.mode}-${Date.now()}-${process.pid}-${this.serial++}.avz`;
    const file = path.join(this.folder ?? '', name);
    return {
      file,
      journal: new Journal(file),
      resumed,
      match,
      replay: undefined,
      state: 'stale',
      hasEnded: false,
    };
  }

  private files(): { file: string; modified: Date }[] {
    return this.folder === undefined ? [] : filesIn(this.folder, (name) => name.endsWith('.avz'));
  }
}

function holds(autosave: Autosave, match: Match): boolean {
  return autosave.match !== undefined && writeBoardFile(autosave.match) === writeBoardFile(match);
}
