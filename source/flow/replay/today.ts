// Turns a recording back into a match under today's rules, to play on, inspect or review.

import type { EventSnapshot } from '../../engine/events.ts';
import { IllegalActionError } from '../../modes/actions.ts';
import { apply, applyAll } from '../../modes/apply.ts';
import { type Match, modeOf } from '../../modes/modes.ts';
import type { PlayedMove } from '../../modes/review.ts';
import { readBoardFile } from '../../storage/board-file/index.ts';
import { BoardFileError } from '../../storage/board-file/lines.ts';
import type { RecordedTurn } from '../../storage/replay-file/recording.ts';
import { narrate } from '../text/narration.ts';

/** The recorded position, under today's rules. Throws a `BoardFileError` if they do not allow it. */
export function matchAt({ save }: RecordedTurn): Match {
  return readBoardFile(Buffer.from(save.join('\n')), { seed: '', isTrusted: true });
}

/** The match after `actionsDone` of a turn's actions, if it was played under today's rules. */
export function matchToday(turn: RecordedTurn, actionsDone: number): Match | undefined {
  // Hints are skipped: they change nothing on the board, and would repeat their search.
  const actions = turn.actions
    .slice(0, actionsDone)
    .flatMap(({ action }) => (action.type === 'hint' ? [] : action));
  try {
    const match = matchAt(turn);
    return modeOf(match).edition === turn.edition ? applyAll(match, actions) : undefined;
  } catch (error) {
    if (error instanceof BoardFileError || error instanceof IllegalActionError) return undefined;
    throw error;
  }
}

/** A turn's move, or nothing if the rules have changed and it might now go differently. */
export function moveToday(turn: RecordedTurn): PlayedMove | undefined {
  const last = turn.actions.at(-1);
  if (last?.action.type !== 'move') return undefined;
  const match = matchToday(turn, turn.actions.length - 1);
  const isSame = match && wordsOf(apply(match, last.action).steps) === wordsOf(last.steps);
  return isSame ? { match, direction: last.action.direction } : undefined;
}

function wordsOf(steps: readonly EventSnapshot[]): string {
  return narrate(steps)
    .map(({ message }) => message?.text)
    .join('\n');
}
