import { sizeOf } from '../../engine/board.ts';
import type { Cell } from '../../engine/grid.ts';
import { parseNumber } from '../answers.ts';
import type { Session } from '../session.ts';

export async function askCell(
  { context: { dialogue }, position }: Session,
  isLast = false,
): Promise<Cell> {
  const { rows, columns } = sizeOf(position.board);
  const ask = (what: string, max: number, span: 'word' | 'rest'): Promise<number> =>
    dialogue.ask(
      { text: `Which ${what} (1 to ${max})?`, expects: 'text' },
      (answer) => parseNumber(answer, `the ${what}`, 1, max) - 1,
      span,
    );
  return {
    row: await ask('row', rows, 'word'),
    column: await ask('column', columns, isLast ? 'rest' : 'word'),
  };
}
