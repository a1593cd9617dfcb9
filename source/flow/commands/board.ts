import type { Command } from './command.ts';
import { ACCEPT, HINT } from './hints.ts';
import { BOARD, LEGEND, LOOK, PLAN, THREATS } from './inspect.ts';
import { ARROW, MOVES, RESTART, STEERING, UNDO } from './moves.ts';

/** All that can be done on a board that is being played, in any mode. */
export const BOARD_COMMANDS: readonly Command[] = [
  ...MOVES,
  ARROW,
  UNDO,
  RESTART,
  HINT,
  ACCEPT,
  PLAN,
  LOOK,
  THREATS,
  BOARD,
  LEGEND,
  STEERING,
];
