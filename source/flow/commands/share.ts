import { illegal } from '../../modes/actions.ts';
import { modeOf } from '../../modes/modes.ts';
import { writePuzzleCode } from '../../storage/puzzle-code.ts';
import { refuse } from '../answers.ts';
import { verdictOf } from '../text/verdict.ts';
import type { Command } from './command.ts';

export const SHARE: Command = {
  name: 'share',
  description: 'Print a command that opens this puzzle.',
  worksAtEnd: true,
  run({ match, context: { frontend, dialogue } }) {
    const { position } = modeOf(match).design?.(match) ?? illegal('out-of-place');
    const { par, text } = verdictOf(position);
    const line = `alien-vs-zombie puzzle ${writePuzzleCode(position, par ?? refuse(`Only a puzzle with a solution can be shared. ${text}`))}`;
    frontend.advise({
      keys: [{ text: 'This line is printed again when you quit:', tone: 'faint' }],
    });
    dialogue.say(line, 'accent');
    frontend.printOnExit([line]);
  },
};
