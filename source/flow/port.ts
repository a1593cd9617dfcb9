import type { Entry, Hue, Item } from '../engine/content.ts';
import type { Step } from '../engine/events.ts';
import type { Direction } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import type { Switch } from '../engine/switches.ts';
import type { Preferences } from '../storage/preferences.ts';

/** What the flow needs of a front end. The full screen and plain mode each implement it. */
export interface Port {
  /** True where there are no keys, only lines of text. */
  readonly isPlain: boolean;
  /** Sets what the next questions are asked in front of. */
  show(scene: Scene): void;
  say(note: Note): void;
  /** Resolves with a line of input. Rejects with `Leaving` when there will be no more. */
  ask(question: Question): Promise<string>;
  /** Shows a turn, step by step. */
  play(beats: readonly Beat[]): Promise<void>;
  /** Lets the scene sink in. */
  pause(): Promise<void>;
  /** Shows a page until the player has done with it. */
  read(page: Page): Promise<void>;
  clearLog(): void;
  /** Words that should still be readable in the terminal after the game has left it. */
  leaveBehind(lines: readonly string[]): void;
  configure(preferences: Preferences): void;
}

/** The player is leaving the program. */
export class Leaving extends Error {}

/** The answer that backs out of a question; Esc sends it. */
export const CANCEL = 'cancel';

export interface Note {
  readonly text: string;
  readonly hue?: Hue;
  /** A shorter form, for a player who sees the board. */
  readonly brief?: string;
  /** Worth showing only until the next note. */
  readonly isPassing?: boolean;
}

export interface Beat extends Step {
  readonly note: Note | undefined;
}

export interface Choice {
  /** What to type for it. */
  readonly answer: string;
  readonly label: string;
  readonly about?: string;
  /** The answers that step a setting down and up. */
  readonly less?: string;
  readonly more?: string;
  readonly isLocked?: boolean;
}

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
  readonly wants: 'command' | 'letter' | 'yes-or-no' | 'direction' | 'menu' | 'text';
  readonly choices?: readonly Choice[];
  /** The answer that an empty line stands for. */
  readonly usual?: string;
  /** A word for where cancelling leads, if not back; empty where it leads nowhere. */
  readonly cancelsTo?: string;
}

/** The choices that a question shows as a list. */
export function listOf(question: Question | undefined): readonly Choice[] {
  return question?.wants === 'menu' || question?.wants === 'text' ? (question.choices ?? []) : [];
}

export type Block =
  | { readonly is: 'heading'; readonly text: string }
  | { readonly is: 'text'; readonly text: string; readonly hue?: Hue }
  | { readonly is: 'terms'; readonly terms: readonly Term[] }
  /** The first row holds the headings. */
  | { readonly is: 'table'; readonly rows: readonly (readonly string[])[] };

export interface Term {
  readonly term: string;
  readonly text: string;
  readonly hue?: Hue;
}

export interface Page {
  readonly is: 'page';
  readonly title: string;
  readonly banner?: 'title' | 'victory' | 'defeat' | 'solved';
  readonly blocks: readonly Block[];
}

/** How a mode presents its board. */
export interface Dressing {
  readonly title: string;
  readonly boardName: string;
  /** A figure that must always be in view. */
  readonly status?: string;
  readonly lesson?: string;
  readonly hue?: Hue;
  /** The marks of the grid lines: across, then down. */
  readonly ground?: string;
  /** The most useful first, since the last may not fit. */
  readonly legend: readonly Item[];
  /** Objects to name in the board's own frame, since a crowd leaves no room for the legend. */
  readonly novelties?: readonly Item[];
  /** The rules in force, for a sidebar with room for them. */
  readonly guide?: readonly Entry[];
}

export interface Battle extends Dressing {
  readonly is: 'battle';
  readonly position: Position;
  readonly proposal: Proposal | undefined;
  readonly showsThreats: boolean;
}

/** A hint that waits to be accepted. */
export interface Proposal {
  readonly switches: readonly Switch[];
  /** A puzzle's hint may stop short of one. */
  readonly direction?: Direction;
  /** The position with the switches made. */
  readonly preview: Position;
}

export interface CardTable {
  readonly is: 'cards';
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

export type Scene = Page | Battle | CardTable;
