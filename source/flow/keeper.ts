import { outcomeOf } from '../engine/position.ts';
import { isFinished, type Match } from '../modes/modes.ts';
import { type Autosave, historyOf } from '../storage/autosave-file.ts';
import { loadedFile, type OwnFile } from '../storage/own-file.ts';
import type { ReplayWriter } from '../storage/replay-file/write.ts';
import { isCounted } from '../storage/results.ts';
import type { Context } from './context.ts';
import { controllerOf } from './controllers/index.ts';
import { type Played, recorded, startReplay } from './replay/recorder.ts';

/** A match and where it came from. */
export interface MatchSource {
  readonly match: Match;
  /** The file that it was loaded from. */
  readonly file?: string;
  /** That file is yet to be written. */
  readonly isNewFile?: boolean;
  /** The player chose that file inside the game, and did not name it on the command line. */
  readonly isChosenInGame?: boolean;
  readonly resumed?: Autosave;
}

/** A draft that has been left for a new one, with all that is needed to go back to it. */
interface LeftBehind {
  readonly match: Match;
  readonly file: OwnFile | undefined;
  readonly autosave: Autosave | undefined;
}

/** Keeps one game as it is played: its autosave, its replay, its result, and the file that it is saved to. */
export class Keeper {
  /** The game as it is taken up, which may be further on than the one that was asked for. */
  readonly start: Match;
  readonly isResumed: boolean;
  /** Another copy of the game has ended already, so this one cannot enter the records. */
  readonly isCounted: boolean;
  /** Whether its history was on disk, but could not be read. */
  readonly hasLostHistory: boolean;
  /** A draft has none. */
  replay: ReplayWriter | undefined;
  file: OwnFile | undefined;
  private readonly context: Context;
  private readonly leftBehind: LeftBehind[] = [];

  constructor(context: Context, source: MatchSource) {
    const { autosaves, furthest, records, warnings, isPersistent } = context.profile;
    // The game before this one must be on disk first, since `furthest` follows what is written.
    autosaves.flush();
    const found =
      source.resumed ??
      (source.file ? autosaves.copyOf(source.match) : autosaves.attemptAt(source.match));
    const match = found?.match ?? source.match;
    const { isEditor = false } = controllerOf(match);

    this.context = context;
    this.start = isPersistent
      ? furthest.open({ ...match, id: match.id ?? context.newId() })
      : match;
    // A save that has gone back is marked as it opens, so its autosave may match only now.
    const resumed = found ?? (source.file ? autosaves.copyOf(this.start) : undefined);
    autosaves.begin(resumed);
    this.isResumed = resumed !== undefined && !source.file;
    this.isCounted = isCounted(records.read(), this.start);
    this.file = source.file === undefined ? undefined : loadedFile(source.file, isEditor);
    const history = resumed && !isEditor ? historyOf(resumed, warnings) : {};
    this.hasLostHistory = history.whyMissing !== undefined;
    const cause =
      history.whyMissing ??
      `a ${match.isPractice ? 'game that is taken over' : 'save'} holds no earlier turns`;
    this.replay = isEditor ? undefined : startReplay(this.start, history.replay ?? cause);
    // Continue must lead back to the game on the screen, even if the player leaves without a move.
    const isUnderWay = resumed || (source.isChosenInGame && !isEditor && !isFinished(this.start));
    if (isUnderWay) autosaves.putFirst(this.start, this.replay);
  }

  /** The file of this game, or else that of the latest draft before it that had one. */
  get latestFile(): OwnFile | undefined {
    return this.file ?? this.leftBehind.findLast(({ file }) => file)?.file;
  }

  /** Keeps what an action has done, and returns the match to go on with. */
  keep(played: Played): Match {
    const { autosaves, furthest, isPersistent } = this.context.profile;
    const isDecided = outcomeOf(played.after.game.position) !== undefined;
    // Another terminal may have played the same game meanwhile.
    const match =
      isDecided && isPersistent ? furthest.withOtherCopiesCounted(played.after) : played.after;
    if (match === this.leftBehind.at(-1)?.match) this.goBack();
    this.replay &&= recorded(this.replay, { ...played, after: match });
    if (!match.isPractice) {
      controllerOf(match).recordAction?.({ ...played, after: match }, this.context);
      if (isDecided) controllerOf(match).record(match, this.context, this.replay);
    }
    if (isFinished(match)) autosaves.finish();
    else autosaves.keep(match, this.replay);
    return match;
  }

  /** What is kept from now on is another game, with no file. This one stays under Unfinished. */
  leaveBehind(match: Match): void {
    const { autosaves } = this.context.profile;
    autosaves.keep(match);
    this.leftBehind.push({ match, file: this.file, autosave: autosaves.leave() });
    this.file = undefined;
  }

  /** An undo has led back to the game that was left, so nothing remains of the one after it. */
  private goBack(): void {
    const { autosaves } = this.context.profile;
    const { file, autosave } = this.leftBehind.pop() as LeftBehind;
    autosaves.finish();
    autosaves.begin(autosave);
    this.file = file;
  }
}
