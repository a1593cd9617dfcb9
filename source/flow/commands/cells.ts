import { sizeOf } from '../../engine/board.ts';
import type { Cell } from '../../engine/grid.ts';
import { parseNumber } from '../answers.ts';
import type { CommandTarget } from './command.ts';

/** `isLast` says that no answer follows the cell. `command` may be retyped before the row. */
export async function askCell(
  session: CommandTarget,
  { isLast = false, command }: { isLast?: boolean; command?: string } = {},
): Promise<Cell> {
  return {
    row: await askIndex(session, 'row', 'word', command),
    column: await askIndex(session, 'column', isLast ? 'rest' : 'word'),
  };
}

/** A row or a column, counted from 0. */
export function askIndex(
  { context: { dialogue }, scene }: CommandTarget,
  axis: keyof Cell,
  span: 'word' | 'rest',
  skippedWord?: string,
): Promise<number> {
  const max = sizeOf(scene.position.board)[`${axis}s`];
  return dialogue.ask(
    { text: `Which ${axis} (1 to ${max})?`, expects: 'text', skippedWord },
    (answer) => parseNumber(answer, `the ${axis}`, 1, max) - 1,
    span,
  );
}
