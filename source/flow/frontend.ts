import type { BoardObject, Definition } from '../engine/definitions.ts';
import type { EventSnapshot } from '../engine/events.ts';
import type { Cell, Direction } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import type { Hint } from '../modes/hint.ts';
import type { Plan } from '../solver/search.ts';
import type { Preferences, Speed } from '../storage/preferences.ts';
import type { BuildView } from './build-view.ts';
import type { CardScene } from './card-scene.ts';
import type { ImageSupport } from './graphics.ts';
import type { Help } from './help/topics.ts';
import type { Question } from './question.ts';
import type { DescribedForecast } from './text/forecast.ts';

/** What the flow needs of a front end. The full screen and plain mode each implement it. */
export interface Frontend {
  readonly canShowPixels: boolean;
  /** Resolves when the terminal has answered, or has taken too long. */
  readonly imageSupport: Promise<ImageSupport>;
  /** Whether threats start out marked, in a mode that recommends it. As text they take many lines. */
  readonly showsThreatsByDefault: boolean;
  /** True from when the player skips an animation or a pause, until the next question. */
  readonly isSkipping: boolean;
  /** Sets the scene that stays in view during the next questions. */
  show(scene: Scene): void;
  say(message: Message): void;
  /** Says the wording that suits the player's way of giving input, if there is one. */
  advise(advice: Advice): void;
  /** Puts a board into words, unless the front end draws it anyway. */
  describe(board: BoardScene): void;
  /** Tells of a page without leaving the scene. Where room is short, its title is enough. */
  announce(page: Page): void;
  /** Like `say`, but it stays in view until the player has had time to read it. */
  warn(text: string): void;
  /** Resolves with a line of input. Rejects with `QuitRequested` when there will be no more. */
  ask(question: Question): Promise<string>;
  /** Shows a turn, step by step. */
  play(steps: readonly NarratedSnapshot[]): Promise<void>;
  /** Lights the route in a direction, where there is a board to light. */
  aim(direction: Direction): void;
  /** Waits a moment, so that the player can take in the scene. */
  pause(): Promise<void>;
  /** Leaves the scene in view until the player has done with it. */
  linger(): Promise<void>;
  /** Shows a page, or help, until the player has done with it. */
  read(page: Page | Help): Promise<void>;
  /** Shows a game's last words. If they would vanish, it awaits `hold` and returns its answer. */
  showEnding<T>(page: Page, hold: () => Promise<T>): Promise<T | undefined>;
  clearLog(): void;
  /** Keeps lines to print after the game has left the screen, so that they stay readable. */
  printOnExit(lines: readonly string[]): void;
  /** Says something now, and makes sure that it is still readable after the game has exited. */
  sayLast(text: string): void;
  configure(preferences: Preferences): void;
}

/** The player is leaving the program. */
export class QuitRequested extends Error {}

/** What a text is about, which a screen shows by its colour. */
export type Tone = 'plain' | 'faint' | 'good' | 'bad' | 'attack' | 'energy' | 'accent' | 'special';

/** A line for the log. */
export interface Message {
  readonly text: string;
  readonly tone?: Tone;
  /** A shorter form, for a player who sees the board. */
  readonly brief?: string;
  /** The board shows it too, so a screen says it only in answer to a typed command. */
  readonly isEcho?: boolean;
  /** Ever shorter forms, for a log without room for the text. */
  readonly shorter?: readonly string[];
  /** A small step, which a short log leaves out unless it is scrolled. */
  readonly isDetail?: boolean;
}

/** What to tell a player who types commands, who presses keys, or who has a mouse as well. */
export interface Advice {
  readonly typed?: readonly Message[];
  readonly keys?: readonly Message[];
  /** If this is missing, `keys` applies. */
  readonly mouse?: readonly Message[];
}

/** A step of a turn, with its line for the log. */
export interface NarratedSnapshot extends EventSnapshot {
  readonly message: Message | undefined;
}

export type Block =
  | { readonly type: 'heading'; readonly text: string }
  | { readonly type: 'text'; readonly text: string; readonly tone?: Tone }
  | { readonly type: 'terms'; readonly terms: readonly Term[] }
  | { readonly type: 'map'; readonly planets: readonly MapPlanet[] }
  | { readonly type: 'checklists'; readonly lists: readonly Checklist[] }
  /** The first row holds the headings. */
  | { readonly type: 'table'; readonly rows: readonly (readonly string[])[] };

/** A line of a glossary or a summary. */
export interface Term {
  readonly term: string;
  readonly text: string;
  /** A small window's victory page leaves it out. */
  readonly isDetail?: boolean;
}

/** Things to do. One that has been done has the date of that. */
export interface Checklist {
  readonly title: string;
  readonly note: string;
  readonly picture?: string;
  readonly isLocked?: boolean;
  readonly items: readonly { name: string; text: string; doneOn?: string }[];
}

/** A planet on the map of a run. */
export interface MapPlanet {
  readonly id: string;
  readonly name: string;
  /** The last battle is against `boss`, which is the id of a zombie kind. */
  readonly battles: readonly ('won' | 'elite' | 'next' | 'ahead')[];
  readonly boss: string;
  readonly bossName: string;
}

/** A screen of text. */
export interface Page {
  readonly type: 'page';
  readonly title: string;
  /** How the title is drawn where there is room. A triumph makes a picture of the whole page. */
  readonly banner?: 'title' | 'menu' | 'victory' | 'defeat' | 'solved' | 'triumph';
  /** `picture` stands beside the banner, and `stars` under it. */
  readonly picture?: string;
  readonly stars?: number;
  readonly ground?: string;
  /** It shows a sample image, and says how to turn images on. */
  readonly offersImages?: boolean;
  /** Between two battles: the upgrades in full, which the blocks only name. */
  readonly build?: BuildView;
  readonly blocks: readonly Block[];
  /** Pages that a screen shows one key away. Plain mode prints them too, or names their `command`. */
  readonly further?: readonly (Page & { readonly command?: string })[];
}

/** What the player is doing with a board. */
export type Activity = 'playing' | 'editing' | 'watching';

/** How a mode presents its board. */
export interface BoardPresentation {
  /** The default is `playing`. */
  readonly activity?: Activity;
  /** A move that fails costs nothing. */
  readonly triesAreFree?: boolean;
  /** With no switch left to take back, `undo` takes back a move. */
  readonly canRewind?: boolean;
  /** How far a replay has come, in turns and doors. */
  readonly progress?: { readonly done: number; readonly total: number; readonly speed: Speed };
  readonly title: string;
  /** Where the board is, to stand before the title. */
  readonly place?: string;
  /** The id of the planet or the mode whose ground it has. */
  readonly ground: string;
  readonly alien: { readonly id: string; readonly name: string };
  readonly power?: Definition;
  /** A short text, such as the count of switches, that must always be in view. */
  readonly status?: string;
  readonly lesson?: string;
  /** Set where the player is told which key to press next. */
  readonly coaching?: Coaching;
  /** In Zib's first battle, the log teaches the power key by key, and crossfire while a route has some. */
  readonly isFirstBattle?: boolean;
  /** The most useful first, since the last may not fit. */
  readonly legend: readonly BoardObject[];
  /** The rules in force besides the upgrades, for a sidebar with room for them. */
  readonly traits?: readonly Definition[];
  readonly upgrades?: readonly Definition[];
  /** Those of the traits that are modifiers. */
  readonly modifiers?: readonly Definition[];
}

/** How the tutorial leads a player through a turn. */
export interface Coaching {
  /** The plan to lead through. Without one, the prompts only say how the keys work. */
  readonly plan?: Plan;
  /** The marks of a route have not been seen before. */
  readonly isFirst?: boolean;
}

/** The play screen. */
export interface BoardScene extends BoardPresentation {
  readonly type: 'battle';
  readonly activity: Activity;
  /** On a temporary copy of a board: the place that leaving it returns to. */
  readonly backTo: string | undefined;
  readonly position: Position;
  readonly hint: ShownHint | undefined;
  readonly showsThreats: boolean;
  /** A direction key aims the Alien, and does not send it. */
  readonly isSteering?: boolean;
  /** A new number for each turn of each match. */
  readonly turn: number;
  /** The cell that the player has just asked about. */
  readonly lookedAt: Cell | undefined;
}

/** A plan that is shown on the board: a hint that waits to be accepted, or the next move of a replay. */
export interface ShownHint extends Pick<Hint, 'switches' | 'direction'> {
  /** The position with the switches made, and the power armed. */
  readonly preview: Position;
  /** In a replay this holds what the move did, so that no forecast has to be computed. */
  readonly forecast?: DescribedForecast;
}

/** What a front end shows while it asks. */
export type Scene = Page | BoardScene | CardScene;

/** A line of input has passed its limit, and nothing more can be read. */
export class LineTooLongError extends Error {}
