import { ZIB } from '../../content/aliens.ts';
import type { AdvanceAction } from '../../modes/actions.ts';
import type { Context } from '../context.ts';
import type { Block, BoardPresentation, Message, Page } from '../frontend.ts';
import type { Session } from '../session.ts';

/** How one mode is presented, and what happens around its boards. Its rules are in `modes/`. */
export interface ModeController<M> {
  /** Whether threats are marked: as the player last chose, or always at first, or only if asked. */
  threatView(match: M): 'remembered' | 'shown' | 'hidden';
  /** Commands that its menu offers besides the usual ones. */
  readonly menuCommands: readonly string[];
  /** False where its actions are not kept. */
  readonly hasReplay?: boolean;
  /** A few words for a list of saves. */
  summary(match: M): string;
  present(match: M): BoardPresentation;
  help(match: M, context: Context): readonly Block[];
  /** What the player should know after a hint. */
  hintNotice?(match: M): string | undefined;
  /** What to say as the player's turn begins. */
  turnMessages(match: M, context: Context, isOpening: boolean): Message[];
  /** How a replay tells an action that leads on from a decided board. */
  describeAdvance?(match: M, action: AdvanceAction): string;
  /** For a match that never ends: what `save` writes, after which it needs no autosave. */
  finalText?(match: M): string;
  /** Enters a decided board in the records. */
  record(match: M, session: Session): void;
  /** What a decided board comes to. */
  resultPage(match: M, context: Context): Page;
  /** Asks how to go on from that page. */
  askWhatNext(match: M, session: Session): Promise<AfterResult>;
}

/** After a decided board, the player is done, gives a command, or has a new board to play. */
export type AfterResult = 'done' | { readonly command: string } | 'playing';

/** The Alien where the player has not chosen one. */
export const PLAIN_ALIEN = { id: ZIB.id, name: 'Alien' };
