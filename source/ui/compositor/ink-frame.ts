import stringWidth from 'string-width';
import { NARROW_TEXT, NO_PEN, type Pen, type ScreenCell } from './cells.ts';

const ESCAPE = '\x1b';
const STYLE_CODE = new RegExp(`${ESCAPE}\\[([\\d;]*)m`);

const graphemes = new Intl.Segmenter();

/** One row of what Ink has rendered, cell by cell. */
export function cellsOfRow(row: string): ScreenCell[] {
  const cells: ScreenCell[] = [];
  let pen = NO_PEN;
  // Splitting gives text and codes by turns.
  for (const [index, part] of row.split(STYLE_CODE).entries()) {
    if (index % 2 === 1) pen = penAfter(pen, part);
    else for (const text of columnsOf(part)) cells.push({ text, pen });
  }
  return cells;
}

function columnsOf(text: string): Iterable<string> {
  if (NARROW_TEXT.test(text)) return text;
  return [...graphemes.segment(text)].flatMap(({ segment }) => {
    // Ink gives a column even to what has no width.
    const width = stringWidth(segment);
    return width === 0 ? ' ' : [segment, ...Array<string>(width - 1).fill('')];
  });
}

/** Ink sends each change of style as a code of its own. These are all that our `Text` can ask for. */
function penAfter(pen: Pen, code: string): Pen {
  const without = (dropped: RegExp): Pen => ({
    ...pen,
    emphasis: pen.emphasis.replace(dropped, ''),
  });
  if (code === '22') return without(/;[12]/g);
  if (code === '27') return without(/;7/g);
  if (/^3\d/.test(code)) return { ...pen, foreground: code === '39' ? '' : `;${code}` };
  if (/^4\d/.test(code)) return { ...pen, background: code === '49' ? '' : `;${code}` };
  if (/^[127]$/.test(code)) return { ...pen, emphasis: `${pen.emphasis};${code}` };
  return code === '0' ? NO_PEN : pen;
}
