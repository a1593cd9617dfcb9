import type { BoardObject, Definition, Hue } from '../engine/definitions.ts';
import type { Step } from '../engine/events.ts';
import type { Position } from '../engine/position.ts';
import type { Hint } from '../modes/hint.ts';
import type { Preferences } from '../storage/preferences.ts';

/** What the flow needs of a front end. The full screen and plain mode each implement it. */
export interface Frontend {
  /** True where there are no keys, only lines of text. */
  readonly isPlain: boolean;
  /** Sets what the next questions are asked in front of. */
  show(scene: Scene): void;
  say(message: Message): void;
  /** Resolves with a line of input. Rejects with `QuitRequested` when there will be no more. */
  ask(question: Question): Promise<string>;
  /** Shows a turn, step by step. */
  play(steps: readonly NarratedStep[]): Promise<void>;
  /** Lets the scene sink in. */
  pause(): Promise<void>;
  /** Shows a page until the player has done with it. */
  read(page: Page): Promise<void>;
  clearLog(): void;
  /** Words that should still be readable in the terminal after the game has left it. */
  printOnExit(lines: readonly string[]): void;
  configure(preferences: Preferences): void;
}

/** The player is leaving the program. */
export class QuitRequested extends Error {}

/** The answer that backs out of a question; Esc sends it. */
export const CANCEL = 'cancel';

/** A line for the log. */
export interface Message {
  readonly text: string;
  readonly hue?: Hue;
  /** A shorter form, for a player who sees the board. */
  readonly brief?: string;
  /** Worth showing only until the next note. */
  readonly isPassing?: boolean;
}

/** A step of a turn, with its line for the log. */
export interface NarratedStep extends Step {
  readonly message: Message | undefined;
}

/** One of the answers that a question offers. */
export interface Choice {
  /** What to type for it. */
  readonly answer: string;
  readonly label: string;
  readonly description?: string;
  /** The answers that step a setting down and up. */
  readonly less?: string;
  readonly more?: string;
  readonly isLocked?: boolean;
}

/** What the flow asks of the player. */
export interface Question {
  readonly text: string;
  /**
   * - `command`: the prompt of a game in play.
   * - `letter`: one key answers.
   * - `yes-or-no`: the same, unless the player goes on to spell the word out.
   * - `direction`: an arrow key answers.
   * - `menu`: one of `choices`.
   * - `text`: anything; `choices` are only suggestions.
   */
  readonly expects: 'command' | 'letter' | 'yes-or-no' | 'direction' | 'menu' | 'text';
  readonly choices?: readonly Choice[];
  /** The answer that an empty line stands for. */
  readonly defaultAnswer?: string;
  /** A word for where cancelling leads, if not back; empty where it leads nowhere. */
  readonly cancelsTo?: string;
}

/** The choices that a question shows as a list. */
export function listedChoices(question: Question | undefined): readonly Choice[] {
  return question?.expects === 'menu' || question?.expects === 'text'
    ? (question.choices ?? [])
    : [];
}

/** A part of a page. */
export type Block =
  | { readonly type: 'heading'; readonly text: string }
  | { readonly type: 'text'; readonly text: string; readonly hue?: Hue }
  | { readonly type: 'terms'; readonly terms: readonly Term[] }
  /** The first row holds the headings. */
  | { readonly type: 'table'; readonly rows: readonly (readonly string[])[] };

/** A line of a glossary or a summary. */
export interface Term {
  readonly term: string;
  readonly text: string;
  readonly hue?: Hue;
}

/** A screen of text. */
export interface Page {
  readonly type: 'page';
  readonly title: string;
  readonly banner?: 'title' | 'victory' | 'defeat' | 'solved';
  readonly blocks: readonly Block[];
}

/** How a mode presents its board. */
export interface BoardPresentation {
  readonly title: string;
  readonly boardName: string;
  /** A figure that must always be in view. */
  readonly status?: string;
  readonly lesson?: string;
  readonly hue?: Hue;
  /** The marks of the grid lines: across, then down. */
  readonly ground?: string;
  /** The most useful first, since the last may not fit. */
  readonly legend: readonly BoardObject[];
  /** Objects to name in the board's own frame, since a crowd leaves no room for the legend. */
  readonly specialObjects?: readonly BoardObject[];
  /** The rules in force, for a sidebar with room for them. */
  readonly guide?: readonly Definition[];
}

/** The play screen. */
export interface BoardScene extends BoardPresentation {
  readonly type: 'battle';
  readonly position: Position;
  readonly hint: ShownHint | undefined;
  readonly showsThreats: boolean;
}

/** A hint that waits to be accepted. */
export interface ShownHint extends Hint {
  /** The position with the switches made. */
  readonly preview: Position;
}

/** The card game's screen. */
export interface CardScene {
  readonly type: 'cards';
  readonly round: number;
  readonly rounds: number;
  readonly score: number;
  /** A card that is missing lies face down. */
  readonly player?: Card;
  readonly computer?: Card;
  readonly isRight?: boolean;
}

export interface Card {
  readonly number: number;
  readonly name: string;
}

/** What a front end shows while it asks. */
export type Scene = Page | BoardScene | CardScene;
