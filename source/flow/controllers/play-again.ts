import { toYesOrNo } from '../answers.ts';
import { commandIn } from '../commands/command.ts';
import { pickChoice, unlessCancelled } from '../dialogue.ts';
import type { Choice } from '../question.ts';
import type { Session } from '../session.ts';
import type { AfterResult } from './controller.ts';

/** An extra choice at the end of a game, besides playing again and leaving. */
export interface NextStep extends Choice {
  follow(): Promise<AfterResult>;
}

/** A choice whose answer is the name of a command. */
export function commandStep(choice: Choice): NextStep {
  return { ...choice, follow: async () => ({ command: choice.answer }) };
}

/** The menu at the end of a game, which takes yes and no too. Backing out leads to the title. */
export async function offerPlayAgain(
  session: Session,
  question: string,
  startAgain: () => Promise<void> | void,
  more: readonly NextStep[] = [],
): Promise<AfterResult> {
  const again = async (): Promise<AfterResult> => {
    await startAgain();
    return 'playing';
  };
  const choices: NextStep[] = [
    ...more.filter(({ isMinor }) => !isMinor),
    { answer: 'y', label: 'Again', description: 'Play once more.', follow: again },
    commandStep({
      answer: 'review',
      label: 'Review',
      description: 'See the chances that you missed.',
    }),
    ...more.filter(({ isMinor }) => isMinor),
    ...[
      { answer: 'board', label: 'Last board', isMinor: true },
      { answer: 'export', label: 'Export', isMinor: true },
      { answer: 'title', label: 'Title', isMinor: true },
      { answer: 'quit', label: 'Quit', isMinor: true },
    ].map(commandStep),
  ];
  const parse = (answer: string): Pick<NextStep, 'follow'> => {
    const given = commandIn(answer, session, 'worksAtEnd');
    if (given) return { follow: async () => given };
    const isYes = toYesOrNo(answer);
    if (isYes === undefined) return pickChoice(answer, choices);
    return { follow: isYes ? again : async () => 'done' };
  };
  const asking = session.context.dialogue.ask(
    {
      text: question,
      expects: 'menu',
      choices,
      cancelsTo: 'title',
    },
    parse,
  );
  return (await unlessCancelled(asking.then(({ follow }) => follow()))) ?? { command: 'title' };
}
