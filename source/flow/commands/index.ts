import type { ModeId } from '../../modes/modes.ts';
import { BOARD_COMMANDS } from './board.ts';
import type { Command } from './command.ts';
import { EDITING } from './editor.ts';
import { LIST_FEATS } from './feats.ts';
import { HELP, MENU, QUIT, SET_GRAPHICS, SET_KEYS, SET_OPTIONS, TITLE } from './general.ts';
import { NUDGE } from './hints.ts';
import { BOARD, LOOK } from './inspect.ts';
import { LOAD } from './load.ts';
import { POWER } from './power.ts';
import { REVIEW } from './review.ts';
import { EXPORT, SAVE } from './save.ts';
import { SHARE_PUZZLE, SHARE_RUN } from './share.ts';

const GENERAL = [
  SAVE,
  LOAD,
  LIST_FEATS,
  SET_OPTIONS,
  SET_GRAPHICS,
  SET_KEYS,
  MENU,
  TITLE,
  HELP,
  QUIT,
];

/** The one table that feeds parsing, completion and help. */
export const COMMANDS: Readonly<Record<ModeId, readonly Command[]>> = {
  classic: [...BOARD_COMMANDS, REVIEW, EXPORT, ...GENERAL],
  campaign: [...BOARD_COMMANDS, POWER, REVIEW, SHARE_RUN, EXPORT, ...GENERAL],
  puzzle: [...BOARD_COMMANDS, NUDGE, SHARE_PUZZLE, EXPORT, ...GENERAL],
  draft: [...EDITING, SHARE_PUZZLE, LOOK, BOARD, ...GENERAL],
};
