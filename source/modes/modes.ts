import type { Run } from './campaign/run.ts';
import type { Classic } from './classic/classic.ts';
import type { Puzzle } from './puzzle/puzzle.ts';

/** A game on a board, of any mode: the thing that is played, saved and loaded. */
export type Match = Classic | Puzzle | Run;

export type Mode = Match['mode'];

export const MODES: readonly Mode[] = ['classic', 'puzzle', 'campaign'];
