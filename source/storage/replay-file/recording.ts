// What a replay holds. All of it is data, so showing it runs no rule.

import type { BoardObject, Definition } from '../../engine/definitions.ts';
import type { EventSnapshot } from '../../engine/events.ts';
import type { Position } from '../../engine/position.ts';
import type { Action } from '../../modes/actions.ts';

export interface Recording {
  /** The last turn has no move: it shows where the game ended, or stands now. */
  readonly turns: readonly RecordedTurn[];
  /** If it does not start where the game did: a sentence that says so, and why. */
  readonly missing: string | undefined;
}

/** One turn, or the choice of a door. */
export interface RecordedTurn extends TurnOpening {
  readonly start: Situation;
  /** The turn's number within its battle. Each try at a puzzle counts as a turn. */
  readonly turn: number;
  /** The last action is the move or the choice of a door. */
  readonly actions: readonly RecordedAction[];
}

/** What is recorded once a turn, as it begins. */
export interface TurnOpening {
  readonly battle: number;
  /** The edition of the mode's rules that it was played under. */
  readonly edition: number;
  readonly notes: readonly Note[];
  /** The result, if the board is won or lost. */
  readonly result: Result | undefined;
  /** The lines of a board file to play on from. There are none once the game is over. */
  readonly save: readonly string[];
}

export interface RecordedAction {
  readonly action: Action;
  readonly steps: readonly EventSnapshot[];
  readonly after: Situation;
}

/** A board with the words around it. */
export interface Situation {
  readonly position: Position;
  readonly captions: Captions;
}

export interface Captions {
  readonly title: string;
  readonly place?: string;
  readonly status?: string;
  readonly power?: Definition;
  readonly lesson?: string;
  readonly ground: string;
  readonly alien: { readonly id: string; readonly name: string };
  readonly legend: readonly BoardObject[];
  readonly traits?: readonly Definition[];
  readonly upgrades?: readonly Definition[];
}

/** A line of the log that no event gives. */
export interface Note {
  readonly text: string;
  readonly brief?: string;
}

export interface Result {
  readonly title: string;
  readonly lines: readonly string[];
}

/** The turns of the latest battle that has been decided, without the one that only shows its result. */
export function lastBattleIn({ turns }: Recording): RecordedTurn[] {
  const end = turns.findLast(({ result }) => result);
  return turns.filter(({ battle, result }) => battle === end?.battle && !result);
}
