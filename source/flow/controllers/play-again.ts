import type { AdvanceAction } from '../../modes/actions.ts';
import { unlessCancelled } from '../dialogue.ts';
import type { Session } from '../session.ts';
import type { AfterResult } from './controller.ts';

/** At the end of a game: starts another if the player wants one. Backing out leads to the title. */
export async function offerPlayAgain(
  session: Session,
  question: string,
  chooseAction: () => Promise<AdvanceAction>,
): Promise<AfterResult> {
  const { dialogue } = session.context;
  const isWanted = await unlessCancelled(
    dialogue.confirm(question, 'rest', { cancelsTo: 'title' }),
  );
  if (isWanted === false) return 'done';
  const action = isWanted && (await unlessCancelled(chooseAction()));
  if (!action) return { command: 'title' };
  session.startOver(action);
  return 'playing';
}
