import { illegal } from '../../modes/actions.ts';
import { challengeOf, hasEveryResult } from '../../modes/campaign/challenge.ts';
import { type Run, runOutcome } from '../../modes/campaign/run.ts';
import { modeOf } from '../../modes/modes.ts';
import { writeChallengeCode } from '../../storage/challenge-code.ts';
import { CHALLENGE_CODE, type CodeKind, PUZZLE_CODE } from '../../storage/codes.ts';
import { writePuzzleCode } from '../../storage/puzzle-code.ts';
import { refuse } from '../answers.ts';
import type { Context } from '../context.ts';
import { verdictOf } from '../text/verdict.ts';
import type { Command } from './command.ts';

export const SHARE_PUZZLE: Command = {
  name: 'share',
  description: 'Print a command that opens this puzzle.',
  worksAtEnd: true,
  run({ match, context }) {
    const { position } = modeOf(match).design?.(match) ?? illegal('out-of-place');
    const { par, text } = verdictOf(position);
    const proven = par ?? refuse(`Only a puzzle with a solution can be shared. ${text}`);
    printCommand(context, PUZZLE_CODE, writePuzzleCode(position, proven));
  },
};

export const SHARE_RUN: Command = {
  name: 'share',
  description: 'After a run, challenge a friend to it.',
  worksBetweenBattles: true,
  worksAtEnd: true,
  run({ match, context }) {
    const run = match as Run;
    const obstacle = whyNotShared(run);
    if (obstacle) refuse(obstacle);
    printCommand(context, CHALLENGE_CODE, writeChallengeCode(challengeOf(run)));
  },
};

export function whyNotShared(run: Run): string | undefined {
  if (run.isTyped)
    return 'This run began as a typed board, so a friend could not be dealt the same one.';
  if (!runOutcome(run))
    return '"share" works at the end of a run, when there is a result for a friend to beat.';
  return hasEveryResult(run)
    ? undefined
    : 'This run cannot be shared: it comes from a save that does not say how each battle ended.';
}

function printCommand({ frontend, dialogue }: Context, { name }: CodeKind, code: string): void {
  const line = `alien-vs-zombie ${name} ${code}`;
  frontend.advise({ keys: [{ text: 'This line is printed again when you quit:', tone: 'faint' }] });
  dialogue.say(line, 'accent');
  frontend.printOnExit([line]);
}
