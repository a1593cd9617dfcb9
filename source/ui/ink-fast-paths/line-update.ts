import original from '../../../node_modules/ink/build/line-update.js';
import { isSimple, widthWithoutCodes } from './simple-text.ts';

const RESET = '\x1b[0m';
const ERASE_REST = '\x1b[K';

/** A row falls into parts at each code that starts afresh, and each part can be painted alone. */
const BEFORE_RESET = new RegExp(`(?=${'\x1b'}\\[0[;m])`);

/** The codes that turn one row of the terminal into another. */
export default function lineUpdate(
  previous: string,
  next: string,
  columns: number | undefined,
): string {
  if (columns === undefined || !isSimple(previous) || !isSimple(next))
    return original(previous, next, columns);
  const shown = new Map<number, string>();
  let shownWidth = 0;
  for (const part of previous.split(BEFORE_RESET)) {
    shown.set(shownWidth, part);
    shownWidth += widthWithoutCodes(part);
  }

  let update = RESET;
  let [column, cursor] = [0, -1];
  for (const part of next.split(BEFORE_RESET)) {
    const end = column + widthWithoutCodes(part);
    if (end > column && shown.get(column) !== part) {
      update += (cursor === column ? '' : moveTo(column)) + part;
      cursor = end;
    }
    column = end;
  }
  return update + RESET + (column < shownWidth ? moveTo(column) + ERASE_REST : '');
}

function moveTo(column: number): string {
  return `\x1b[${column + 1}G`;
}
