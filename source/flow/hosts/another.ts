import type { Match } from '../../modes/modes.ts';
import { unlessCancelled } from '../dialogue.ts';
import type { Table } from '../table.ts';
import type { Sequel } from './host.ts';

/** At the end of a game: starts another if the player wants one. Backing out leads to the title. */
export async function offerAnother(
  table: Table,
  question: string,
  make: () => Promise<Match>,
): Promise<Sequel> {
  const { talk } = table.context;
  const isWanted = await unlessCancelled(talk.confirm(question, 'rest', { cancelsTo: 'title' }));
  if (isWanted === false) return 'done';
  const match = isWanted && (await unlessCancelled(make()));
  if (!match) return { command: 'title' };
  table.open({ match });
  return 'goes on';
}
