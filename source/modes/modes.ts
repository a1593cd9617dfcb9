import { outcomeOf } from '../engine/position.ts';
import { CAMPAIGN, type Run } from './campaign/run.ts';
import type { RunSetup } from './campaign/run-setup.ts';
import { CLASSIC, type ClassicMatch, type ClassicSetup } from './classic/classic.ts';
import { DRAFT, type Draft, type DraftSetup } from './draft/draft.ts';
import type { Mode } from './match.ts';
import { PUZZLE, type Puzzle, type PuzzleSetup } from './puzzle/puzzle.ts';
import { unplayable } from './setup.ts';

/** A game on a board, of any mode: the thing that is played, saved and loaded. */
export type Match = ClassicMatch | Puzzle | Run | Draft;

/** A match as plain data, which may or may not be playable. */
export type Setup = ClassicSetup | PuzzleSetup | RunSetup | DraftSetup;

export type ModeId = Match['mode'];

const MODES: Readonly<Record<ModeId, Mode<Match, Setup>>> = {
  classic: CLASSIC,
  puzzle: PUZZLE,
  campaign: CAMPAIGN,
  draft: DRAFT,
};

export const MODE_IDS = Object.keys(MODES) as ModeId[];

export function modeOf({ mode }: Match | Setup): Mode<Match, Setup> {
  return MODES[mode];
}

/** True when there is nothing left to continue. */
export function isFinished(match: Match): boolean {
  return modeOf(match).outcome(match) !== undefined;
}

export interface LoadOptions {
  /** The seed to use if the setup has none. */
  readonly seed: string;
  /** Skips the checks that take a search, such as that of a puzzle's par. */
  readonly isTrusted?: boolean;
}

/** Gives a playable match, or throws an `UnplayableError`. */
export function matchFrom(setup: Setup, options: LoadOptions): Match {
  const mode = modeOf(setup);
  const match = mode.fromSetup(setup, setup.seed ?? options.seed);
  if (outcomeOf(match.game.position) && setup.zombies.length === 0)
    unplayable('board', 'there is no zombie.');
  if (isFinished(match))
    unplayable('board', 'every zombie is defeated, so the game is already over.');
  if (!options.isTrusted) mode.verify?.(match);
  return match;
}
