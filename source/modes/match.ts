import type { EventSnapshot } from '../engine/events.ts';
import { type GameState, playTurn } from '../engine/game.ts';
import type { Direction } from '../engine/grid.ts';
import { type Outcome, outcomeOf, type Position } from '../engine/position.ts';
import type { Picker } from '../engine/turn.ts';
import type { AdvanceAction, EditAction } from './actions.ts';
import type { Hint } from './hint.ts';
import type { BaseSetup } from './setup.ts';
import { type Tally, tallyMove } from './tally.ts';

/** What every mode keeps of a game in play. */
export interface BaseMatch {
  readonly seed: string;
  readonly game: GameState;
  readonly tally: Tally;
  /** The same in every copy of one game, so that it counts in the records once. */
  readonly id?: string;
  /** It began as a board that someone typed. */
  readonly isTyped?: boolean;
  /** It is a copy to try things on, and never enters the records. */
  readonly isPractice?: boolean;
  /** The game was resumed from earlier than it had reached. This is never written in a save. */
  readonly hasGoneBack?: boolean;
  /** The hint that was given for the present position, if any. */
  readonly hint?: Hint;
}

/** The match after an action. Only a move has steps. */
export interface ActionResult<M> {
  readonly match: M;
  readonly steps: readonly EventSnapshot[];
}

/** A board as its maker laid it out. */
export interface Design {
  readonly position: Position;
  readonly title?: string;
  readonly lesson?: string;
}

/** What sets one mode apart. */
export interface Mode<M extends BaseMatch, S extends BaseSetup> {
  /** Goes up with each release that changes how a turn is played, so that old turns are not judged by new rules. */
  readonly edition: number;
  move(match: M, direction: Direction): ActionResult<M>;
  /** Gives nothing if there is no way to win. */
  hint(position: Position): Hint | undefined;
  /** Goes on from a won or lost board. Gives nothing if the action does not apply there. */
  advance(match: M, action: AdvanceAction): M | undefined;
  /** The match before its last move or edit, where that can be taken back. */
  rewind?(match: M): M | undefined;
  edit?(match: M, action: EditAction): M;
  /** Only a mode whose boards can be edited and shared has this. */
  design?(match: M): Design;
  /** How the whole match has ended, if it has. A match may go on over several boards. */
  outcome(match: M): Outcome | undefined;
  /** Which of its battles is in play, counted from 1, in a mode that has several. */
  battle?(match: M): number;
  /** Identifies the board, so that opening it again resumes the unfinished attempt. */
  boardKey?(match: M): string | undefined;
  /** Throws an `UnplayableError`. */
  fromSetup(setup: S, seed: string): M;
  /** Runs the slow checks, which need a search. Throws an `UnplayableError`. */
  verify?(match: M): void;
}

/** A move that follows the engine's rules and nothing else. */
export function playMove<M extends BaseMatch>(
  match: M,
  direction: Direction,
  pick?: Picker,
): ActionResult<M> {
  const { game, steps } = playTurn(match.game, direction, pick);
  return {
    match: { ...match, game, tally: tallyMove(match.tally, match.game.position, steps) },
    steps,
  };
}

/** The outcome of a match that has only one board. */
export function boardOutcome({ game }: BaseMatch): Outcome | undefined {
  return outcomeOf(game.position);
}
