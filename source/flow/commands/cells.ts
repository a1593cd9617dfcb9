import { sizeOf } from '../../engine/board.ts';
import type { Cell } from '../../engine/grid.ts';
import { parseNumber } from '../answers.ts';
import type { Table } from '../table.ts';

export async function askCell(
  { context: { talk }, position }: Table,
  isLast = false,
): Promise<Cell> {
  const { rows, columns } = sizeOf(position.board);
  const ask = (what: string, most: number, portion: 'word' | 'rest'): Promise<number> =>
    talk.ask(
      { text: `Which ${what} (1 to ${most})?`, wants: 'text' },
      (answer) => parseNumber(answer, `the ${what}`, 1, most) - 1,
      portion,
    );
  return {
    row: await ask('row', rows, 'word'),
    column: await ask('column', columns, isLast ? 'rest' : 'word'),
  };
}
