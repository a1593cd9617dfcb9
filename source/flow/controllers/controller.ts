import { ZIB } from '../../content/aliens.ts';
import type { AdvanceAction } from '../../modes/actions.ts';
import type { ReplayWriter } from '../../storage/replay-file/write.ts';
import type { ModeHelp } from '../commands/command.ts';
import type { Context } from '../context.ts';
import type { Advice, BoardPresentation, Message, Page } from '../frontend.ts';
import type { Played } from '../replay/recorder.ts';
import type { Session } from '../session.ts';
import type { SteeringSetting } from '../steering.ts';

/** How one mode is presented, and what happens around its boards. Its rules are in `modes/`. */
export interface ModeController<M> {
  /** Whether threats are marked: as the player last chose, or always at first, or only if asked. */
  threatView(match: M): 'remembered' | 'shown' | 'hidden';
  /** The setting that says whether the player steers, if not the usual one. */
  steeringSetting?(match: M): SteeringSetting;
  /** Commands that its menu offers besides the usual ones. */
  readonly menuCommands: readonly string[];
  /** The editor records no replay, and may write to the file that it opened. */
  readonly isEditor?: boolean;
  /** True if finishing the same game again, as from a save, earns nothing. */
  readonly countsOnce?: boolean;
  /** Why this game will not enter the records, for a reason that only its mode has. */
  whyUncounted?(match: M, context: Context): string | undefined;
  /** A few words for a list of saves. */
  summary(match: M): string;
  present(match: M): BoardPresentation;
  help(match: M): ModeHelp;
  /** What the player should know after a hint. */
  hintNotice?(match: M): string | undefined;
  /** What is new in the game as a turn begins. A replay tells it too. */
  news?(match: M, isOpening: boolean): Message[];
  /** All to say as the player's turn begins: the news, and what to do next. */
  turnAdvice(match: M, context: Context, isOpening: boolean): Advice;
  /** Words an action that follows a won or lost board, such as taking a door, for a replay. */
  describeAdvance?(match: M, action: AdvanceAction): string;
  /** For a match that never ends: the text that `save` writes, which replaces its autosave. */
  finalText?(match: M): string;
  /** Enters in the records what cannot wait for the end of a board. */
  recordAction?(played: Played & { before: M; after: M }, context: Context): void;
  /** Enters a won or lost board in the records. */
  record(match: M, context: Context, replay: ReplayWriter | undefined): void;
  /** The page that shows the result of a board. */
  resultPage(match: M): Page;
  /** Adds the player's own progress to the result page. A replay leaves that out. */
  withProgress?(page: Page, match: M, context: Context): Page;
  /** Asks how to go on from that page. */
  askWhatNext(match: M, session: Session): Promise<AfterResult>;
}

/** After a decided board, the player is done, gives a command, or has a new board to play. */
export type AfterResult = 'done' | { readonly command: string } | 'playing';

/** Advice that does not depend on how the player gives input. */
export function forAnyInput(messages: readonly Message[]): Advice {
  return { typed: messages, keys: messages };
}

/** The Alien where the player has not chosen one. */
export const PLAIN_ALIEN = { id: ZIB.id, name: 'Alien' };
