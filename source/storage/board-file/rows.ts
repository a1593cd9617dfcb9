import { type Board, isValidSide, SIDE_LIMITS } from '../../engine/board.ts';
import type { BoardObject } from '../../engine/definitions.ts';
import type { Cell } from '../../engine/grid.ts';
import { EMPTY } from '../../engine/objects.ts';
import { isAlive, type Position } from '../../engine/position.ts';
import type { BoardDocument } from './document.ts';
import { type Rulers, readDrawing } from './drawing.ts';
import { type FileLine, quote } from './lines.ts';

const ALIEN = 'a';
const TYPESET_ARROWS: Readonly<Record<string, string>> = { '↑': '^', '↓': 'v', '←': '<', '→': '>' };

/** Where a character is drawn. */
interface Drawn {
  readonly cell: Cell;
  readonly line: FileLine;
}

/** What the rows between `board` and `end` show. */
export interface Grid {
  readonly board: Board;
  readonly alien: Cell | undefined;
  readonly zombies: ReadonlyMap<number, Drawn>;
  readonly rulers: Rulers;
}

export function markOf(object: BoardObject): string {
  return object === EMPTY ? '_' : object.glyph;
}

export function writeGrid({ board, alien, zombies }: Position): string[] {
  const living = zombies.filter(isAlive);
  return board.map((objects, row) => {
    const marks = objects.map(markOf);
    for (const { cell, digit } of living) {
      if (cell.row === row) marks[cell.column] = String(digit);
    }
    if (alien.cell.row === row) marks[alien.cell.column] = ALIEN.toUpperCase();
    return marks.join(' ');
  });
}

export function readGrid(
  { rows: lines, boardLine }: BoardDocument,
  objects: readonly BoardObject[],
): Grid {
  const { rows: drawn, rulers } = readDrawing(lines);
  const [rows, marks] = [drawn.map(({ line }) => line), drawn.map((row) => row.marks)];
  checkShape(marks, rows, boardLine);
  const objectsByMark = new Map(objects.map((object) => [markOf(object), object]));
  const characters = new Map<string, Drawn>();

  const board = rows.map((line, row) =>
    (marks[row] ?? []).map((mark, column) => {
      const object = objectsByMark.get(TYPESET_ARROWS[mark] ?? mark);
      if (object) return object;
      if (mark !== ALIEN && !/[1-9]/.test(mark)) {
        line.fail(
          `${quote(mark)} in column ${column + 1} is not a mark. Use A, 1 to 9, or ${[...objectsByMark.keys()].join(' ')}`,
        );
      }
      const twin = characters.get(mark);
      const who = mark === ALIEN ? 'Alien' : `zombie ${mark}`;
      if (twin) line.fail(`a second ${who}: the first is on line ${twin.line.number}.`);
      characters.set(mark, { cell: { row, column }, line });
      return EMPTY;
    }),
  );

  const alien = characters.get(ALIEN)?.cell;
  characters.delete(ALIEN);
  return {
    board,
    alien,
    rulers,
    zombies: new Map([...characters].map(([digit, drawn]) => [Number(digit), drawn])),
  };
}

function checkShape(
  marks: readonly (readonly string[])[],
  rows: readonly FileLine[],
  boardLine: FileLine,
): void {
  const columns = marks[0]?.length ?? 0;
  marks.forEach(({ length }, row) => {
    if (length !== columns) {
      rows[row]?.fail(
        `this row has ${length} cells, but the first has ${columns}. Write _ for an empty cell.`,
      );
    }
  });
  if (!isValidSide(rows.length) || !isValidSide(columns)) {
    boardLine.fail(
      `the board has ${rows.length} rows and ${columns} columns. Both must be odd, from ${SIDE_LIMITS.min} to ${SIDE_LIMITS.max}.`,
    );
  }
}
