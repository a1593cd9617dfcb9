import QuickLRU from 'quick-lru';
import original from '../../../node_modules/ink/build/line-update.js';
import { RESET, simpleWidth } from './simple-text.ts';

const FRESH_CODE = '\x1b[0';
const ERASE_REST = '\x1b[K';

/** A row in parts that each start their codes afresh, and so can be written alone. */
interface Parts {
  /** All but the first have lost their `FRESH_CODE`. */
  readonly texts: readonly string[];
  /** The column of each, and then that of the row's end. */
  readonly columns: readonly number[];
}

/** Each row comes a second time, as the one to be replaced. */
const knownParts = new QuickLRU<string, Parts>({ maxSize: 100 });

/** The codes that turn one row of the terminal into another. */
export default function lineUpdate(
  previous: string,
  next: string,
  width: number | undefined,
): string {
  const before = knownParts.get(previous) ?? readRow(previous)?.parts;
  const change = before && readRow(next, before);
  if (width === undefined || !change) return original(previous, next, width);
  knownParts.delete(previous);
  knownParts.set(next, change.parts);
  const [end = 0, oldEnd = 0] = [change.parts.columns.at(-1), before.columns.at(-1)];
  return RESET + change.update + RESET + (end < oldEnd ? moveTo(end) + ERASE_REST : '');
}

const NO_PARTS: Parts = { texts: [], columns: [0] };

/**
 * A row's parts, and the codes that write those that it did not have `before`. One pass does both,
 * as only the new parts need measuring. Nothing if the row is not simple.
 */
function readRow(row: string, before = NO_PARTS): { parts: Parts; update: string } | undefined {
  const texts = row.split(FRESH_CODE);
  const columns = [0];
  let [update, cursor, column] = ['', -1, 0];
  // The first part has no code to start it, so it is never matched.
  let old = 1;
  for (let index = 0; index < texts.length; index++) {
    const text = texts[index] as string;
    while ((before.columns[old + 1] ?? Infinity) <= column) old += 1;
    if (index > 0 && before.columns[old] === column && before.texts[old] === text) {
      column = before.columns[old + 1] as number;
    } else {
      const whole = index > 0 ? FRESH_CODE + text : text;
      const width = simpleWidth(whole);
      if (width === undefined) return undefined;
      if (width > 0) {
        update += (cursor === column ? '' : moveTo(column)) + whole;
        column += width;
        cursor = column;
      }
    }
    columns.push(column);
  }
  return { parts: { texts, columns }, update };
}

function moveTo(column: number): string {
  return `\x1b[${column + 1}G`;
}
