import type { Direction } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import type { DoorView } from './build-view.ts';
import type { BoardScene } from './frontend.ts';

/** The answer that backs out of a question; Esc sends it. */
export const CANCEL = 'cancel';

/** One of the answers that a question offers. */
export interface Choice {
  /** What to type for it. */
  readonly answer: string;
  readonly label: string;
  readonly description?: string;
  /** The answers that step a setting down and up. */
  readonly less?: string;
  readonly more?: string;
  /** A key that gives this answer at once. */
  readonly key?: Direction;
  readonly isLocked?: boolean;
  /** On a card, this stands under the label, unless there is room for the remark. */
  readonly tag?: string;
  /** For a door: its description in parts. */
  readonly door?: DoorView;
  /** One more sentence, which a small screen shows only while the choice is selected. */
  readonly remark?: string;
  /** The answer that removes it. */
  readonly discard?: string;
  /** In a list or a gallery: the title of the group that starts with it. */
  readonly heading?: string;
  /** One of the lesser choices, which share a line. Under cards they are listed. */
  readonly isMinor?: boolean;
  /** The id of its art. */
  readonly picture?: string;
  readonly stars?: number;
  readonly preview?: Position;
}

export interface Question {
  readonly text: string;
  /**
   * - `command`: the prompt of a game in play.
   * - `letter`: the letter of one of `choices`, which a screen also shows as buttons.
   * - `direction`: a direction key answers too.
   * - `menu`: one of `choices`.
   * - `text`: anything; `choices` are only suggestions.
   */
  readonly expects: 'command' | 'letter' | 'direction' | 'menu' | 'text';
  readonly choices?: readonly Choice[];
  /** For the prompt of a game: the names of the commands that it takes. */
  readonly commands?: readonly string[];
  /** How a screen lays the choices out, if not as a list. Tiles are cards in a wide window only. */
  readonly layout?: 'cards' | 'tiles' | 'gallery' | 'doors';
  /** Where a door needs a slot: the answer that picks each slot to give up, and the one that is picked. */
  readonly drops?: {
    readonly answers: readonly string[];
    readonly picked: number | undefined;
    readonly advice: string;
  };
  /** A board for a wide window to show beside the choices. */
  readonly preview?: Pick<BoardScene, 'position' | 'ground' | 'alien'>;
  /** The answer that an empty line stands for. */
  readonly defaultAnswer?: string;
  /** The answer that a screen's cursor starts on, if not the default one. */
  readonly selected?: string;
  /** The answer is a name, so even "quit" is taken literally. */
  readonly isName?: boolean;
  /** A word that is passed over, because the player may retype a command in place of answering. */
  readonly skippedWord?: string;
  /** A word for where cancelling leads, if not back; empty where it leads nowhere. */
  readonly cancelsTo?: string;
}

/** The choices that a question shows as a list. */
export function listedChoices(question: Question | undefined): readonly Choice[] {
  return question?.expects === 'menu' || question?.expects === 'text'
    ? (question.choices ?? [])
    : [];
}
