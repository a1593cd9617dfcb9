// A board as people draw it: perhaps with grid lines, blanks for empty cells, and numbers around it.

import { SIDE_LIMITS } from '../../engine/board.ts';
import type { FileLine } from './lines.ts';

/** One row of the board, as a mark for each cell. */
export interface DrawnRow {
  readonly line: FileLine;
  readonly marks: readonly string[];
}

const BAR = /[|│┃║]/;
const RULE = /^[\s+:|=\-\u2500-\u257f]*[-=─━═][\s+:|=\-\u2500-\u257f]*$/;

export function drawnRows(lines: readonly FileLine[]): DrawnRow[] {
  const rows = lines.filter((line) => !RULE.test(textOf(line)));
  const headings = new Set([rows[0], rows.at(-1)].filter((line) => line && isCounting(line)));
  // "1 2 3" may be three zombies. It is a heading where the board would have no odd height with it.
  const body =
    headings.size === 2 || rows.length % 2 === 0
      ? rows.filter((line) => !headings.has(line))
      : rows;
  const isNumbered = body.every(
    (line, index) => numberOf(line) === index + 1 && hasRowNumber(line),
  );
  return body.map((line) => ({
    line,
    marks: marksOf(
      line,
      isNumbered ? textOf(line).replace(/^[|│┃║]?\s*\d+[.:)]?/, '') : textOf(line),
    ),
  }));
}

function textOf({ text }: FileLine): string {
  return text.normalize('NFKC').replace(/\s#.*/s, '').toLowerCase().trim();
}

function isCounting(line: FileLine): boolean {
  const words = textOf(line)
    .split(/[\s,;|│┃║]+/)
    .filter(Boolean);
  return (
    words.length >= SIDE_LIMITS.min && words.every((word, index) => word === String(index + 1))
  );
}

function numberOf(line: FileLine): number {
  return Number(/^[|│┃║]?\s*(\d+)[\s.:)|│┃║,;]/.exec(textOf(line))?.[1]);
}

/** A first digit may be a zombie. It is a row's number if the row has an odd width without it. */
function hasRowNumber(line: FileLine): boolean {
  return marksOf(line, textOf(line).replace(/^[|│┃║]?\s*\d+[.:)]?/, '')).length % 2 === 1;
}

function marksOf(line: FileLine, text: string): string[] {
  // Every mark is one character, so what stands between them is optional.
  const packed = (part: string): string[] => [...part.replaceAll(/[\s,;:="“”]/g, '')];
  if (!BAR.test(text)) {
    if (/[^\s,;]\s*[,;]\s*[,;][\s,;]*[^\s,;]/.test(text))
      line.fail('two separators have nothing between them. Write _ for an empty cell.');
    return packed(text);
  }
  const parts = text.split(BAR);
  const cells = parts.filter(
    (part, index) => part.trim() !== '' || (index > 0 && index < parts.length - 1),
  );
  return cells.flatMap((cell) => {
    if (/\S\s{3,}\S/.test(cell))
      line.fail(
        'a gap between two bars may be empty cells, or only spacing. Write _ for an empty cell.',
      );
    return cell.trim() === '' ? ['_'] : packed(cell);
  });
}
