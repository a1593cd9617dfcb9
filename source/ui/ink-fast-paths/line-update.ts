import original from '../../../node_modules/ink/build/line-update.js';
import { partsOf } from './simple-text.ts';

const RESET = '\x1b[0m';
const ERASE_REST = '\x1b[K';

/** The codes that turn one row of the terminal into another. */
export default function lineUpdate(
  previous: string,
  next: string,
  columns: number | undefined,
): string {
  const [before, after] = [partsOf(previous), partsOf(next)];
  if (columns === undefined || !before || !after) return original(previous, next, columns);
  let update = RESET;
  let [cursor, index] = [-1, 0];
  for (const { start, end, text } of after) {
    while ((before[index]?.start ?? Infinity) < start) index += 1;
    if (before[index]?.start === start && before[index]?.text === text) continue;
    update += (cursor === start ? '' : moveTo(start)) + text;
    cursor = end;
  }
  const width = after.at(-1)?.end ?? 0;
  return update + RESET + (width < (before.at(-1)?.end ?? 0) ? moveTo(width) + ERASE_REST : '');
}

function moveTo(column: number): string {
  return `\x1b[${column + 1}G`;
}
