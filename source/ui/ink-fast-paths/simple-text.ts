const ESCAPE = '\x1b';

/** ASCII, box drawing and blocks, and the other one-column marks that the screens use. */
const MARKS = ' -~\u2500-\u259f·•…★☆←↑→↓×';

const NOT_SIMPLE = new RegExp(`[^${MARKS}\\n${ESCAPE}]|${ESCAPE}(?!\\[\\d+(?:;\\d+)*m)`);
const NOT_A_MARK = new RegExp(`[^${MARKS}]`);
const UNUSUAL = new RegExp(`[^${MARKS}${ESCAPE}]`);

/** Whether it is lines of one column a character, with no codes but those for colour. */
export function isSimple(text: string): boolean {
  return !NOT_SIMPLE.test(text);
}

/** The width of one simple line, or else nothing. It runs for every row, so it builds no strings. */
export function simpleWidth(text: string): number | undefined {
  if (!NOT_A_MARK.test(text)) return text.length;
  if (!isSimple(text) || text.includes('\n')) return undefined;
  let width = text.length;
  for (let at = text.indexOf(ESCAPE); at !== -1; at = text.indexOf(ESCAPE, at + 1)) {
    width -= text.indexOf('m', at) - at + 1;
  }
  return width;
}

/** The columns of a row from `start` up to `end`. Its codes start afresh, so it can be painted alone. */
export interface RowPart {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A simple row in parts, or nothing for any other. Ink has already taken out all codes but colours. */
export function partsOf(row: string): RowPart[] | undefined {
  if (UNUSUAL.test(row)) return undefined;
  const parts: RowPart[] = [];
  let [from, start, codeLength] = [0, 0, 0];
  const cutAt = (to: number): void => {
    const end = to - codeLength;
    if (end > start) parts.push({ start, end, text: row.slice(from, to) });
    from = to;
    start = end;
  };
  for (let at = row.indexOf(ESCAPE); at !== -1; at = row.indexOf(ESCAPE, at + 1)) {
    if (row[at + 2] === '0') cutAt(at);
    codeLength += row.indexOf('m', at) - at + 1;
  }
  cutAt(row.length);
  return parts;
}
