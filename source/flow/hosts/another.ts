import type { Match } from '../../modes/modes.ts';
import { Cancelled } from '../dialogue.ts';
import type { Table } from '../table.ts';
import type { Sequel } from './host.ts';

/** At the end of a game: starts another if the player wants one. Backing out leads to the title. */
export async function offerAnother(
  table: Table,
  question: string,
  make: () => Promise<Match>,
): Promise<Sequel> {
  try {
    if (!(await table.context.talk.confirm(question, 'rest', { cancelsTo: 'title' })))
      return 'done';
    table.open({ match: await make() });
    return 'goes on';
  } catch (error) {
    if (error instanceof Cancelled) return { command: 'title' };
    throw error;
  }
}
