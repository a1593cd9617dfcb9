import original from '../../../node_modules/ink/build/line-update.js';
import { simpleWidth } from './simple-text.ts';

const TO_START = '\x1b[G';
const ERASE_REST = '\x1b[K';

/** The codes that turn one row of the terminal into another. */
export default function lineUpdate(
  previous: string,
  next: string,
  columns: number | undefined,
): string {
  const width = simpleWidth(next);
  if (width === undefined || columns === undefined) return original(previous, next, columns);
  // At the right edge the cursor rests on the last character, and an erase would take that too.
  return TO_START + next + (width < columns ? ERASE_REST : '');
}
