import type { ModeId } from '../../modes/modes.ts';
import type { Command } from './command.ts';
import { EDITING } from './editor.ts';
import { EXPORT, LOAD, SAVE } from './files.ts';
import { HELP, MENU, QUIT, SET_GRAPHICS, SET_KEYS, SET_OPTIONS, TITLE } from './general.ts';
import { ACCEPT, HINT, NUDGE } from './hints.ts';
import { BOARD, LOOK, PLAN, THREATS } from './inspect.ts';
import { ARROW, MOVES, RESTART, UNDO } from './moves.ts';
import { REVIEW } from './review.ts';
import { SHARE } from './share.ts';

const GENERAL = [SAVE, LOAD, SET_OPTIONS, SET_GRAPHICS, SET_KEYS, MENU, TITLE, HELP, QUIT];
const PLAYING = [...MOVES, ARROW, UNDO, RESTART, HINT, ACCEPT, PLAN, LOOK, THREATS, BOARD];

/** The one table that feeds parsing, completion and help. */
export const COMMANDS: Readonly<Record<ModeId, readonly Command[]>> = {
  classic: [...PLAYING, REVIEW, EXPORT, ...GENERAL],
  campaign: [...PLAYING, REVIEW, EXPORT, ...GENERAL],
  puzzle: [...PLAYING, NUDGE, SHARE, EXPORT, ...GENERAL],
  draft: [...EDITING, SHARE, LOOK, BOARD, ...GENERAL],
};
