import type { Step } from '../engine/events.ts';
import { type Game, playTurn } from '../engine/game.ts';
import type { Direction } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import type { Picker } from '../engine/turn.ts';
import { type Tally, tallyMove } from './tally.ts';

/** What every mode keeps of a game in play. */
export interface BaseMatch {
  readonly seed: string;
  readonly game: Game;
  readonly tally: Tally;
}

export interface Moved<M> {
  readonly match: M;
  readonly steps: readonly Step[];
}

export function move<M extends BaseMatch>(match: M, direction: Direction, pick?: Picker): Moved<M> {
  const { game, steps } = playTurn(match.game, direction, pick);
  return {
    match: { ...match, game, tally: tallyMove(match.tally, match.game.position, steps) },
    steps,
  };
}

export function withPosition<M extends BaseMatch>(match: M, position: Position): M {
  return { ...match, game: { ...match.game, position } };
}

export function withHint<M extends BaseMatch>(match: M): M {
  return { ...match, tally: { ...match.tally, hints: match.tally.hints + 1 } };
}
