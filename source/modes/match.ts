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
  /** It was taken up at an earlier point than it had reached before. The data folder knows this, and no save does. */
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
  /** Nothing if there is no way to win. */
  hint(position: Position): Hint | undefined;
  /** Goes on from a decided board. Gives nothing for an action that has no place there. */
  advance(match: M, action: AdvanceAction): M | undefined;
  /** The match before its last move or edit, where that can be taken back. */
  rewind?(match: M): M | undefined;
  edit?(match: M, action: EditAction): M;
  /** In a mode whose boards can be edited and shared. */
  design?(match: M): Design;
  /** How the whole match has ended, if it has. It may outlast a board. */
  outcome(match: M): Outcome | undefined;
  /** Which of its battles is in play, counted from 1, in a mode that has several. */
  battle?(match: M): number;
  /** Equal for two attempts at one board, in a mode where a board can be opened again. */
  boardKey?(match: M): string | undefined;
  /** Throws an `UnplayableError`. */
  fromSetup(setup: S, seed: string): M;
  /** Checks what takes a search to check. Throws an `UnplayableError`. */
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

/** For a match that ends with its board. */
export function boardOutcome({ game }: BaseMatch): Outcome | undefined {
  return outcomeOf(game.position);
}
