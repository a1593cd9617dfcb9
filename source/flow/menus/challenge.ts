import { runAgainst } from '../../modes/campaign/challenge.ts';
import type { Run } from '../../modes/campaign/run.ts';
import { readChallengeCode } from '../../storage/challenge-code.ts';
import { CHALLENGE_CODE } from '../../storage/codes.ts';
import { refuse } from '../answers.ts';
import type { Context } from '../context.ts';
import { codeGatherer, openCode } from '../pasted-code.ts';
import { menuPage, paragraph } from '../text/pages.ts';

export function askForChallenge({ frontend, dialogue }: Context): Promise<Run> {
  frontend.show(
    menuPage('Challenge', 'star', [
      paragraph(
        'Play the same run as a friend, and try to get further. Paste the line that they sent you, or just its code.',
      ),
      paragraph('To challenge someone yourself, choose Share at the end of any run.', 'faint'),
    ]),
  );
  const gather = codeGatherer(dialogue, CHALLENGE_CODE);
  return dialogue.ask(
    { text: 'Which code?', expects: 'text' },
    (answer) => sharedRun(gather(answer || refuse('Paste a code, or type "cancel".'))),
    'word',
  );
}

/** The run of the code in a text, whatever stands around it. */
export function sharedRun(text: string): Run {
  return runAgainst(openCode(text, CHALLENGE_CODE, readChallengeCode));
}
