// A board as people draw it: perhaps with grid lines, blanks for empty cells, and numbers around it.

import type { FileLine } from './lines.ts';
import { BAR, columnRulerOf, digitsOf, type Ruler, rowRulerOf } from './rulers.ts';

/** One row of the board, as a mark for each cell. */
export interface DrawnRow {
  readonly line: FileLine;
  readonly marks: readonly string[];
}

/** The numbers around a board. */
export interface Rulers {
  readonly row: readonly Ruler[];
  readonly column: readonly Ruler[];
}

/** One way to tell the board from the numbers around it, since "1 2 3" may also be three zombies. */
interface Reading {
  readonly rows: readonly (DrawnRow & { readonly text: string })[];
  readonly headings: readonly Heading[];
  readonly left?: Ruler;
  readonly right?: Ruler;
}

/** Column numbers, above or below the board. */
interface Heading {
  readonly lines: readonly FileLine[];
  readonly ruler: Ruler;
}

const RULE = /^[\s+:|=\-\u2500-\u257f]*[-=─━═][\s+:|=\-\u2500-\u257f]*$/;

export function readDrawing(lines: readonly FileLine[]): {
  rows: readonly DrawnRow[];
  rulers: Rulers;
} {
  const reading = bestOf(readingsOf(lines.filter((line) => !RULE.test(textOf(line)))));
  for (const { line, text } of reading.rows) refuseUnclearGaps(line, text);
  if (flawsOf(reading) > 0) refuseWrongNumbers(reading);
  return { rows: reading.rows, rulers: rulersOf(reading) };
}

function textOf({ text }: FileLine): string {
  return text.normalize('NFKC').replace(/\s#.*/s, '').toLowerCase().trim();
}

function readingsOf(lines: readonly FileLine[]): Reading[] {
  const above = headingIn([lines.slice(0, 2), lines.slice(0, 1)]);
  const below = headingIn([lines.slice(-2), lines.slice(-1)]);
  return withAndWithout(above).flatMap((top) =>
    withAndWithout(below).flatMap((bottom) => {
      const headings = [top, bottom].filter((heading) => heading !== undefined);
      const body = lines.filter((line) => !headings.some((each) => each.lines.includes(line)));
      return readingsOfBody(body, headings);
    }),
  );
}

function readingsOfBody(body: readonly FileLine[], headings: readonly Heading[]): Reading[] {
  const texts = body.map(textOf);
  return withAndWithout(rowRulerOf(texts, 'left')).flatMap((left) =>
    withAndWithout(rowRulerOf(left?.rest ?? texts, 'right')).map((right) => {
      const rows = ((right ?? left)?.rest ?? texts).map((text, row) => ({
        line: body[row] as FileLine,
        text,
        marks: marksOf(text),
      }));
      return { rows, headings, left: left?.ruler, right: right?.ruler };
    }),
  );
}

function withAndWithout<T>(found: T | undefined): (T | undefined)[] {
  return found ? [found, undefined] : [undefined];
}

function headingIn(choices: readonly (readonly FileLine[])[]): Heading | undefined {
  for (const lines of choices) {
    const ruler = columnRulerOf(lines.map(textOf));
    if (ruler) return { lines, ruler };
  }
  return undefined;
}

function rulersOf({ headings, left, right }: Reading): Rulers {
  return {
    row: [left, right].filter((ruler) => ruler !== undefined),
    column: headings.map(({ ruler }) => ruler),
  };
}

/** Prefers the fewest flaws, then the most rulers: two rulers read as cells repeat zombie 1. */
function bestOf(readings: readonly Reading[]): Reading {
  const rulerCount = (reading: Reading): number => Object.values(rulersOf(reading)).flat().length;
  const compare = (a: Reading, b: Reading): number =>
    flawsOf(a) - flawsOf(b) || rulerCount(b) - rulerCount(a);
  const [best, rival] = readings.toSorted(compare) as [Reading, Reading?];
  if (!rival || flawsOf(best) > 0 || compare(best, rival) < 0) return best;

  const { line } = best.rows[0] as DrawnRow;
  if (best.left && !rival.left && rival.right) {
    const text = textOf(line);
    const [isLeftFramed, isRightFramed] = [text.at(0), text.at(-1)].map((end) =>
      BAR.test(end ?? ''),
    );
    if (isLeftFramed !== isRightFramed) return isLeftFramed ? rival : best;
    // Plain mode prints row numbers on the left, so prefer that reading.
    if (best.left[0] === 1 && best.left[1] === 2) return best;
  }
  return line.fail(
    'two opposite edges count like row or column numbers, but one of them must be zombies. Take the numbers away.',
  );
}

/** How many things are wrong with the shape. */
function flawsOf({ rows, headings }: Reading): number {
  const width = rows[0]?.marks.length ?? 0;
  return [
    rows.length % 2 === 0,
    width % 2 === 0,
    rows.some(({ marks }) => marks.length !== width),
    headings.some(({ ruler }) => ruler.length !== width),
  ].filter(Boolean).length;
}

/** Reports misnumbered rows or columns, which would otherwise be reported as a wrong shape. */
function refuseWrongNumbers({ rows, headings }: Reading): void {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return;
  const width = first.marks.length;
  const isRagged = rows.some(({ marks }) => marks.length !== width);
  for (const { line, text } of [first, last]) {
    if ((rows.length % 2 === 0 || isRagged) && digitsOf(text))
      line.fail('these look like column numbers, but do not count one by one from 0 or 1.');
  }
  const hasDigitsAt = (end: number): boolean =>
    rows.every(({ marks }) => /\d/.test(marks.at(end) ?? ''));
  if (width % 2 === 0 && rows.length > 1 && (hasDigitsAt(0) || hasDigitsAt(-1)))
    first.line.fail('the rows seem to be numbered, but not one by one from 0 or 1.');
  for (const { lines, ruler } of headings) {
    if (!isRagged && ruler.length !== width) {
      lines[0]?.fail(
        `the column numbers count ${ruler.length} columns, but the rows have ${width} cells. Write _ for an empty cell.`,
      );
    }
  }
}

function refuseUnclearGaps(line: FileLine, text: string): void {
  if (!BAR.test(text)) {
    if (/[^\s,;]\s*[,;]\s*[,;][\s,;]*[^\s,;]/.test(text))
      line.fail('two separators have nothing between them. Write _ for an empty cell.');
  } else if (text.split(BAR).some((cell) => /\S\s{3,}\S/.test(cell))) {
    line.fail(
      'a gap between two bars may be empty cells, or only spacing. Write _ for an empty cell.',
    );
  }
}

function marksOf(text: string): string[] {
  // Every mark is one character, so what stands between them is optional.
  const packed = (part: string): string[] => [...part.replaceAll(/[\s,;:="“”]/g, '')];
  if (!BAR.test(text)) return packed(text);
  const parts = text.split(BAR);
  return parts
    .filter((part, index) => part.trim() !== '' || (index > 0 && index < parts.length - 1))
    .flatMap((cell) => (cell.trim() === '' ? ['_'] : packed(cell)));
}
